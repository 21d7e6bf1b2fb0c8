import type { GameSummary } from "../../storage/games";

/** The finished games of one game at one level. */
interface LevelRecord {
  level: string | null;
  played: number;
  /** Each side that has won, the most wins first. */
  wins: { label: string; count: number }[];
  /** The player's own scores, the latest first. */
  yours: number[];
  /** The median of the Automa's totals, where every game has one. It is a real score, so nothing is rounded here. */
  usual: number | null;
}

interface GameRecord {
  game: string;
  title: string;
  levels: LevelRecord[];
}

type Group<Item> = [Item, ...Item[]];

function grouped<Item>(items: Item[], key: (item: Item) => unknown): Group<Item>[] {
  const groups = new Map<unknown, Group<Item>>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups.values()];
}

function levelRecord(games: Group<GameSummary>): LevelRecord {
  const endings = games.flatMap(({ ending }) => ending ?? []);
  const won = endings.filter(({ winner }) => winner !== null);
  const wins = grouped(won, ({ winner }) => winner)
    .map((its) => ({ label: its[0].winner_label ?? "", count: its.length }))
    .sort((first, second) => second.count - first.count);
  const yours = endings.flatMap(({ result }) => result?.yours ?? []);
  const totals = endings.flatMap(
    ({ result, scores }) => result?.theirs ?? (scores.length === 1 ? scores.map(({ total }) => total) : []),
  );
  const middle = totals.sort((first, second) => first - second)[(games.length - 1) >> 1];
  const usual = totals.length === games.length ? (middle ?? null) : null;
  return { level: games[0].level?.label ?? null, played: games.length, wins, yours, usual };
}

/** Games played in different languages count together, in the words of the first, which is the latest. */
export function recordsOf(games: GameSummary[]): GameRecord[] {
  const finished = games.filter(({ ending }) => ending);
  return grouped(finished, ({ game }) => game).map((its) => ({
    game: its[0].game,
    title: its[0].title,
    levels: grouped(its, ({ level }) => level?.value).map(levelRecord),
  }));
}

const SHORTEST_RUN = 3;

function outcomeOf({ ending }: GameSummary): "won" | "lost" | undefined {
  if (ending?.winner === "you") return "won";
  const isBehind = ending?.result && ending.result.yours < ending.result.theirs;
  return ending?.winner === "automa" || isBehind ? "lost" : undefined;
}

/** The latest games of one game, if enough of them were all won or all lost at one level. */
export function runOf(games: GameSummary[]): { level: string; won: boolean; length: number } | null {
  const finished = games.filter(({ ending }) => ending);
  const [last] = finished;
  const [outcome, level] = [last && outcomeOf(last), last?.level?.value];
  const end = finished.findIndex((game) => game.level?.value !== level || outcomeOf(game) !== outcome);
  const length = end < 0 ? finished.length : end;
  return outcome && level && length >= SHORTEST_RUN ? { level, won: outcome === "won", length } : null;
}

const DAY_MS = 86_400_000;

/** Such as "today, 20:15", "yesterday, 9:30" or a date. */
export function whenText(time: number, spoken: string, now = Date.now()): string {
  const language = navigator.languages.find((tag) => tag.startsWith(`${spoken}-`)) ?? spoken;
  const day = (moment: number) => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((day(time) - day(now)) / DAY_MS);
  if (days < -1 || days > 0) return new Date(time).toLocaleDateString(language, { dateStyle: "medium" });
  const clock = new Date(time).toLocaleTimeString(language, { timeStyle: "short" });
  return `${new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day")}, ${clock}`;
}
