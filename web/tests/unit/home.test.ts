import { expect, test } from "vitest";
import { recordsOf, runOf } from "../../src/screens/home/summaries";
import { choicesIn, seedIn } from "../../src/screens/new/choosing";
import type { GameSummary } from "../../src/storage/games";

function played(level: string, winner: string | null, label: string | null, ...totals: number[]): GameSummary {
  const ending = { winner, winner_label: label, scores: totals.map((total) => ({ total })) };
  return { game: "duel", title: "Duel", level: { value: level, label: level }, ending } as GameSummary;
}

test("the record counts finished games by level, whatever their language", () => {
  const unfinished = { ...played("hard", null, null), ending: null };
  const games = [
    played("hard", "bot", "Bot", 9),
    unfinished,
    played("hard", "you", "du", 10),
    played("easy", null, null, 1, 2),
  ];
  expect(recordsOf([...games, played("hard", "you", "you", 14)])[0]?.levels).toEqual([
    {
      level: "hard",
      played: 3,
      wins: [
        { label: "du", count: 2 },
        { label: "Bot", count: 1 },
      ],
      yours: [],
      usual: 10,
    },
    { level: "easy", played: 1, wins: [], yours: [], usual: null },
  ]);
});

test("three wins or losses in a row at one level are a run", () => {
  const run = (...games: string[]) =>
    runOf(games.map((game) => played(game.split(" ")[0] ?? "", game.split(" ")[1] ?? null, null)));
  expect(run("hard you", "hard you", "hard you", "hard automa")).toEqual({ level: "hard", won: true, length: 3 });
  expect(run("easy automa", "easy automa", "easy automa")).toEqual({ level: "easy", won: false, length: 3 });
  expect(run("hard you", "easy you", "easy you", "easy you")).toBeNull();
  expect(run("easy tie", "easy tie", "easy tie")).toBeNull();
});

test("an address overrides the last choices only if it makes some", () => {
  expect(choicesIn(new URLSearchParams("seed=3&lang=de"))).toBeUndefined();
  expect(choicesIn(new URLSearchParams("start"))).toMatchObject({ level: null, variants: [] });
  expect(choicesIn(new URLSearchParams("variant=a,b&variant=a&variant="))?.variants).toEqual(["a", "b"]);
  const seeds = ["0", "-5", "", "1.5", "1e3", "9".repeat(20)].map((seed) => seedIn(new URLSearchParams({ seed })));
  expect(seeds).toEqual([0, -5, null, undefined, undefined, undefined]);
});
