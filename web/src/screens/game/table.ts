import type { EventView, GameReply, GameView, HelpView, Input, Json, MoveView } from "../../engine/bridge";
import type { Game } from "../../games/games";
import { address } from "../../shell/address";

/** A sheet that can lie over the game. `why` without an event is of the waiting question. */
export type Opened =
  | { sheet: "menu" | "log" | "score" | "state" | "commands" | "appearance" }
  | { sheet: "why"; event?: EventView }
  | { sheet: "help"; help: HelpView }
  | { sheet: "correct"; name: string }
  | { sheet: "command"; name: string; given?: Record<string, Json> }
  | { sheet: "piece"; name: string; place: number }
  | { sheet: "grid"; name: string; lit?: string[] }
  | { sheet: "fix"; move: MoveView };

/** What each part of the screen works with. */
export interface Table {
  game: Pick<Game, "id" | "events" | "waiting" | "ask">;
  view: GameView;
  /** An accepted input closes the sheets. Whoever sent a refused one shows the refusal. */
  send(input: Input): Promise<GameReply | null>;
  open(opened: Opened): void;
}

/** The rules as this game plays them, with the rows and rungs at these paths lit. */
export function rulesAddress({ game, view }: Table, lit: string[] = []): string {
  const query = new URLSearchParams({ played: game.id });
  if (view.level) query.set("level", view.level.value);
  for (const variant of view.variants) query.append("variant", variant);
  for (const path of new Set(lit)) query.append("lit", path);
  return address(["rules", view.game], query);
}

/** A rule's form, in the house rule that this game plays with, or else in a new one. `own` has the player's house rules. */
export function formAddress({ view }: Table, own: string[], open: string): string {
  const played = view.variants.findLast((variant) => own.includes(variant));
  if (played) return address(["workshop", view.game, "rule", played], { open });
  const like = view.variants.at(-1);
  return address(["workshop", view.game, "rule"], { new: String(Date.now()), open, ...(like && { like }) });
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
