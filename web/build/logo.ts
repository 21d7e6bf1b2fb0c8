import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";
import { cached, digest, WEB } from "./cache.ts";

const SIZES = [180, 192, 512];

/** A pawn with a robot's eyes. It keeps to the middle, which a home screen may crop to a circle. */
const logo = (corner: number) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" rx="${corner}" fill="#1f5c4d"/>
<g fill="#f8f1e3" stroke="#f8f1e3" stroke-width="2" stroke-linejoin="round">
<rect x="23" y="18" width="18" height="13" rx="5"/><path d="M32 18v-4M28 35h8c0 6 3 9 7 12v3H21v-3c4-3 7-6 7-12z"/></g>
<circle cx="32" cy="12.500" r="2.500" fill="#e9b44c"/>
<circle cx="28" cy="24.500" r="2" fill="#1f5c4d"/><circle cx="36" cy="24.500" r="2" fill="#1f5c4d"/></svg>`;

export const MANIFEST_ICONS = SIZES.flatMap((size) =>
  ["any", "maskable"].map((purpose) => ({
    src: `logo-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
);

let drawing: Promise<void> | undefined;

async function png(size: number): Promise<Uint8Array> {
  drawing ??= initWasm(readFileSync(join(WEB, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  await drawing;
  return new Resvg(logo(0), { fitTo: { mode: "width", value: size } }).render().asPng();
}

export function logos(): Plugin {
  return {
    name: "logos",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: "logo.svg", source: logo(14) });
      for (const size of SIZES) {
        const source = await cached(`logo-${size}-${digest(logo(0))}`, () => png(size));
        this.emitFile({ type: "asset", fileName: `logo-${size}.png`, source });
      }
    },
  };
}
