import { launchOptions } from "./chromium.js";

process.exit(launchOptions.executablePath ? 0 : 1);
