import { execFileSync } from "node:child_process";
import { join } from "node:path";

const WEB = join(import.meta.dirname, "..");

/**
 * What tests/browser/recordings.py prints: `games`, `faulty`, `tables`, or `lines` with a game and a seed.
 * @param {string[]} what
 */
export function recorded(...what) {
  const script = join(WEB, "tests/browser/recordings.py");
  return JSON.parse(
    execFileSync(join(WEB, "../.venv/bin/python"), [script, ...what], { encoding: "utf8", maxBuffer: 1e9 }),
  );
}
