import { download, fromBase64 } from "../storage/bytes";
import { backupText } from "./backup-format";
import { type Files, idOf, type Thing } from "./things";

/** One file as it is, or several as a zip of their folder. */
export const fileName = (id: string, names: string[]) => (names.length === 1 ? idOf(names[0] ?? "") : `${id}.zip`);

export async function downloadFiles(id: string, files: Files): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => [name, fromBase64(content)] as const);
  const name = fileName(id, Object.keys(files));
  if (entries.length === 1 && entries[0]) return download(name, entries[0][1]);
  const { zipSync } = await import("fflate");
  download(name, zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>);
}

/** As they were last edited, drafts included. It needs no engine, so unfinished cards leave as a small backup. */
export async function exportThings(things: Thing[]): Promise<void> {
  const id = idOf(things[0]?.key ?? "");
  if (things.some(({ cards }) => cards)) {
    return download(`${id}.json`, backupText({ things, aside: [], choices: {}, games: [] }));
  }
  const files: Files = Object.assign({}, ...things.flatMap(({ files, draft }) => [files, draft]));
  // A table's name tells the door which game it is for.
  const named = Object.entries(files).map(([name, content]) => [name.replace("/own-tables/", "-"), content]);
  await downloadFiles(id, things.length === 1 ? Object.fromEntries(named) : files);
}
