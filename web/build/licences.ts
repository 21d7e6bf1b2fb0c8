import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { gather, WEB } from "./cache.ts";
import { pinnedLibraries } from "./python.ts";

const LICENCE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;
const BROUGHT_BY_THE_BUILD = ["@iconify-json/game-icons", "@tabler/icons", "pyodide", "vite", "workbox-precaching"];
const readJson = (path: string) => JSON.parse(readFileSync(join(WEB, path), "utf8"));

/** For what is published without its licence's text. */
function ownCopy(name: string): string {
  const path = join(WEB, "build/licences", `${basename(name)}.txt`);
  if (!existsSync(path)) throw new Error(`${name} comes without its licence. Put the text into ${path}.`);
  return readFileSync(path, "utf8");
}

function ofJavaScript(): [string, string][] {
  const { packages } = readJson("package-lock.json");
  const names = new Set([...Object.keys(packages[""].dependencies), ...BROUGHT_BY_THE_BUILD]);
  return Array.from(names, (name) => {
    const { version, dependencies = {} } = packages[`node_modules/${name}`];
    // These two need theirs only in Node. The loop comes to what is added here.
    if (name !== "pyodide" && name !== "vite") for (const needed of Object.keys(dependencies)) names.add(needed);
    const folder = join(WEB, "node_modules", name);
    const file = readdirSync(folder).find((each) => LICENCE.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8") : ownCopy(name);
    return [`${name} ${version}`, text.split("# Licenses of bundled dependencies")[0] ?? ""];
  });
}

function ofPython(): [string, string][] {
  const installed = pinnedLibraries();
  const records = readdirSync(installed).filter((name) => name.endsWith(".dist-info"));
  return records.map((record) => {
    const [name = "", version] = basename(record, ".dist-info").split("-");
    const texts = [...gather(installed, [record], /RECORD$/)].filter(([file]) => LICENCE.test(file));
    return [`${name} ${version}`, texts.map(([, text]) => String(text)).join("\n") || ownCopy(name)];
  });
}

export function notices(): string {
  const all: [string, string][] = [["CPython", ownCopy("CPython")], ...ofPython(), ...ofJavaScript()];
  return all.map(([title, text]) => `===== ${title} =====\n\n${text.trim()}\n\n`).join("");
}

/** Writes licences.txt, with the licence of everything of others' that the site holds. */
export const licences: Plugin = {
  name: "licences",
  generateBundle() {
    // Hosts name no encoding for a text file, so it begins with UTF-8's mark.
    this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${notices()}` });
  },
};
