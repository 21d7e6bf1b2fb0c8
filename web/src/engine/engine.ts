import { language } from "../i18n/i18n";
import { forEngine } from "../library/library";
import { idOf } from "../library/things";
import { Store } from "../shell/store";
import { remembered } from "../storage/preferences";
import type { Calls, Reply } from "./bridge";
import { Connection } from "./connection";
import { EngineFailure, Faults } from "./errors";

export type CallName = keyof Calls;
export type Arguments<Name extends CallName> = Calls[Name]["arguments"];
export type Result<Name extends CallName> = Calls[Name]["result"];
export type Call = <Name extends CallName>(name: Name, args: Arguments<Name>) => Promise<Result<Name>>;
type EngineStatus = { state: "loading"; progress: number } | { state: "ready" } | { state: "failed"; detail: string };

/** `worker` is the same object for as long as what was opened in that worker stays open. */
export type Job<Outcome> = (call: Call, worker: object) => Promise<Outcome>;

function caller(connection: Connection): Call {
  return async (name, args) => {
    const request = { ...args, call: name, page_lang: language.value };
    const text = await connection.send(JSON.stringify(request));
    const reply: Reply<Result<typeof name>> = JSON.parse(text);
    if ("faults" in reply) throw new Faults(reply.faults);
    return reply.result;
  };
}

/**
 * The Python engine in a worker of its own, with the user's files. Calls wait their turn, also while it loads.
 * For a long job make another with `new Engine()`, and cancel the job with `end()`.
 */
export class Engine {
  readonly status = new Store<EngineStatus>({ state: "loading", progress: 0 });
  #connection: Connection | undefined;
  #sentFiles: Record<string, string> = {};
  #sentKeys = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #ended = false;

  /** Rejects with `Faults` or `EngineFailure`. */
  readonly call: Call = (name, args) => this.run((call) => call(name, args));

  /** Calls that belong together, with no other between them. If the worker dies, a new one runs the job again. */
  run<Outcome>(job: Job<Outcome>): Promise<Outcome> {
    const outcome = this.#queue.then(() =>
      this.#attempt(job).catch((problem) => {
        if (problem instanceof EngineFailure && problem.kind === "died") return this.#attempt(job);
        throw problem;
      }),
    );
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** Loads it ahead of the first call, or again after a failure. `status` tells how that went. */
  start(): void {
    this.run(async () => {}).catch(() => {});
  }

  end(): void {
    this.#ended = true;
    this.#connection?.end("ended");
  }

  async #attempt<Outcome>(job: Job<Outcome>): Promise<Outcome> {
    if (this.#ended) throw new EngineFailure("ended");
    const connection = this.#connection?.alive ? this.#connection : await this.#connect();
    const call = caller(connection);
    await this.#sendFiles(call);
    return job(call, connection);
  }

  async #connect(): Promise<Connection> {
    this.status.set({ state: "loading", progress: 0 });
    this.#sentFiles = {};
    this.#sentKeys = 0;
    try {
      this.#connection = new Connection();
      await this.#connection.start((progress) => this.status.set({ state: "loading", progress }));
      this.status.set({ state: "ready" });
      await sharePassed(caller(this.#connection));
      return this.#connection;
    } catch (problem) {
      const failure = problem instanceof EngineFailure ? problem : new EngineFailure("unloaded", problem);
      this.status.set({ state: "failed", detail: failure.message });
      throw failure;
    }
  }

  async #sendFiles(call: Call): Promise<void> {
    const [sent, { files, keys }] = [this.#sentFiles, await forEngine()];
    // No key ever leaves the library, so their number tells.
    if (keys.length !== this.#sentKeys) await call("put_used_ids", { ids: keys.map(idOf) });
    this.#sentKeys = keys.length;
    if (sent === files) return;
    const removed = Object.keys(sent).filter((name) => !Object.hasOwn(files, name));
    const changed = Object.entries(files).filter(([name, content]) => sent[name] !== content);
    if (removed.length) await call("remove_files", { names: removed });
    if (changed.length) await putFiles(call, changed);
    this.#sentFiles = files;
  }
}

const MOST_PASSED = 500;
const passed = remembered("passed", { digests: [] as string[] });

/** Tells an engine what has fitted the schema before, and remembers what it has found to fit since. */
export async function sharePassed(call: Call): Promise<void> {
  const { digests } = passed.value;
  const news = await call("put_passed", { digests }).catch(() => []);
  if (news.length > 0) passed.set({ digests: [...news, ...digests].slice(0, MOST_PASSED) });
}

/** One file that is refused must not keep the others out, nor stop every game. */
async function putFiles(call: Call, files: [string, string][]): Promise<void> {
  try {
    await call("put_files", { files: Object.fromEntries(files) });
  } catch (problem) {
    if (!(problem instanceof Faults)) throw problem;
    if (files.length > 1) for (const file of files) await putFiles(call, [file]);
  }
}

/** The engine that the screens share. */
export const engine = new Engine();
export const call = engine.call;
