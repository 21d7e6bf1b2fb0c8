import type { RulesChoice } from "../engine/bridge";
import { fromBase64, toBase64 } from "../storage/bytes";

export const MARK = "automa_backup";
export const FORMAT = 1;

export interface SavedGame {
  save: string;
  rules: RulesChoice | null;
  began: number;
  played: number;
}

/** Files are in base64, by name. `records` holds drafts and earlier versions, and `choices` what is remembered. */
export interface Backup {
  files: Record<string, string>;
  records: Record<string, unknown>;
  choices: Record<string, Record<string, unknown>>;
  games: SavedGame[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isBase64 = (text: unknown) =>
  typeof text === "string" && text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
export const isFiles = (files: unknown): files is Backup["files"] =>
  isObject(files) && Object.values(files).every(isBase64);
export const isTime = (time: unknown): time is number => typeof time === "number" && time >= 0 && time < 1e15;

function isGame(game: unknown): game is SavedGame {
  if (!isObject(game) || typeof game.save !== "string" || !isTime(game.began) || !isTime(game.played)) return false;
  return game.rules === null || (isObject(game.rules) && typeof game.rules.game === "string");
}

export function backupText(backup: Backup): string {
  const withBytes = (_: string, value: unknown) => (value instanceof Uint8Array ? { $bytes: toBase64(value) } : value);
  return JSON.stringify({ [MARK]: FORMAT, ...backup }, withBytes);
}

export function parseBackup(text: string): Backup | "newer" | "damaged" {
  let all: unknown;
  try {
    all = JSON.parse(text, (_, value) => (typeof value?.$bytes === "string" ? fromBase64(value.$bytes) : value));
  } catch {
    return "damaged";
  }
  if (!isObject(all) || typeof all[MARK] !== "number") return "damaged";
  if (all[MARK] > FORMAT) return "newer";
  const { files, records, choices, games } = all;
  if (!isFiles(files) || !isObject(records) || !Array.isArray(games) || !games.every(isGame)) return "damaged";
  if (!isObject(choices) || !Object.values(choices).every(isObject)) return "damaged";
  return { files, records, choices: choices as Backup["choices"], games };
}
