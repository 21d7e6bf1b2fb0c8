import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** How Playwright launches the browser that `CHROME` names, or else the machine's Chromium or Chrome. */
export const launchOptions = {
  executablePath: (process.env.CHROME ? [process.env.CHROME] : [...onPath, ...ELSEWHERE]).find(existsSync),
  // This name stands for a computer on the home network, where plain http is not a secure context.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP home-network.test 127.0.0.1"],
};
