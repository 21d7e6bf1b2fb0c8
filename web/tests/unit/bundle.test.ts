import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { beforeAll, expect, test, vi } from "vitest";
import { WEB } from "../../build/cache";
import { notices } from "../../build/licences";
import { engine, libraries, PYODIDE, standardLibrary } from "../../build/python";

// A mock of an iPad, whose browser says that it is a Mac. Pyodide looks as it is imported.
const compiled = vi.hoisted(() => {
  vi.stubGlobal("navigator", { userAgent: "Macintosh", platform: "MacIntel", maxTouchPoints: 5, languages: ["en"] });
  return vi.spyOn(WebAssembly, "compile");
});
let python: PyodideAPI;
const ask = (question: string) => JSON.parse(python.runPython(`json.dumps(${question})`));

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "automa-"));
  writeFileSync(join(folder, "standard.zip"), await standardLibrary());
  python = await loadPyodide({ stdLibURL: join(folder, "standard.zip"), env: { AUTOMA_HOME: "/tmp" } });
  rmSync(folder, { recursive: true });
  python.FS.writeFile("/libraries.zip", await libraries());
  python.FS.writeFile("/engine.zip", await engine());
  for (const script of ["bundle.py", "../../python/start.py"]) {
    python.runPython(readFileSync(new URL(script, import.meta.url), "utf8"));
  }
}, 300_000);

test("on iOS, by a mock, Pyodide does not so much as try wasm-gc, which has crashed it", () => {
  expect(compiled).not.toHaveBeenCalled();
  expect(readFileSync(join(PYODIDE, "pyodide.asm.mjs"), "utf8")).toContain("if(isIOS){return 0}");
});

test("every packed library is pinned, and has its licence in the notices", () => {
  const pins = readFileSync(join(WEB, "python/requirements.txt"), "utf8").match(/^\w.*/gm) ?? [];
  const titles = pins.map((pin) => pin.toLowerCase().replace("-", "_").replace("==", " "));
  const written = notices();
  for (const title of [...titles, "CPython", "pyodide", "@codemirror/view", "@lezer/lr", "uqr", "workbox-core"]) {
    expect(written).toMatch(new RegExp(`===== ${title}.* =====\n\n[^=]{30}`));
  }
});

test("playing compiles no module from source, and needs none of the slow libraries", () => {
  expect(ask("compiled_by_playing()")).toEqual([]);
  expect(ask("list({'lark', 'jsonschema', 'charset_normalizer'} & sys.modules.keys())")).toEqual([]);
}, 120_000);

test("whatever the engine imports is there, but for what only the terminal reaches", () => {
  expect(ask("missing_imports('/engine.zip')")).toEqual(["platformdirs"]);
}, 120_000);

test("the libraries lack nothing of the standard library but what serves their command lines and the network", () => {
  expect(ask("[name for name in missing_imports('/libraries.zip') if name in sys.stdlib_module_names]")).toEqual([
    "argparse",
  ]);
}, 120_000);

test("what is kept of the standard library can be imported, but for what serves other systems", () => {
  expect(ask("unimportable('/lib/python314.zip')")).toEqual(["encodings.mbcs", "encodings.oem"]);
}, 120_000);

test("jsonschema works with the stand-in for its compiled library", () => {
  python.runPython("from interpreter.core.reading.schema import validator");
  expect(ask('[validator("save").is_valid({"at": each}) for each in (1, 1.0)]')).toEqual([true, false]);
}, 120_000);

test.each(["cp1252", "utf-16", "utf-16-be", "utf-32", "utf-8-sig"])("a file in %s can be read", (encoding) => {
  python.runPython("from interpreter.authoring.files import decode");
  expect(ask(`decode("Brügge, città".encode("${encoding}"))`)).toBe("Brügge, città");
});
