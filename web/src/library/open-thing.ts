import { call } from "../engine/engine";
import { errorText, reportError } from "../shell/error-text";
import { toBase64, toBytes } from "../storage/bytes";
import { dismiss, notify } from "../ui/notices";
import { exportThings } from "./exporting";
import { library, readLibrary, unsavedThings } from "./library";
import { messages } from "./messages";
import { type Content, isEmpty, type Listed, newThing, type Thing, titleOf, without } from "./things";
import { type Aside, commit, newAside, type Reason } from "./writing";

/** Those that are ahead of storage. The next screen that opens one goes on with it. */
const ahead = new Map<string, OpenThing>();

export const packed = (text: string) => toBase64(toBytes(text));
/** The page never reads bytes as text. */
export const textOf = (file: string, content: string | undefined) =>
  call("file_text", { file, content: content ?? null });

interface Circumstances {
  /** With one, the thing is set aside as it was, or only what is `lost` of it. */
  reason?: Reason;
  lost?: Content;
  /** The engine's word on the new files. */
  listing?: Listed | undefined;
}

/** A thing that a screen edits. Each change is stored at once, as following the revision that the screen has shown. */
export class OpenThing {
  #thing: Thing;
  #unwritten: { listing?: Listed | undefined; aside: Aside[] } | undefined;
  #writing = Promise.resolve();

  private constructor(thing: Thing) {
    this.#thing = thing;
  }

  static async open(key: string): Promise<OpenThing> {
    const things = await readLibrary();
    return ahead.get(key) ?? new OpenThing(things.get(key) ?? newThing(key));
  }

  get thing(): Thing {
    return this.#thing;
  }

  change(part: Partial<Content>, { reason, lost, listing }: Circumstances = {}): void {
    const aside = [
      ...(this.#unwritten?.aside ?? []),
      ...(reason ? [newAside(reason, [{ ...this.#thing, ...lost }])] : []),
    ];
    this.#unwritten = { aside, listing: listing ?? (part.files ? undefined : this.#unwritten?.listing) };
    this.#thing = { ...this.#thing, ...part };
    ahead.set(this.#thing.key, this);
    this.stored().catch(() => {});
  }

  /** Text is a draft until the engine has passed it. */
  type(file: string, text: string): void {
    const { files, draft } = this.#thing;
    const content = packed(text);
    this.change({ draft: content === files[file] ? without(draft, [file]) : { ...draft, [file]: content } });
  }

  /** These take the place of their files and of their drafts. */
  use(files: Content["files"], listing: Listed | undefined): void {
    const draft = without(this.#thing.draft, Object.keys(files));
    this.change({ files: { ...this.#thing.files, ...files }, draft }, { listing });
  }

  /** Goes back to the file that games use. Only the draft is set aside, so bringing it back changes no game. */
  giveUp(file: string): void {
    const { draft } = this.#thing;
    const content = draft[file];
    if (content === undefined) return;
    this.change(
      { draft: without(draft, [file]) },
      { reason: "draft", lost: { files: {}, draft: { [file]: content } } },
    );
  }

  remove(file: string): void {
    const { files, draft } = this.#thing;
    this.change({ files: without(files, [file]), draft: without(draft, [file]) }, { reason: "replaced" });
  }

  /** Resolves once storage has all changes, and so the engine too. Rejects if storage refuses them. */
  stored(): Promise<void> {
    this.#writing = this.#writing.catch(() => {}).then(() => this.#write());
    return this.#writing;
  }

  /**
   * Takes up what another tab has written. `prepare` does whatever takes time, and gives the function that shows it.
   * If this tab changes the thing meanwhile, nothing is shown, and that change sets the other tab's aside.
   */
  async catchUp(prepare: (newer: Thing) => Promise<() => void>): Promise<void> {
    const [shown, newer] = [this.#thing, library.value?.get(this.#thing.key)];
    if (!newer || newer.revision === shown.revision || ahead.has(shown.key)) return;
    if (isEmpty(newer)) {
      if (!isEmpty(shown)) notify({ tone: "warning", text: messages.now().deletedElsewhere(titleOf(shown)) });
      return;
    }
    const show = await prepare(newer);
    if (this.#thing !== shown || library.value?.get(shown.key)?.revision !== newer.revision) return;
    this.#thing = newer;
    show();
  }

  async #write(): Promise<void> {
    const [thing, unwritten] = [this.#thing, this.#unwritten];
    if (!unwritten) return;
    const notice = `unsaved-${thing.key}`;
    try {
      const [stored = thing] = await commit([{ thing, listing: unwritten.listing }], unwritten.aside);
      this.#thing = { ...this.#thing, revision: stored.revision, listing: stored.listing };
      if (unsavedThings.delete(thing.key)) dismiss(notice);
      if (this.#unwritten !== unwritten) return;
      this.#unwritten = undefined;
      ahead.delete(thing.key);
    } catch (problem) {
      const t = messages.now();
      const run = () => void exportThings([this.#thing]).catch(reportError);
      unsavedThings.set(thing.key, this.#thing);
      const text = `${errorText(problem)} ${t.unsaved}`;
      notify({ id: notice, tone: "danger", text, action: { label: t.export, run }, stays: true });
      throw problem;
    }
  }
}
