import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

const WEB = join(import.meta.dirname, "..");
const [PYTHON, SCRIPT] = [join(WEB, "../.venv/bin/python"), join(WEB, "tests/browser/recordings.py")];

/**
 * What tests/browser/recordings.py prints: `games`, `faulty`, `tables`, or `lines` with a game and a seed.
 * @param {string[]} what
 */
export function recorded(...what) {
  return JSON.parse(execFileSync(PYTHON, [SCRIPT, ...what], { encoding: "utf8", maxBuffer: 1e9 }));
}

/** CPython, kept running to give the view at the end of one save after another. */
export function replayer() {
  const python = spawn(PYTHON, [SCRIPT, "replay"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(python.stdout);
  return {
    async replay(/** @type {string} */ save) {
      python.stdin.write(`${JSON.stringify(save)}\n`);
      return JSON.parse((await once(replies, "line"))[0]);
    },
    end: () => python.stdin.end(),
  };
}
