import { expose } from "comlink";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";
import START from "../../python/start.py?raw";
import { watchDownloads } from "./downloads";
import type { EngineFiles, EngineWorker } from "./protocol";

const DOWNLOAD_SHARE = 0.8;
const HOME = "/home/automa";
const UNCOPIED = { canOwn: true };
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
    else python.FS.writeFile(`${folder}/${name}`, zip.subarray(start, at), UNCOPIED);
  }
}

async function startPython(root: string, files: EngineFiles): Promise<PyodideAPI> {
  const folder = root + files.runtime;
  const [pyodide, runtime] = await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.mjs`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ `${folder}pyodide.asm.mjs`),
  ]);
  return pyodide.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: root + files.standardLibrary,
    lockFileContents: files.lockFile as Lockfile,
    env: { AUTOMA_HOME: HOME },
    createPyodideModule: runtime.default,
  });
}

async function load(root: string, files: EngineFiles, report: (share: number) => void): Promise<void> {
  const bytesOf = async (path: string) => new Uint8Array(await (await fetch(root + path)).arrayBuffer());
  const [python, libraries, engine] = await Promise.all([
    startPython(root, files),
    bytesOf(files.libraries),
    bytesOf(files.engine),
  ]);
  report(0.9);
  python.FS.mkdirTree(HOME);
  python.FS.writeFile("/libraries.zip", libraries, UNCOPIED);
  unpack(python, engine, "/app");
  python.runPython(START);
  bridge = python.globals.get("handle");
}

const worker: EngineWorker = {
  async start(root, files, report) {
    let fetched = 0;
    const failedDownload = watchDownloads((bytes) => {
      fetched += bytes;
      report(DOWNLOAD_SHARE * Math.min(1, fetched / files.bytes));
    });
    await Promise.race([failedDownload, load(root, files, report)]);
  },
  ping() {},
  handle(request) {
    if (!bridge) throw new Error("The engine has not started.");
    return bridge(request);
  },
};

expose(worker);
