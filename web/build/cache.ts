import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const WEB = resolve(import.meta.dirname, "..");
export const PROJECT = resolve(WEB, "..");
export const PYTHON = join(PROJECT, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
export const CACHE = join(WEB, "node_modules/.cache/automa");

export type Files = Map<string, Uint8Array>;

export function digest(...parts: (string | Uint8Array | Files)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) {
    if (part instanceof Map) for (const [name, content] of part) hash.update(`${name}\0`).update(content);
    else hash.update(part);
  }
  return hash.digest("hex").slice(0, 12);
}

/** What `make` gives, made only once for each key. */
export async function cached(key: string, make: () => Promise<Uint8Array> | Uint8Array): Promise<Buffer> {
  const path = join(CACHE, key);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    const unfinished = `${path}.${randomUUID()}`;
    writeFileSync(unfinished, await make());
    renameSync(unfinished, path);
  }
  return readFileSync(path);
}

/** The named files and folders of `root`, by their path from it. */
export function gather(root: string, names: string[], leftOut: RegExp): Files {
  const files: Files = new Map();
  const visit = (name: string) => {
    const path = join(root, name);
    if (leftOut.test(name)) return;
    if (statSync(path).isDirectory()) for (const child of readdirSync(path).sort()) visit(`${name}/${child}`);
    else files.set(name, readFileSync(path));
  };
  names.forEach(visit);
  return files;
}
