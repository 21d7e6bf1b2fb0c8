const plainFetch = fetch.bind(globalThis);
const instantiate = WebAssembly.instantiateStreaming;

async function found(address: RequestInfo | URL, cache: RequestCache): Promise<Response> {
  const response = await plainFetch(address, { cache });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** It comes back with the type that WebAssembly needs, which some hosts do not know. */
async function counted(address: RequestInfo | URL, cache: RequestCache, count: (bytes: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const content = await new Response((await found(address, cache)).body?.pipeThrough(counter)).arrayBuffer();
  return new Response(content, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Pyodide only logs a download that fails, and then waits for ever, so the worker's fetches pass through here and
 * the result rejects at a failure. A download that breaks off is tried once more, past the browser's cache.
 */
export function watchDownloads(count: ((bytes: number) => void) | null): Promise<never> {
  return new Promise((_, reject) => {
    const fail = (problem: unknown) => new Promise<never>(() => reject(problem));
    const download = (address: RequestInfo | URL, cache: RequestCache) =>
      count ? counted(address, cache, count) : found(address, cache);
    globalThis.fetch = (address) =>
      download(address, "default")
        .catch(() => download(address, "reload"))
        .catch(fail);
    WebAssembly.instantiateStreaming = (source, imports) => instantiate(source, imports).catch(fail);
  });
}
