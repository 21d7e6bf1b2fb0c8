import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
/** @param {string[]} names */
const onPath = (names) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
/** @param {string[]} paths */
const firstOf = (paths) => (process.env.CHROME ? [process.env.CHROME] : paths).find(existsSync);

/** How Playwright launches the browser that `CHROME` names, or else the machine's Chromium or Chrome. */
export const launchOptions = {
  executablePath: firstOf([...onPath(NAMES), ...ELSEWHERE]),
  // This name stands for a computer on the home network, where plain http is not a secure context.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP home-network.test 127.0.0.1"],
};

/** The same for the tests. The headless shell opens a page for less, and one process compiles the engine only once. */
export const testLaunchOptions = {
  executablePath: firstOf(onPath(["chromium-headless-shell", "chrome-headless-shell"])) ?? launchOptions.executablePath,
  args: [...launchOptions.args, "--process-per-site"],
};
