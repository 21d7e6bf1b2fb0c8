import { describe, expect, test } from "vitest";
import { allowedFor, blank, isWhole, toDraft, toValue } from "../../src/controls/draft";
import { inkOn } from "../../src/controls/tone";
import type { Json, OfferedValue, TypeView } from "../../src/engine/bridge";
import { correctionsFor, noteEdit, type Steps } from "../../src/screens/game/sheets/corrections";

const number: TypeView = { kind: "number", min: 1, max: 9, usual: [], shape: null };
const field = (name: string, type: TypeView) => ({ name, label: name, look: {}, type });
const card: TypeView = {
  kind: "record",
  name: "card",
  shape: null,
  rows: null,
  fields: [
    field("rank", number),
    field("marked", { kind: "yes_or_no" }),
    field("note", { kind: "maybe", item: { kind: "text" } }),
  ],
};
const list = (item: TypeView, size: number | null = null): TypeView => ({ kind: "list", item, size });
const keys = ["a", "b"].map((value) => ({ value, label: value, look: {} }));
const map = (as_list: boolean): TypeView => ({ kind: "map", item: number, keys, as_list });
const ranked = (rank: number, marked = false) => ({ rank, marked, note: null });

describe("a draft", () => {
  test("of a record needs neither its marks nor its maybes", () => {
    expect(blank(card)).toEqual({ rank: undefined, marked: false, note: null });
    expect(isWhole(card, blank(card))).toBe(false);
    expect(isWhole(card, ranked(3))).toBe(true);
  });

  test("of a list leaves out an item that was only begun, and keeps to its sizes", () => {
    const draft = [ranked(3), blank(card)];
    expect(toValue(list(card), draft)).toEqual([ranked(3)]);
    expect(isWhole(list(card), draft, [1])).toBe(true);
    expect(isWhole(list(card, 2), draft)).toBe(false);
    expect(isWhole(list(card), [blank(card), ranked(3)])).toBe(false);
  });

  test("of a map goes back in the form that its type has", () => {
    expect(toDraft(map(true), [4, 5])).toEqual({ a: 4, b: 5 });
    expect(toValue(map(true), { b: 5, a: 4 })).toEqual([4, 5]);
    expect(toValue(map(false), toDraft(map(false), [4, 5]))).toEqual({ a: 4, b: 5 });
  });

  test("narrows a field by the fields that are given", () => {
    const offered = (value: Record<string, Json>): OfferedValue => {
      const parts = Object.keys(value).map((key) => ({
        key,
        label: key,
        look: {},
        value: { kind: "text", text: "" } as const,
      }));
      return { value, shown: { kind: "record", text: "", parts } };
    };
    const allowed = [ranked(1), ranked(2), ranked(2, true), ranked(3, true)].map(offered);
    const ranks = (marked?: boolean) => allowedFor("rank", allowed, { marked }).map(({ value }) => value);
    expect([ranks(false), ranks(true), ranks()]).toEqual([
      [1, 2],
      [2, 3],
      [1, 2, 3],
    ]);
  });
});

describe("a correction", () => {
  const of = (type: TypeView, old: Json, now: Json) =>
    correctionsFor(["x"], type, old, now).map(
      ({ path, sign, value }) => `${path.join(".")} ${sign} ${JSON.stringify(value)}`,
    );

  test("names only the parts that changed", () => {
    expect(of(map(true), [1, 2], [1, 3])).toEqual(["x.b = 3"]);
    expect(of(list(card), [ranked(1), ranked(2)], [ranked(1), ranked(2, true)])).toEqual(["x.2.marked = true"]);
    expect(of(list(number), [1, 2], [1, 2])).toEqual([]);
  });

  /** Each edit is a value, and whether plus or minus gave it. */
  const edited = (type: TypeView, old: Json, edits: [Json, boolean][], sorted = false) => {
    const steps: Steps = new Map();
    let now = old;
    for (const [next, isStep] of edits) {
      noteEdit(steps, correctionsFor(["x"], type, now, next), isStep);
      now = next;
    }
    const found = correctionsFor(["x"], type, old, now, steps, sorted);
    return found.map(({ path, sign, value }) => `${path.join(".")} ${sign} ${JSON.stringify(value)}`).join(", ");
  };
  const step = (value: Json): [Json, boolean] => [value, true];
  const total = (value: Json): [Json, boolean] => [value, false];

  test("is a change where it was stepped, and a total where one was entered", () => {
    expect(edited(number, 3, [step(4), step(5)])).toBe("x + 2");
    expect(edited(number, 3, [total(7), step(6)])).toBe("x = 6");
    expect(edited(map(false), { a: 2, b: 2 }, [step({ a: 1, b: 2 }), total({ a: 1, b: 5 })])).toBe("x.a - 1, x.b = 5");
    expect(edited(list(card), [ranked(1)], [step([ranked(2)])])).toBe("x.1.rank + 1");
    expect(edited(list(number), [1, 2], [step([2, 2]), step([2, 3]), total([2, 3, 9])])).toBe(
      "x.1 + 1, x.2 + 1, x + [9]",
    );
    expect(edited(list(number), [4, 4], [step([5, 4]), step([5, 3])], true)).toBe("x - [4,4], x + [5,3]");
  });

  test("takes from and adds to a list where that gives its order", () => {
    expect(of(list(number), [1, 2, 3], [1, 3, 4, 5])).toEqual(["x - [2]", "x + [4,5]"]);
    expect(of(list(number), [1, 2], [2, 1])).toEqual(["x = [2,1]"]);
    expect(of(list(number), [1, 2, 1], [1, 2])).toEqual(["x = [1,2]"]);
  });
});

test("the ink on any colour has a contrast of 4.5", () => {
  const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  let lowest = 21;
  for (let colour = 0; colour < 0x1000000; colour += 997) {
    const light = 0.2126 * linear(colour >> 16) + 0.7152 * linear((colour >> 8) & 255) + 0.0722 * linear(colour & 255);
    const isBlack = inkOn(`#${colour.toString(16).padStart(6, "0")}`) === "#000000";
    lowest = Math.min(lowest, isBlack ? (light + 0.05) / 0.05 : 1.05 / (light + 0.05));
  }
  expect(lowest).toBeGreaterThan(4.5);
});
