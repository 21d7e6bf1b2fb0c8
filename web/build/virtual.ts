import type { Plugin } from "vite";

/** A module `virtual:NAME` whose default export is worked out at build time. */
export function virtualModule(name: string, value: () => unknown): Plugin {
  const id = `virtual:${name}`;
  return {
    name,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: async (source) => (source === `\0${id}` ? `export default ${JSON.stringify(await value())}` : undefined),
  };
}
