import { fromBase64, toBase64 } from "./bytes";
import { changeCounter } from "./changes";
import { transact } from "./database";
import { askToPersist } from "./persistence";

/** Contents in base64 by name, as the bridge takes them. */
export type Files = Record<string, string>;

let known: Promise<Files> | undefined;
const forget = () => {
  known = undefined;
};
const changes = changeCounter("files", forget);
export const filesVersion = changes.version;

/** The user's rule files. It is the same object until they change. Storage that cannot be read holds none. */
export function userFiles(): Promise<Files> {
  known ??= transact(["files"], "readonly", async (transaction) => {
    const store = transaction.objectStore("files");
    const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return Object.fromEntries(contents.map((content, at) => [names[at], toBase64(content)]));
  }).catch(() => {
    forget();
    return {};
  });
  return known;
}

/** Keeps and removes files, all or none. Every engine has them before its next call. */
export async function changeFiles(kept: Files, removed: string[] = []): Promise<void> {
  await transact(["files"], "readwrite", async (transaction) => {
    const store = transaction.objectStore("files");
    for (const name of removed) await store.delete(name);
    for (const [name, content] of Object.entries(kept)) await store.put(fromBase64(content), name);
  });
  forget();
  changes.announce();
  askToPersist();
}
