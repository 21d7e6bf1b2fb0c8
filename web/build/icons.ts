import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { digest, PROJECT, WEB } from "./cache.ts";
import { virtualModule } from "./virtual.ts";

const OUTLINE = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';
const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** The strokes of a Tabler icon, as one path. */
export function tablerPath(name: string): string {
  const file = join(WEB, `node_modules/@tabler/icons/icons/outline/${name}.svg`);
  if (!existsSync(file)) throw new Error(`Tabler has no outline icon called ${name}.`);
  const strokes = [...readFileSync(file, "utf8").matchAll(/<path d="([^"]+)"/g)].map((match) => match[1] ?? "");
  // A path's first move is absolute even in lower case, which it would not be after another path.
  return strokes.map((stroke) => (stroke.startsWith("m") ? `M0 0${stroke}` : stroke)).join("");
}

/** One symbol for each name in schema/icons.json. */
function sprite() {
  const names: Record<string, string> = readJson(join(PROJECT, "schema/icons.json"));
  const { icons } = readJson(join(WEB, "node_modules/@iconify-json/game-icons/icons.json"));
  const symbols = Object.entries(names).map(([name, source]) => {
    const [set, icon = ""] = source.split(":");
    if (set === "tabler")
      return `<symbol id="${name}" viewBox="0 0 24 24"><path ${OUTLINE} d="${tablerPath(icon)}"/></symbol>`;
    if (!icons[icon]) throw new Error(`game-icons has no icon called ${icon}.`);
    return `<symbol id="${name}" viewBox="0 0 512 512">${icons[icon].body}</symbol>`;
  });
  const source = `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`;
  return { names: Object.keys(names), file: `assets/icons-${digest(source)}.svg`, source };
}

/** `icon:NAME` is one of the app's own icons. The icons that rulesets name lie in a sprite, fetched on first use. */
export function icons(): Plugin[] {
  let made: ReturnType<typeof sprite> | undefined;
  const once = () => (made ??= sprite());
  return [
    {
      name: "tabler",
      enforce: "pre",
      resolveId: (source) => (source.startsWith("icon:") ? `\0${source}` : undefined),
      load: (id) =>
        id.startsWith("\0icon:") ? `export default "${tablerPath(id.slice("\0icon:".length))}"` : undefined,
    },
    {
      ...virtualModule("game-icons", () => ({ names: once().names, file: once().file })),
      generateBundle() {
        this.emitFile({ type: "asset", fileName: once().file, source: once().source });
      },
    },
  ];
}
