import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { loadPyodide, type PyodideAPI, version } from "pyodide";
import { CACHE, cached, digest, type Files, gather, PROJECT, PYTHON, WEB } from "./cache.ts";

export const PYODIDE = join(WEB, "node_modules/pyodide");
const NOT_IN_LIBRARIES =
  /^(bin|_yaml)$|\.dist-info$|(^|\/)(__pycache__|__pyinstaller|tests|benchmarks)$|^lark\/tools$|^charset_normalizer\/(cli|__main__\.py)$|\.(so|pyd|pyi|typed)$/;
const NOT_IN_ENGINE = /(^|\/)(__pycache__|\.[^/]*)$|^interpreter\/(cli|__main__\.py)$/;

const script = (name: string) => readFileSync(join(WEB, "python", name), "utf8");
const [PACKER, COMPRESSOR] = [script("pack.py"), script("compress.py")];
let running: Promise<PyodideAPI> | undefined;

type Job = "pack_standard_library" | "pack_folder" | "compress";

async function pack(job: Job, source: string, files: Files): Promise<Uint8Array> {
  // Bytecode is smaller without the columns that tracebacks underline.
  running ??= loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  const python = await running;
  for (const [name, content] of files) {
    const path = posix.join(source, name);
    python.FS.mkdirTree(posix.dirname(path));
    python.FS.writeFile(path, content);
  }
  python.runPython(`${PACKER}\n${COMPRESSOR}\n${job}("${source}", "/tmp/packed")`);
  return python.FS.readFile("/tmp/packed");
}

function packFolder(name: string, files: Files): Promise<Buffer> {
  const key = `${name}-${digest(version, PACKER, files)}`;
  return cached(key, () => pack("pack_folder", `/tmp/${key}`, files));
}

export function compressed(content: Uint8Array): Promise<Buffer> {
  const key = `xz-${digest(COMPRESSOR, content)}`;
  return cached(key, () => pack("compress", `/tmp/${key}`, new Map([["", content]])));
}

export function standardLibrary(): Promise<Buffer> {
  const stock = () => new Map([["", readFileSync(join(PYODIDE, "python_stdlib.zip"))]]);
  return cached(`standard-${digest(version, PACKER)}`, () => pack("pack_standard_library", "/tmp/stock", stock()));
}

/** The folder with the libraries of python/requirements.txt, whichever versions the terminal has. */
export function pinnedLibraries(): string {
  const folder = join(CACHE, `pinned-${digest(script("requirements.txt"))}`);
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    const unfinished = mkdtempSync(`${folder}.`);
    const options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile", "--target", unfinished];
    execFileSync(PYTHON, ["-m", "pip", "install", ...options, "--requirement", join(WEB, "python/requirements.txt")]);
    renameSync(unfinished, folder);
  }
  return folder;
}

export function libraries(): Promise<Buffer> {
  const installed = pinnedLibraries();
  const files = gather(installed, readdirSync(installed).sort(), NOT_IN_LIBRARIES);
  files.set("rpds.py", readFileSync(join(WEB, "python/rpds.py")));
  return packFolder("libraries", files);
}

const engineSources = (): Files => gather(PROJECT, ["interpreter", "web/backend", "rulesets", "schema"], NOT_IN_ENGINE);

/** What a script of python/ prints. Its home is empty, so none of the builder's own rules get into the site. */
export function printedBy(name: string, ...args: string[]): Promise<Buffer> {
  return cached(`printed-${digest(script(name), args.join(), engineSources())}`, () => {
    const home = mkdtempSync(join(tmpdir(), "automa-"));
    try {
      const env = { ...process.env, AUTOMA_HOME: home, PYTHONPATH: PROJECT };
      return execFileSync(PYTHON, [join(WEB, "python", name), ...args], { cwd: home, env, maxBuffer: 1e8 });
    } finally {
      rmSync(home, { recursive: true });
    }
  });
}

export async function engine(): Promise<Buffer> {
  return packFolder("engine", engineSources().set("parsed.pickle", await printedBy("parsed.py")));
}
