import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "vitest";
import { OLDEST } from "../../build/browsers";
import { WEB } from "../../build/cache";

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Where a browser lacks one of these, the page only looks or feels a little plainer. */
const NICETIES = `@property -webkit-tap-highlight-color break-after cursor field-sizing forced-color-adjust
  overflow-anchor print-color-adjust text-decoration text-size-adjust text-wrap`.split(/\s+/);

function isInAll(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  const isIn = (browser: keyof NonNullable<typeof support>, oldest: string) =>
    [support?.[browser] ?? []]
      .flat()
      .some(({ version_added: since, flags }) => since && !flags && parseFloat(since.replace("≤", "")) <= +oldest);
  const phones = { chrome_android: OLDEST.chrome, safari_ios: OLDEST.safari };
  return !support || Object.entries({ ...OLDEST, ...phones }).every(([name, oldest]) => isIn(name as never, oldest));
}

/** The properties, keywords, functions, selectors and at-rules that one of the oldest browsers lacks. */
function tooNew(styles: string): string[] {
  const used = new Map<string, Identifier | undefined>();
  for (const [, name = "", value = ""] of styles.matchAll(/([\w-]+): ([^;{}]+);/g)) {
    used.set(name, css.properties?.[name]);
    for (const word of value.match(/[\w-]+/g) ?? []) used.set(`${name}: ${word}`, css.properties?.[name]?.[word]);
  }
  for (const [, name = ""] of styles.matchAll(/:([\w-]+)/g)) used.set(`:${name}`, css.selectors?.[name]);
  for (const [, name = ""] of styles.matchAll(/@([\w-]+)/g)) used.set(`@${name}`, css["at-rules"]?.[name]);
  for (const [, name = ""] of styles.matchAll(/ ([\w-]+)\(/g)) {
    used.set(`${name}()`, css.types?.[name] ?? css.types?.color?.[name]);
  }
  return [...used].filter(([, feature]) => !isInAll(feature)).map(([name]) => name);
}

test("the styles need nothing that the oldest browsers lack, by MDN's data", () => {
  const files = readdirSync(join(WEB, "src"), { recursive: true, encoding: "utf8" });
  const styles = files.filter((name) => name.endsWith(".css")).map((name) => readFileSync(join(WEB, "src", name)));
  expect(tooNew(styles.join("")).filter((name) => !NICETIES.includes(name.replace(/: .*/, "")))).toEqual([]);
});

test("what came later is found", () => {
  const styles = "@starting-style { a:open { field-sizing: content; color: light-dark(red, blue); } }";
  expect(tooNew(styles)).toEqual(expect.arrayContaining(["@starting-style", ":open", "field-sizing", "light-dark()"]));
});
