// Static hosts only gzip, and xz makes the engine's large files a third smaller than that. The service worker stores
// them unpacked, so that only a first visit spends time on this.

import { XzReadableStream } from "xz-decompress";

/** WebAssembly needs this type, which some hosts do not know. The zips do not mind it. */
const UNPACKED_TYPE = "application/wasm";

export const isUnpacked = (response: Response) => response.headers.get("Content-Type") === UNPACKED_TYPE;

/** Rejects if the download breaks off. It is read whole first, since the decoder takes one file at a time. */
export async function unpacked(packed: Response): Promise<Response> {
  const { body } = new Response(await packed.arrayBuffer());
  return new Response(body && new XzReadableStream(body), { headers: { "Content-Type": UNPACKED_TYPE } });
}
