import type { Draft } from "../../controls/draft";
import { remembered } from "../../storage/preferences";

/** An answer that is half entered: by taps, or as a typed `line`. */
export interface Begun {
  draft?: Draft;
  isRevision?: boolean;
  wantsTwo?: boolean;
  line?: string;
}

export interface KeptAnswer {
  read(): Begun;
  keep(part: Begun): void;
  forget(): void;
}

const GAMES_KEPT = 10;
const answers = remembered("answers", { games: [] as { game: string; turn: string; begun: Begun }[] });

/** It outlasts a reload and a look at another screen, for as long as the game stands at that turn. */
export function keptAnswer(game: string, turn: string): KeptAnswer {
  const others = () => answers.value.games.filter((each) => each.game !== game).slice(1 - GAMES_KEPT);
  const read = () => answers.value.games.find((each) => each.game === game && each.turn === turn)?.begun ?? {};
  return {
    read,
    keep: (part) => answers.update({ games: [...others(), { game, turn, begun: { ...read(), ...part } }] }),
    forget: () => Object.keys(read()).length > 0 && answers.update({ games: others() }),
  };
}
