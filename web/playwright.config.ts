import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: testLaunchOptions,
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    hasTouch: true,
    reducedMotion: "reduce", // drawing the frames is slow with no graphics card, so only a few tests allow them
    actionTimeout: 30_000,
    serviceWorkers: "block", // storing the app takes seconds, so only the tests that go offline allow it
  },
});
