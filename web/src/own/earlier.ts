import { useEffect, useState } from "preact/hooks";
import { useStore } from "../shell/store";
import { changeCounter } from "../storage/changes";
import { changeFiles, type Files, userFiles } from "../storage/files";
import { readRecord, recordKeys, writeRecord } from "../storage/records";
import { ownTables, picked } from "./files";

/** Files of the user's that others have taken the place of. They stay until the user deletes them. */
export interface Earlier {
  key: string;
  when: number;
  files: Files;
}

export const EARLIER = "earlier:";
const changes = changeCounter("earlier");

export async function writeEarlier(key: string, earlier: Earlier | undefined): Promise<void> {
  await writeRecord(key, earlier);
  changes.announce();
}

export async function listEarlier(): Promise<Earlier[]> {
  const all = await Promise.all((await recordKeys(EARLIER)).map((key) => readRecord<Earlier>(key)));
  return all.filter((each) => each !== undefined).sort((first, second) => second.when - first.when);
}

/** Says whether there was anything to set aside. */
export async function setAside(files: Files, when = Date.now()): Promise<boolean> {
  if (Object.keys(files).length === 0) return false;
  const text = JSON.stringify(files);
  if ((await listEarlier()).some((each) => JSON.stringify(each.files) === text)) return true;
  const key = `${EARLIER}${when}-${Math.random().toString(36).slice(2, 8)}`;
  await writeEarlier(key, { key, when, files });
  return true;
}

/** The files that these would take the place of. A table's CSV and its workbook are one place. */
export function displacedBy(files: Files, own: Files): Files {
  const incoming = ownTables(Object.keys(files));
  const rivals = ownTables(Object.keys(own))
    .filter(({ game, table }) => incoming.some((each) => each.game === game && each.table === table))
    .map(({ file }) => file);
  const names = [...Object.keys(files), ...rivals].filter((name) => own[name] !== files[name]);
  return picked(own, names);
}

/** Keeps files, after setting aside what they displace. Says whether they displaced any. */
export async function keepFiles(files: Files): Promise<boolean> {
  if (Object.keys(files).length === 0) return false;
  const displaced = displacedBy(files, await userFiles());
  const any = await setAside(displaced);
  await changeFiles(files, Object.keys(displaced));
  return any;
}

/** It changes places with the files of its names. */
export async function bringBack({ key, files }: Earlier): Promise<void> {
  await keepFiles(files);
  await writeEarlier(key, undefined);
}

export function useEarlier(): Earlier[] {
  const version = useStore(changes.version);
  const [all, setAll] = useState<Earlier[]>([]);
  useEffect(() => void listEarlier().then(setAll, () => {}), [version]);
  return all;
}
