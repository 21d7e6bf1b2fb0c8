import { expose } from "comlink";
import type { Lockfile, loadPyodide } from "pyodide";
import type { EngineFiles, EngineWorker } from "./protocol";

const DOWNLOAD_SHARE = 0.8;
const plainFetch = fetch.bind(globalThis);
let bridge: ((request: string) => string) | undefined;

/** The same body, with the type that WebAssembly needs and that some hosts do not know. */
function counted(response: Response, count: (bytes: number) => void): Response {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** Pyodide only logs a download that fails, and then waits for ever. So its fetches pass through here. */
function watchDownloads(count: ((bytes: number) => void) | null): Promise<never> {
  return new Promise((_, fail) => {
    globalThis.fetch = async (address) => {
      try {
        const response = await plainFetch(address);
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return count ? counted(response, count) : response;
      } catch (problem) {
        fail(problem);
        throw problem;
      }
    };
  });
}

async function load(root: string, files: EngineFiles, report: (share: number) => void): Promise<void> {
  const bytesOf = async (path: string) => new Uint8Array(await (await fetch(root + path)).arrayBuffer());
  const startPython = async () => {
    const pyodide: { loadPyodide: typeof loadPyodide } = await import(
      /* @vite-ignore */ `${root}${files.runtime}pyodide.mjs`
    );
    return pyodide.loadPyodide({
      indexURL: root + files.runtime,
      packageBaseUrl: root + files.runtime,
      stdLibURL: root + files.standardLibrary,
      lockFileContents: files.lockFile as Lockfile,
      env: { AUTOMA_HOME: "/home/automa" },
    });
  };
  const [python, libraries, engine] = await Promise.all([
    startPython(),
    bytesOf(files.libraries),
    bytesOf(files.engine),
  ]);
  report(0.9);
  python.FS.mkdirTree("/home/automa");
  python.FS.writeFile("/libraries.zip", libraries);
  python.FS.writeFile("/engine.zip", engine);
  bridge = python.runPython(`
import os, sys, zipfile
zipfile.ZipFile("/engine.zip").extractall("/app")
os.remove("/engine.zip")
sys.path[:0] = ["/app", "/libraries.zip"]
from interpreter.bridge import handle
handle
`);
}

const worker: EngineWorker = {
  async start(root, files, countBytes, report) {
    let fetched = 0;
    const count = (bytes: number) => {
      fetched += bytes;
      report(DOWNLOAD_SHARE * Math.min(1, fetched / files.bytes));
    };
    await Promise.race([watchDownloads(countBytes ? count : null), load(root, files, report)]);
  },
  ping() {},
  handle(request) {
    if (!bridge) throw new Error("The engine has not started.");
    return bridge(request);
  },
};

expose(worker);
