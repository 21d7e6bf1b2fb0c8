import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Plugin } from "vite";
import { requestKey } from "../src/engine/request-key.ts";
import { LANGUAGES } from "../src/i18n/languages.ts";
import { cached, digest, PROJECT, PYTHON, WEB } from "./cache.ts";
import { engineSources } from "./python.ts";
import { virtualModule } from "./virtual.ts";

const SCRIPT = join(WEB, "python/prebuilt.py");

/** In an empty home, so that none of the builder's own rules get into the site. */
function askBridge(): Buffer {
  const home = mkdtempSync(join(tmpdir(), "automa-"));
  try {
    const env = { ...process.env, AUTOMA_HOME: home, PYTHONPATH: PROJECT };
    return execFileSync(PYTHON, [SCRIPT, ...LANGUAGES], { cwd: home, env, maxBuffer: 1e8 });
  } finally {
    rmSync(home, { recursive: true });
  }
}

async function gatherReplies() {
  const text = await cached(`prebuilt-${digest(readFileSync(SCRIPT), LANGUAGES.join(), engineSources())}`, askBridge);
  const replies: [string, object, unknown][] = JSON.parse(text.toString());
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
