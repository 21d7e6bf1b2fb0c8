import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { backupText, parseBackup } from "../../src/library/exporting";
import { fromFirstLayout } from "../../src/library/first-layout";
import { forEngine, readLibrary } from "../../src/library/library";
import { keyOf, newThing, type Thing } from "../../src/library/things";
import { bringBack, commit, deleteThings, dependentsOf, keep, newAside, readAside } from "../../src/library/writing";

vi.hoisted(() => {
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("addEventListener", () => {});
});

const rules = (key: string, text: string) => ({ ...newThing(key), files: { [`${key}.yaml`]: btoa(text) } });
const stored = async (key: string) => (await readLibrary()).get(key) as Thing;
const textOf = ({ key, files }: Thing) => atob(files[`${key}.yaml`] ?? "");
const asideOf = async (key: string) => (await readAside()).filter(({ things }) => things[0]?.key === key);

test("a file is stored with the rules or the table that it lies with", () => {
  const keys = {
    "a.yaml": "a",
    "a/translations/de.yaml": "a",
    "a/variants/deck.csv": "a",
    "ab.YML": "ab",
    "a/variants/x.yaml": "a/variants/x",
    "a/variants/x/beside/y.yaml": "a/variants/x",
    "a/variants/examples/examples.yaml": "a/variants/examples",
    "a/own-tables/deck.xlsx": "a/own-tables/deck",
  };
  expect(Object.fromEntries(Object.keys(keys).map((name) => [name, keyOf(name)]))).toEqual(keys);
});

test("of two writes that follow one revision, the first is set aside", async () => {
  const [base] = await commit([{ thing: rules("race", "base") }]);
  const next = (text: string) => commit([{ thing: { ...rules("race", text), revision: base?.revision ?? "" } }]);
  await Promise.all([next("first"), next("second")]);
  expect(textOf(await stored("race"))).toBe("second");
  expect((await asideOf("race")).map(({ reason, things }) => [reason, things.map(textOf)])).toEqual([
    ["tab", ["first"]],
  ]);
});

test("edits in a row, the same file again and swapping back and forth add no trivia", async () => {
  let [thing] = await commit([{ thing: rules("quiet", "0") }]);
  for (const text of "123")
    [thing] = await commit([{ thing: { ...(thing as Thing), ...{ files: rules("quiet", text).files } } }]);
  await keep([{ thing: rules("quiet", "3") }]);
  expect(await asideOf("quiet")).toEqual([]);
  await keep([{ thing: rules("quiet", "other") }]);
  for (const expected of ["3", "other", "3"]) {
    const [entry, ...more] = await asideOf("quiet");
    if (entry) await bringBack(entry);
    expect([textOf(await stored("quiet")), more]).toEqual([expected, []]);
  }
});

test("a game is deleted with all that needs it, its ids stay used, and it comes back whole", async () => {
  await keep(["game", "game/variants/x", "games"].map((key) => ({ thing: rules(key, key) })));
  const { files } = await forEngine();
  const game = await stored("game");
  const entry = await deleteThings([game, ...dependentsOf(game, await readLibrary())]);
  const after = await forEngine();
  expect(Object.keys(after.files).filter((name) => name.startsWith("game"))).toEqual(["games.yaml"]);
  expect(after.keys).toContain("game/variants/x");
  await bringBack(entry);
  expect((await forEngine()).files).toEqual(files);
});

test("a write that fails in part changes nothing", async () => {
  const unstorable = { ...rules("second", ""), cards: { cards: [() => {}] } };
  await expect(commit([{ thing: rules("first", "a") }, { thing: unstorable }])).rejects.toThrow();
  expect(await stored("first")).toBeUndefined();
});

test("two sets of unfinished cards for one table both outlive the first layout", () => {
  const work = (id: number) => ({ cards: [{ id, values: {}, unread: {}, borrowed: false }], open: null, notes: [] });
  const { things, aside } = fromFirstLayout(
    {},
    { "workshop/cards/a/deck": work(1), "workshop/cards/a/v/deck": work(2) },
  );
  const all = [...things, ...aside.flatMap(({ things }) => things)];
  expect(all.map(({ key, cards }) => [key, cards])).toEqual([1, 2].map((id) => ["a/own-tables/deck", work(id)]));
});

test("a backup comes back whole, and one that is not whole is refused", () => {
  const thing = { ...rules("a", "a"), draft: { "a/examples.yaml": "Yg==" } };
  const game = { save: "{}\n", rules: { game: "a" }, began: 1, played: 2 };
  const { id: _, ...entry } = newAside("deleted", [thing]);
  const text = backupText({ things: [thing], aside: [{ id: "x", ...entry }], choices: {}, games: [game] });
  const same = { key: "a", born: thing.born, files: thing.files, draft: thing.draft };
  expect(parseBackup(text)).toMatchObject({ things: [same], aside: [{ ...entry, things: [same] }], games: [game] });
  expect(parseBackup(text.replace(":2,", ":3,"))).toBe("newer");
  const slips = [
    ["YQ==", "Y!=="],
    ['"played":2', '"played":1e99'],
    ["a/examples", "b/examples"],
    ['"deleted"', '"constructor"'],
    ['"draft":', '"cards":{"cards":[null]},"draft":'],
  ] as const;
  const damaged = [text.slice(0, -1), "[]", ...slips.map(([right, wrong]) => text.replace(right, wrong))];
  expect(damaged.map(parseBackup)).toEqual(damaged.map(() => "damaged"));
});
