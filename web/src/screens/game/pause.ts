import type { GameView, QuestionView } from "../../engine/bridge";
import { currentMoves } from "./Feed";

/** The game on one side of its pause. While that holds, the question waits behind a button. */
export function aroundPause(view: GameView, holds: boolean): GameView {
  const { pause, question } = view;
  if (!pause || !question) return view;
  const [answered] = currentMoves(view.recent);
  const cut = holds ? [0, pause.events] : [pause.events];
  const step = view.recent.map((move) => (move === answered ? { ...move, events: move.events.slice(...cut) } : move));
  if (!holds) return { ...view, recent: step };
  const { label, text, progress, in_sight } = pause;
  const silent = { text: "", parts: [], help: null, has_why: false, may_roll: false };
  const waiting: QuestionView = { ...question, ...silent, label, type: null, default: null, offers: [], buttons: [] };
  return { ...view, recent: step, question: waiting, progress, in_sight, turns: { sides: [], at: 0, text } };
}
