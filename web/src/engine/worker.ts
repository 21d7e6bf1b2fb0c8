import { expose } from "comlink";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";
import START from "../../python/start.py?raw";
import { watchDownloads } from "./downloads";
import type { EngineFiles, EngineWorker } from "./protocol";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot";

const DOWNLOAD_SHARE = 0.8;
const HOME = "/home/automa";
let bridge: ((request: string) => string) | undefined;

/** Walks the entries of a zip that python/pack.py wrote: they are stored, and folders come first. */
function unpack(python: PyodideAPI, zip: Uint8Array, folder: string): void {
  const [ENTRY, HEADER_LENGTH, SIZE_AT, NAME_LENGTH_AT] = [0x04034b50, 30, 18, 26];
  const view = new DataView(zip.buffer);
  python.FS.mkdirTree(folder);
  for (let at = 0; view.getUint32(at, true) === ENTRY; ) {
    const start = at + HEADER_LENGTH + view.getUint16(at + NAME_LENGTH_AT, true);
    const name = new TextDecoder().decode(zip.subarray(at + HEADER_LENGTH, start));
    at = start + view.getUint32(at + SIZE_AT, true);
    if (name.endsWith("/")) python.FS.mkdirTree(`${folder}/${name}`);
    else python.FS.writeFile(`${folder}/${name}`, zip.subarray(start, at));
  }
}

async function startPython(root: string, files: EngineFiles, useSnapshot: boolean) {
  const folder = root + files.runtime;
  const [pyodide, runtime, snapshot] = await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.mjs`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ `${folder}pyodide.asm.mjs`),
    useSnapshot ? readSnapshot(root, files) : undefined,
  ]);
  const makesSnapshot = useSnapshot && !snapshot;
  const python = await pyodide.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: root + files.standardLibrary,
    lockFileContents: files.lockFile as Lockfile,
    env: { AUTOMA_HOME: HOME },
    async createPyodideModule(settings) {
      const module = await runtime.default(settings);
      // Pyodide does not make room for a snapshot that has outgrown its first memory.
      if (snapshot && snapshot.byteLength > module.HEAP8.length) module.growMemory(snapshot.byteLength);
      return module;
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: makesSnapshot }),
  });
  return { python, restored: snapshot !== undefined, makesSnapshot };
}

async function load(root: string, files: EngineFiles, useSnapshot: boolean, report: (share: number) => void) {
  const bytesOf = async (path: string) => new Uint8Array(await (await fetch(root + path)).arrayBuffer());
  const [{ python, restored, makesSnapshot }, libraries, engine] = await Promise.all([
    startPython(root, files, useSnapshot),
    bytesOf(files.libraries),
    bytesOf(files.engine),
  ]);
  report(0.9);
  python.FS.mkdirTree(HOME);
  python.FS.writeFile("/libraries.zip", libraries);
  unpack(python, engine, "/app");
  if (!restored) python.runPython(START);
  if (makesSnapshot) {
    report(0.95);
    python.runPython("warm_up()");
    await keepSnapshot(root, files, () => python.makeMemorySnapshot());
  }
  // Or every start from one snapshot would draw the same numbers.
  python.runPython("import random; random.seed()");
  bridge = python.globals.get("handle");
}

const worker: EngineWorker = {
  async start(root, files, { countBytes, useSnapshot }, report) {
    let fetched = 0;
    const count = (bytes: number) => {
      fetched += bytes;
      report(DOWNLOAD_SHARE * Math.min(1, fetched / files.bytes));
    };
    const failedDownload = watchDownloads(countBytes ? count : null);
    const loading = load(root, files, useSnapshot, report).catch(async (problem) => {
      if (!useSnapshot) throw problem;
      console.warn("The snapshot could not be used.", problem);
      await dropSnapshot(root);
      await load(root, files, false, report);
    });
    await Promise.race([failedDownload, loading]);
  },
  ping() {},
  handle(request) {
    if (!bridge) throw new Error("The engine has not started.");
    return bridge(request);
  },
};

expose(worker);
