import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OLDEST } from "./build/browsers.ts";
import { engineFiles } from "./build/engine.ts";
import { icons } from "./build/icons.ts";
import { licences } from "./build/licences.ts";
import { logos, MANIFEST_ICONS } from "./build/logo.ts";
import { prebuilt } from "./build/prebuilt.ts";
import { POLICY } from "./src/shell/policy.ts";

const policy: Plugin = {
  name: "policy",
  transformIndexHtml: (page) =>
    page.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<title>`),
};

export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    rolldownOptions: { checks: { pluginTimings: false } },
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    engineFiles(),
    prebuilt(),
    icons(),
    logos(),
    licences,
    policy,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/shell",
      filename: "service-worker.ts",
      injectRegister: false,
      injectManifest: {
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        globPatterns: ["**/*.{html,js,mjs,css,json,svg,png,txt,xz}"],
        dontCacheBustURLsMatching: /^(assets|engine)\//,
        maximumFileSizeToCacheInBytes: 4_000_000,
      },
      manifest: {
        name: "Automa",
        short_name: "Automa",
        description: "Runs a board game's paper opponent.",
        display: "standalone",
        background_color: "#f6efe2",
        theme_color: "#f6efe2",
        icons: MANIFEST_ICONS,
      },
    }),
  ],
});
