import { useEffect, useState } from "preact/hooks";
import { useStore } from "../shell/store";
import { type Files, filesVersion, userFiles } from "../storage/files";

const RULES = /(?:^|\/)([^/]+)\.ya?ml$/i;
const TABLE = /^([^/]+)\/own-tables\/([^/]+)\.(?:csv|xlsx)$/;

export interface OwnTable {
  game: string;
  table: string;
  file: string;
}

/** The user's files. Undefined until they are read. */
export function useOwnFiles(): Files | undefined {
  const version = useStore(filesVersion);
  const [files, setFiles] = useState<Files>();
  useEffect(() => void userFiles().then(setFiles), [version]);
  return files;
}

/** A table in `GAME/own-tables/` takes the place of the rules' table of that name. */
export function ownTables(names: string[]): OwnTable[] {
  return names.flatMap((file) => {
    const [, game, table] = TABLE.exec(file) ?? [];
    return game && table ? [{ game, table, file }] : [];
  });
}

/** The file of the rules with this id. Two games may each have a variant of one id. */
export function fileOf(names: string[], id: string, game: string): string | undefined {
  const named = names.filter((name) => RULES.exec(name)?.[1] === id);
  const usual = (name: string) => (id === game ? !name.includes("/") : name.startsWith(`${game}/variants/`));
  return named.find(usual) ?? named[0];
}

export const stemOf = (file: string) => file.replace(/^.*\/|\.ya?ml$/gi, "");
/** Where the variants, examples and translations of a file of rules lie. It ends with a slash. */
export const folderOf = (file: string) => file.replace(/\.ya?ml$/i, "/");

/** A file of rules and all in the folder of its name. */
export function withCompanions(names: string[], file: string): string[] {
  const folder = folderOf(file);
  return names.filter((name) => name === file || (folder !== file && name.startsWith(folder)));
}

export function picked(files: Files, names: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => names.includes(name)));
}
