import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { eraseGame, type GameSummary, listGames, Overtaken, readGame, writeGame } from "../../src/storage/games";

vi.stubGlobal("navigator", {});

function write(id: string, revision: number, save: string, added: string | null) {
  return writeGame({ summary: { id, revision, played: revision } as GameSummary, seen: undefined, save }, added);
}
const saveOf = async (id: string) => (await readGame(id))?.save;

test("pieces come back in their order, past the ninth too, and apart from other games'", async () => {
  let save = "";
  for (let revision = 1; revision <= 12; revision++) {
    save += `è${revision}\n`;
    await write("order", revision, save, `è${revision}\n`);
  }
  await write("order2", 1, "other", null);
  expect(await saveOf("order")).toBe(save);
  expect((await listGames()).map(({ id }) => id)).toEqual(["order", "order2"]);
});

test("a whole save replaces every piece", async () => {
  await write("whole", 1, "a", null);
  await write("whole", 2, "ab", "b");
  await write("whole", 3, "c", null);
  expect(await saveOf("whole")).toBe("c");
});

test("of two writes from one revision, the second changes nothing", async () => {
  await write("race", 1, "a", null);
  const outcomes = await Promise.allSettled([write("race", 2, "ab", "b"), write("race", 2, "c", null)]);
  expect(outcomes).toMatchObject([{ status: "fulfilled" }, { reason: expect.any(Overtaken) }]);
  expect(await saveOf("race")).toBe("ab");
});

test("a game that was erased while in play comes back whole", async () => {
  await write("erased", 1, "a", null);
  await eraseGame("erased");
  expect(await saveOf("erased")).toBeUndefined();
  await write("erased", 2, "ab", "b");
  expect(await saveOf("erased")).toBe("ab");
});
