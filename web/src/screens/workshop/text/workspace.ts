import type { Review } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { keepFiles, setAside } from "../../../own/earlier";
import { DRAFT, textAsFile } from "../../../sharing/drafts";
import { reportError } from "../../../shell/error-text";
import { Store } from "../../../shell/store";
import { fromBase64 } from "../../../storage/bytes";
import { changeFiles, userFiles } from "../../../storage/files";
import { readRecord, recordKeys, writeRecord } from "../../../storage/records";

const PAUSE_MS = 150;

export interface WorkspaceState {
  /** The open file. It is `shipped` if it comes with the app, and can only be read. */
  opened?: { file: string; text: string; shipped: boolean } | undefined;
  review?: Review | undefined;
  /** The review is of the texts as they stand. */
  current: boolean;
  /** Texts that differ from their kept files. */
  drafts: Record<string, string>;
  /** It grows with each review. */
  reviews: number;
  /** The last review after which the rules could be played. */
  soundAt: number;
  /** Storage refused the last draft. */
  unsaved: boolean;
  error?: unknown;
}

export const draftNames = async () => (await recordKeys(DRAFT)).map((key) => key.slice(DRAFT.length));
/** The ruleset that a file is, or in whose folder it lies. */
export const gameOf = (file: string) => file.replace(/(\/.*|\.ya?ml)$/i, "");
const withPlainLineEnds = (text: string) => text.replace(/\r\n?/g, "\n");

/** The engine knows the other encodings, but need not be waited for. */
async function keptText(file: string): Promise<string> {
  const content = (await userFiles())[file];
  const text = content === undefined ? undefined : new TextDecoder().decode(fromBase64(content));
  const isUtf8 = text !== undefined && !text.includes("\ufffd") && !text.includes("\0");
  return withPlainLineEnds(isUtf8 ? text : await call("file_text", { file }));
}

/** The texts being edited. Each keystroke is stored as a draft, and only a sound draft replaces its file. */
export class Workspace {
  readonly state = new Store<WorkspaceState>({ current: false, drafts: {}, reviews: 0, soundAt: 0, unsaved: false });
  readonly #loaded = this.#load();
  /** Drafts from before this visit may be imports, so the files that they replace are set aside. */
  #found = new Set<string>();
  #wanted = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reviewing = false;

  async #load(): Promise<void> {
    const drafts: Record<string, string> = {};
    for (const name of await draftNames().catch(() => [])) {
      const text = await readRecord(DRAFT + name);
      if (typeof text === "string") drafts[name] = withPlainLineEnds(text);
    }
    this.#found = new Set(Object.keys(drafts));
    this.state.update({ drafts });
  }

  async textOf(file: string): Promise<string> {
    await this.#loaded;
    return this.state.value.drafts[file] ?? keptText(file);
  }

  async open(file: string): Promise<void> {
    this.#wanted = file;
    try {
      const text = await this.textOf(file);
      const isOwn = file in this.state.value.drafts || file in (await userFiles());
      const shipped = !isOwn && (await call("shipped_files", { game: gameOf(file) })).includes(file);
      if (this.#wanted !== file) return;
      this.state.update({ opened: { file, text, shipped }, current: false, error: undefined });
      await this.#review();
    } catch (error) {
      this.state.update({ opened: undefined, error });
    }
  }

  write(file: string, text: string): void {
    const { opened, drafts } = this.state.value;
    this.state.update({
      opened: opened?.file === file ? { ...opened, text } : opened,
      drafts: { ...drafts, [file]: text },
      current: false,
    });
    writeRecord(DRAFT + file, text).then(
      () => this.state.value.unsaved && this.state.update({ unsaved: false }),
      () => this.state.update({ unsaved: true }),
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#review(), PAUSE_MS);
  }

  /** Goes back to the kept file. The draft is set aside, where the home screen offers it. */
  async giveUp(file: string): Promise<void> {
    await setAside(textAsFile(file, await this.textOf(file)));
    await this.#forget([file], this.state.value.drafts);
    await this.open(file);
  }

  /** One at a time, and again if the texts have changed meanwhile. */
  async #review(): Promise<void> {
    const { opened, drafts } = this.state.value;
    if (!opened || this.#reviewing) return;
    this.#reviewing = true;
    const near = Object.entries(drafts).filter(([name]) => gameOf(name) === gameOf(opened.file));
    const isStale = () =>
      this.state.value.opened !== opened || Object.entries(this.state.value.drafts).some(([n, t]) => drafts[n] !== t);
    try {
      const review = await call("review", { file: opened.file, drafts: Object.fromEntries(near) });
      if (!isStale()) this.state.update({ review, current: true, error: undefined });
      await this.#keep(review.sound, drafts).catch(reportError);
      const reviews = this.state.value.reviews + 1;
      this.state.update({ reviews, ...(review.playable && { soundAt: reviews }) });
    } catch (error) {
      this.state.update({ error });
    }
    this.#reviewing = false;
    if (isStale()) await this.#review();
  }

  async #keep(names: string[], drafts: Record<string, string>): Promise<void> {
    if (names.length === 0) return;
    const files = Object.assign({}, ...names.map((name) => textAsFile(name, drafts[name] ?? "")));
    await (names.some((name) => this.#found.has(name)) ? keepFiles(files) : changeFiles(files));
    await this.#forget(names, drafts);
  }

  /** Unless they have been written to since. */
  async #forget(names: string[], drafts: Record<string, string>): Promise<void> {
    const now = Object.entries(this.state.value.drafts);
    const done = now.filter(([name, text]) => names.includes(name) && drafts[name] === text).map(([name]) => name);
    for (const name of names) this.#found.delete(name);
    this.state.update({ drafts: Object.fromEntries(now.filter(([name]) => !done.includes(name))) });
    await Promise.all(done.map((name) => writeRecord(DRAFT + name, undefined)));
  }
}
