import { toBase64, toBytes } from "../storage/bytes";
import { transact } from "../storage/database";
import { byKey, type Files, isCardWork, isFiles, isObject, isTime, keyOf, newThing, type Thing } from "./things";
import { type Aside, newAside } from "./writing";

// The app's database 1 and backups 1 held loose files, and beside them records of three kinds.

const [DRAFT, EARLIER, CARDS, READY] = ["draft:", "earlier:", "workshop/cards/", "/ready"];

const thingsOf = (files: Files) => [...byKey(files)].map(([key, its]) => ({ ...newThing(key, 0), files: its }));

/** `workshop/cards/GAME/VARIANT/TABLE`, where a game's own table has no variant. */
function tableOf(record: string): string {
  const parts = record.slice(CARDS.length).split("/");
  return `${parts[0]}/own-tables/${parts.at(-1)}`;
}

export function fromFirstLayout(files: Files, records: Record<string, unknown>): { things: Thing[]; aside: Aside[] } {
  const things = new Map(thingsOf(files).map((thing) => [thing.key, thing]));
  const aside: Aside[] = [];
  const thingAt = (key: string): Thing => things.get(key) ?? newThing(key, 0);
  const change = (key: string, part: Partial<Thing>) => things.set(key, { ...thingAt(key), ...part });

  for (const [name, value] of Object.entries(records)) {
    if (name.startsWith(DRAFT) && typeof value === "string") {
      const [file, content] = [name.slice(DRAFT.length), toBase64(toBytes(value))];
      const thing = thingAt(keyOf(file));
      if (thing.files[file] === content) continue;
      // The draft may be an import, which must not silently take its file's place once it is mended.
      if (file in thing.files) aside.push(newAside("replaced", [{ ...thing, draft: {} }]));
      change(thing.key, { draft: { ...thing.draft, [file]: content } });
    } else if (name.startsWith(EARLIER) && isObject(value) && isFiles(value.files) && isTime(value.when)) {
      aside.push(newAside("replaced", thingsOf(value.files), value.when));
    } else if (name.startsWith(CARDS) && name.endsWith(READY) && typeof value === "string") {
      const key = tableOf(name.slice(0, -READY.length));
      if (Object.values(thingAt(key).files).includes(value)) change(key, { vouched: true });
    } else if (name.startsWith(CARDS) && isCardWork(value)) {
      const key = tableOf(name);
      if (thingAt(key).cards) aside.push(newAside("replaced", [{ ...newThing(key, 0), cards: value }]));
      else change(key, { cards: value });
    }
  }
  return { things: [...things.values()], aside };
}

/** Moves what the first version of the database held into the library, in one step. A second tab finds nothing left. */
export function migrate(): Promise<void> {
  return transact(["files", "records", "things", "aside"], "readwrite", async (transaction) => {
    const [files, records] = [transaction.objectStore("files"), transaction.objectStore("records")];
    const [names, contents] = await Promise.all([files.getAllKeys(), files.getAll()]);
    const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
    const { things, aside } = fromFirstLayout(
      Object.fromEntries(contents.map((content, at) => [names[at], toBase64(content)])),
      Object.fromEntries(values.map((value, at) => [keys[at], value])),
    );
    for (const thing of things) {
      await transaction.objectStore("things").put({ ...thing, revision: "first", edition: "first" }, thing.key);
    }
    for (const entry of aside) await transaction.objectStore("aside").put(entry, entry.id);
    await Promise.all([files.clear(), records.clear()]);
  });
}
