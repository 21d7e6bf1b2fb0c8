import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    hasTouch: true,
    actionTimeout: 30_000,
    serviceWorkers: "block", // storing the app takes seconds, so only the tests that go offline allow it
  },
});
