import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import type { Plugin } from "vite";
import { digest, type Files } from "./cache.ts";
import { engine, libraries, PYODIDE, standardLibrary } from "./python.ts";
import { virtualModule } from "./virtual.ts";

const RUNTIME = `engine/pyodide-${version}/`;

async function assemble() {
  const files: Files = new Map();
  // Hosts do not compress what is called .zip.
  const add = (name: string, content: Uint8Array) => {
    const path = `engine/${name}-${digest(content)}.bin`;
    files.set(path, content);
    return path;
  };
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
    files.set(RUNTIME + name, readFileSync(join(PYODIDE, name)));
  }
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const listing = {
    runtime: RUNTIME,
    lockFile: { info, packages: {} },
    standardLibrary: add("standard", await standardLibrary()),
    libraries: add("libraries", await libraries()),
    engine: add("automa", await engine()),
    bytes: [...files].reduce((sum, [name, content]) => sum + (name.endsWith(".mjs") ? 0 : content.length), 0),
  };
  return { files, listing };
}

/** Puts Pyodide and the packed Python into the site, and lists them in `virtual:engine-files`. */
export function engineFiles(): Plugin {
  let assembled: ReturnType<typeof assemble> | undefined;
  const once = () => (assembled ??= assemble());
  return {
    ...virtualModule("engine-files", async () => (await once()).listing),
    async generateBundle() {
      for (const [fileName, source] of (await once()).files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
