import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

export const DIST = join(import.meta.dirname, "../dist");

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain static host for the tests and benchmarks, on loopback and below a path.
 * `change` may alter what a file holds, or throw to make it missing.
 */
export async function serveSite(below = "/some/where/", folder = DIST) {
  const server = createServer(async (request, response) => {
    const path = posix.normalize((request.url ?? "").split("?")[0] ?? "");
    const name = path.slice(below.length) || "index.html";
    try {
      if (!path.startsWith(below)) throw new Error("outside the site");
      const content = await site.change(name, await readFile(join(folder, name)));
      const cache = /^(assets|engine)\//.test(name) ? "max-age=600" : "no-cache";
      response.writeHead(200, {
        "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
        "Cache-Control": cache,
      });
      response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    url: `http://127.0.0.1:${port}${below}`,
    /** @type {(name: string, content: Buffer) => Buffer | string | Promise<Buffer | string>} */
    change: (_name, content) => content,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
