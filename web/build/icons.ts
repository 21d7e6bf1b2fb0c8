import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { digest, PROJECT, WEB } from "./cache.ts";
import { virtualModule } from "./virtual.ts";

const OUTLINE = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';
const symbol = (name: string, size: number, body: string) =>
  `<symbol id="${name}" viewBox="0 0 ${size} ${size}">${body}</symbol>`;
const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** The strokes of a Tabler icon, as one path. */
export function tablerPath(name: string): string {
  const file = join(WEB, `node_modules/@tabler/icons/icons/outline/${name}.svg`);
  if (!existsSync(file)) throw new Error(`Tabler has no outline icon called ${name}.`);
  const strokes = [...readFileSync(file, "utf8").matchAll(/<path d="([^"]+)"/g)].map((match) => match[1] ?? "");
  // A path's first move is absolute even in lower case, which it would not be after another path.
  return strokes.map((stroke) => (stroke.startsWith("m") ? `M0 0${stroke}` : stroke)).join("");
}

/** The icons of schema/icons.json. Tabler's are light and share a file; each of game-icons' has its own. */
function drawGameIcons() {
  const sources: Record<string, string> = readJson(join(PROJECT, "schema/icons.json"));
  const { icons } = readJson(join(WEB, "node_modules/@iconify-json/game-icons/icons.json"));
  const outlines: Record<string, string> = {};
  const pictures: Record<string, string> = {};
  for (const [name, source] of Object.entries(sources)) {
    const [set, icon = ""] = source.split(":");
    if (set === "tabler") outlines[name] = symbol(name, 24, `<path ${OUTLINE} d="${tablerPath(icon)}"/>`);
    else if (icons[icon]) pictures[name] = symbol(name, 512, icons[icon].body);
    else throw new Error(`game-icons has no icon called ${icon}.`);
  }
  const files = { ...pictures, outlines: Object.values(outlines).join("") };
  const folder = `assets/icons-${digest(JSON.stringify(files))}`;
  return { files, listing: { folder, outlines: Object.keys(outlines), pictures: Object.keys(pictures) } };
}

/** `icon:NAME` is one of the app's own icons. Those that rulesets name are files, fetched on first use. */
export function icons(): Plugin[] {
  let made: ReturnType<typeof drawGameIcons> | undefined;
  const once = () => (made ??= drawGameIcons());
  return [
    {
      name: "tabler",
      enforce: "pre",
      resolveId: (source) => (source.startsWith("icon:") ? `\0${source}` : undefined),
      load: (id) =>
        id.startsWith("\0icon:") ? `export default "${tablerPath(id.slice("\0icon:".length))}"` : undefined,
    },
    {
      ...virtualModule("game-icons", () => once().listing),
      generateBundle() {
        const { files, listing } = once();
        for (const [name, symbols] of Object.entries(files)) {
          const source = `<svg xmlns="http://www.w3.org/2000/svg">${symbols}</svg>`;
          this.emitFile({ type: "asset", fileName: `${listing.folder}/${name}.svg`, source });
        }
      },
    },
  ];
}
