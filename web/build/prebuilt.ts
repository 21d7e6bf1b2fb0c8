import type { Plugin } from "vite";
import { requestKey } from "../src/engine/request-key.ts";
import { LANGUAGES } from "../src/i18n/languages.ts";
import { digest } from "./cache.ts";
import { printedBy } from "./python.ts";
import { virtualModule } from "./virtual.ts";

async function gatherReplies() {
  const replies: [string, object, unknown][] = JSON.parse(String(await printedBy("prebuilt.py", ...LANGUAGES)));
  return replies.map(([name, args, result]) => {
    const source = JSON.stringify(result);
    return { key: requestKey(name, args), fileName: `assets/${name}-${digest(source)}.json`, source };
  });
}

/** The shipped games' catalogue and set-up views, as files that `virtual:prebuilt` lists by request. */
export function prebuilt(): Plugin {
  let replies: ReturnType<typeof gatherReplies> | undefined;
  const once = () => (replies ??= gatherReplies());
  return {
    ...virtualModule("prebuilt", async () =>
      Object.fromEntries((await once()).map((reply) => [reply.key, reply.fileName])),
    ),
    async generateBundle() {
      const files = new Map((await once()).map((reply) => [reply.fileName, reply.source]));
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
