import files from "virtual:engine-files";
import { proxy, wrap } from "comlink";
import { EngineFailure, type FailureKind } from "./errors";
import type { EngineWorker } from "./protocol";

const STALLED_MS = 90_000;
const SLOW_MS = 60_000;
const SILENT_MS = 4_000;
const ROOT = new URL(".", location.href).href;

/** One worker, from its start to its end. Any failure ends it. */
export class Connection {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "engine" });
  readonly #remote = wrap<EngineWorker>(this.#worker);
  #failure: EngineFailure | undefined;
  #interrupt: ((failure: EngineFailure) => void) | undefined;

  get alive(): boolean {
    return !this.#failure;
  }

  async start(report: (share: number) => void): Promise<void> {
    this.#worker.onerror = (event) => this.end("unloaded", event.message);
    let stalled = this.#endAfter(STALLED_MS, "unloaded");
    const progress = (share: number) => {
      clearTimeout(stalled);
      stalled = this.#endAfter(STALLED_MS, "unloaded");
      report(share);
    };
    let loading = true;
    const started = this.#remote.start(
      ROOT,
      files,
      navigator.maxTouchPoints,
      proxy((share) => loading && progress(share)),
    );
    await this.#unlessEnded(started, "unloaded").finally(() => {
      loading = false;
      clearTimeout(stalled);
    });
    this.#worker.onerror = (event) => this.end("died", event.message);
  }

  /** One request at a time. Browsers end workers without a word, so a ping tells a dead one from a busy one. */
  async send(request: string): Promise<string> {
    const silent = this.#endAfter(SILENT_MS, "died");
    const slow = this.#endAfter(SLOW_MS, "slow");
    void this.#remote.ping().then(() => clearTimeout(silent));
    try {
      return await this.#unlessEnded(this.#remote.handle(request), "died");
    } finally {
      clearTimeout(silent);
      clearTimeout(slow);
    }
  }

  end(kind: FailureKind, detail?: unknown): void {
    this.#failure ??= new EngineFailure(kind, detail);
    this.#worker.terminate();
    this.#interrupt?.(this.#failure);
  }

  #endAfter(milliseconds: number, kind: FailureKind) {
    return setTimeout(() => this.end(kind), milliseconds);
  }

  #unlessEnded<Result>(work: Promise<Result>, kind: FailureKind): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      if (this.#failure) reject(this.#failure);
      work.then(resolve, (problem) => {
        console.error(problem);
        this.end(kind, problem);
      });
    });
  }
}
