import { toBase64 } from "../storage/bytes";
import { transact } from "../storage/database";
import { fromFirstLayout } from "./first-layout";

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
