import type { LookView } from "../engine/bridge";

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const share = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Where black and white contrast equally, which is by 4.58 to 1. So one of them is readable on any colour. */
const MIDDLE = 0.179;

export const inkOn = (colour: string) => (luminance(colour) > MIDDLE ? "#000000" : "#ffffff");

/** The style that gives an element, and all within it, a look's colour. */
export function tone(look: LookView | undefined): Record<string, string> | undefined {
  return look?.colour ? { "--hue": look.colour, "--on-hue": inkOn(look.colour) } : undefined;
}
