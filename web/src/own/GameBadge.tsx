import { useEffect, useState } from "preact/hooks";
import { tone } from "../controls";
import type { LookView } from "../engine/bridge";
import { call } from "../engine/engine";
import { GameIcon } from "../ui";
import "./badge.css";

interface GameBadgeProps {
  game: string;
  title: string;
  look: LookView | undefined;
}

/** A game's picture on its colour or, where its rules give none, its first letter. */
export function GameBadge({ game, title, look }: GameBadgeProps) {
  const [image, setImage] = useState<string>();
  const key = look?.image;
  useEffect(() => {
    if (!key) return setImage(undefined);
    call("images_of", { rules: { game } }).then(
      (images) => setImage(images[key]),
      () => setImage(undefined),
    );
  }, [game, key]);
  const sign = look?.icon ? <GameIcon name={look.icon} /> : (look?.emoji ?? [...title][0]?.toUpperCase());
  return (
    <span class={look?.colour ? "game-badge coloured" : "game-badge"} style={tone(look)} aria-hidden="true">
      {image ? <img src={image} alt="" /> : sign}
    </span>
  );
}
