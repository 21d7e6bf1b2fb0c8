import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import type { Plugin } from "vite";
import { PACKED } from "../src/engine/protocol.ts";
import { digest, type Files } from "./cache.ts";
import { compressed, engine, libraries, PYODIDE, standardLibrary } from "./python.ts";
import { virtualModule } from "./virtual.ts";

const RUNTIME = `engine/pyodide-${version}/`;

async function assemble() {
  const files: Files = new Map();
  let bytes = 0;
  const add = async (path: string, content: Uint8Array) => {
    const packed = await compressed(content);
    files.set(path + PACKED, packed);
    bytes += packed.length;
    return path;
  };
  const addZip = (name: string, content: Uint8Array) => add(`engine/${name}-${digest(content)}.zip`, content);
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs"]) files.set(RUNTIME + name, readFileSync(join(PYODIDE, name)));
  await add(`${RUNTIME}pyodide.asm.wasm`, readFileSync(join(PYODIDE, "pyodide.asm.wasm")));
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const listing = {
    runtime: RUNTIME,
    lockFile: { info, packages: {} },
    standardLibrary: await addZip("standard", await standardLibrary()),
    libraries: await addZip("libraries", await libraries()),
    engine: await addZip("automa", await engine()),
    bytes,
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
