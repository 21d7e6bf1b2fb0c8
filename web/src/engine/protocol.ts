/** What the names of the WebAssembly and the zips have added on the host. */
export const PACKED = ".xz";

/** Where the build put Pyodide and the packed Python, from the site's root, and how many bytes are fetched. */
export interface EngineFiles {
  runtime: string;
  lockFile: object;
  standardLibrary: string;
  libraries: string;
  engine: string;
  bytes: number;
}

/** What the worker offers to the page. */
export interface EngineWorker {
  start(root: string, files: EngineFiles, touchPoints: number, report: (share: number) => void): Promise<void>;
  ping(): void;
  handle(request: string): string;
}
