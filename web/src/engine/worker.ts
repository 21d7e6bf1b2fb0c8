import { expose } from "comlink";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";
import START from "../../python/start.py?raw";
import { type EngineFiles, type EngineWorker, PACKED } from "./protocol";
import { isUnpacked, unpacked } from "./unpacking";

const plainFetch = fetch.bind(globalThis);
const instantiate = WebAssembly.instantiateStreaming;

async function download(address: string, cache: RequestCache, count: (bytes: number) => void): Promise<Response> {
  const response = await plainFetch(address + PACKED, { cache });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // As it comes from the service worker, the browser can reuse what it has compiled of it.
  if (isUnpacked(response)) return response;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return unpacked(new Response(response.body?.pipeThrough(counter)));
}

/**
 * The worker's fetches pass through here, Pyodide's too, and get their files unpacked. Pyodide only logs a download
 * that fails, and then waits for ever, so the result rejects at a failure. One that breaks off is tried once more,
 * past the browser's cache.
 */
function watchDownloads(count: (bytes: number) => void): Promise<never> {
  return new Promise((_, reject) => {
    const fail = (problem: unknown) => new Promise<never>(() => reject(problem));
    globalThis.fetch = (address) =>
      download(String(address), "default", count)
        .catch(() => download(String(address), "reload", count))
        .catch(fail);
    WebAssembly.instantiateStreaming = (source, imports) => instantiate(source, imports).catch(fail);
  });
}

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
  async start(root, files, touchPoints, report) {
    // Pyodide keeps clear of wasm-gc on iOS, which crashes on it. It knows an iPad by this, which workers lack.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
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
