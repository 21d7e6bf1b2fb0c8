import { expect, test } from "vitest";
import { requestKey } from "../../src/engine/request-key";
import { firstSpoken } from "../../src/i18n/languages";
import { address, parseAddress } from "../../src/shell/address";
import { fromBase64, toBase64 } from "../../src/storage/bytes";

test.each(["", "#", "#/", "#//", "#/?x=1"])("%j is the home screen", (hash) => {
  expect(parseAddress(hash)).toMatchObject({ screen: "home", path: [] });
});

test("an address gives back what it was made of", () => {
  const { screen, path, query } = parseAddress(address(["new", "a/b?c#d é"], { level: "x&y=?" }));
  expect([screen, path, [...query]]).toEqual(["new", ["a/b?c#d é"], [["level", "x&y=?"]]]);
});

test("an address that was cut inside an escape is still read", () => {
  const { path, query } = parseAddress("#/new/caf%C3?variant=a&variant=b&start");
  expect([path, query.getAll("variant"), query.has("start")]).toEqual([["caf%C3"], ["a", "b"], true]);
});

test.each([
  [["de-AT", "en"], "de"],
  [["fr", "IT-ch", "de"], "it"],
  [["auto", "fr"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(firstSpoken(tags)).toBe(language);
});

test("requests share a key only if they mean the same", () => {
  const plain = requestKey("set_up", { rules: { game: "x" }, lang: "en" });
  const key = (rules: object) => requestKey("set_up", { lang: "en", rules: { ...rules, game: "x" } });
  expect(key({ variants: [], level: null, settings: {} })).toBe(plain);
  expect(key({ level: "hard" })).not.toBe(plain);
  expect(key({ settings: { bonus: null } })).not.toBe(plain);
});

test("base64 agrees with Node's, also for a large file", () => {
  const bytes = Uint8Array.from({ length: 300_001 }, (_, at) => at * 7);
  const text = Buffer.from(bytes).toString("base64");
  expect(toBase64(bytes)).toBe(text);
  expect(Buffer.compare(fromBase64(text), bytes)).toBe(0);
});
