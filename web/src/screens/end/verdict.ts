import type { EndingView } from "../../engine/bridge";

/** The ending's text begins by saying that the game is over, which a headline can do without. */
export const verdict = ({ text }: EndingView) => text.replace(/^[^.]*\.\s+(?=\S)/, "").replace(/\.$/, "");
