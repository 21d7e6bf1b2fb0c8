import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const [light = "", dark = ""] = readFileSync(new URL("../../src/ui/tokens.css", import.meta.url), "utf8").split(
  "@media",
);
const GROUNDS = ["paper", "card", "sunken", "accent-soft", "gold-soft", "danger-soft"];
const INKS = ["ink", "ink-quiet", "accent", "gold", "danger"];

/** Relative luminance, as WCAG 2 defines it. */
function luminance(theme: string, token: string): number {
  const channels = new RegExp(`--${token}: #(..)(..)(..);`).exec(theme)?.slice(1) ?? [];
  const [red = Number.NaN, green = 0, blue = 0] = channels.map((hex) => {
    const share = Number.parseInt(hex, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each([
  ["light", light],
  ["dark", dark],
])("the %s theme", (_, theme) => {
  const contrast = (first: string, second: string) => {
    const both = [first, second].map((token) => luminance(theme, token) + 0.05);
    return Math.max(...both) / Math.min(...both);
  };

  test.each(GROUNDS)("text and controls stand out on %s", (ground) => {
    for (const ink of INKS) expect(contrast(ink, ground), ink).toBeGreaterThanOrEqual(4.5);
    for (const line of ["edge", "focus"]) expect(contrast(line, ground), line).toBeGreaterThanOrEqual(3);
  });

  test("the main button can be read", () => {
    expect(contrast("on-accent", "accent")).toBeGreaterThanOrEqual(4.5);
  });
});
