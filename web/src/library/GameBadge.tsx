import { tone } from "../controls";
import { GameIcon } from "../ui";
import "./badge.css";
import type { OfferedGame } from "./offered";

/** A game's picture on its colour or, where its rules give none, its first letter. */
export function GameBadge({ title, entry }: { title: string; entry: OfferedGame | undefined }) {
  const { look, image } = entry ?? {};
  const sign = look?.icon ? <GameIcon name={look.icon} /> : (look?.emoji ?? [...title][0]?.toUpperCase());
  return (
    <span class={look?.colour ? "game-badge coloured" : "game-badge"} style={tone(look)} aria-hidden="true">
      {image ? <img src={image} alt="" /> : sign}
    </span>
  );
}
