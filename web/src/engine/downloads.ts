import { PACKED } from "./protocol";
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
export function watchDownloads(count: (bytes: number) => void): Promise<never> {
  return new Promise((_, reject) => {
    const fail = (problem: unknown) => new Promise<never>(() => reject(problem));
    globalThis.fetch = (address) =>
      download(String(address), "default", count)
        .catch(() => download(String(address), "reload", count))
        .catch(fail);
    WebAssembly.instantiateStreaming = (source, imports) => instantiate(source, imports).catch(fail);
  });
}
