import type { Review } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { language } from "../../../i18n/i18n";
import { OpenThing, textOf } from "../../../library/open-thing";
import { type Files, isInUse, keyOf, type Thing, without } from "../../../library/things";
import { Store } from "../../../shell/store";
import { notify } from "../../../ui";
import { messages } from "../messages";

const PAUSE_MS = 150;

export interface WorkspaceState {
  /** The open file. It is `shipped` if it comes with the app, and can only be read. */
  opened?: { file: string; text: string; shipped: boolean; isOtherTabs?: boolean } | undefined;
  review?: Review | undefined;
  /** The review is of the texts as they stand. */
  current: boolean;
  /** It grows with each review. */
  reviews: number;
  /** The last review after which the rules could be played. */
  soundAt: number;
  error?: unknown;
}

const contentIn = (thing: Thing | undefined, file: string) => thing?.draft[file] ?? thing?.files[file];

/** The texts of one thing. Each keystroke is stored as a draft, and only a sound draft replaces its file. */
export class Workspace {
  readonly state = new Store<WorkspaceState>({ current: false, reviews: 0, soundAt: 0 });
  #thing: OpenThing | undefined;
  /** The draft is another tab's, which decides whether it is used. */
  #isFollowing = false;
  #wanted = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reviewing = false;

  get draft(): Files {
    return this.#thing?.thing.draft ?? {};
  }

  textOf(file: string): Promise<string> {
    return textOf(file, contentIn(this.#thing?.thing, file));
  }

  async open(file: string): Promise<void> {
    this.#wanted = file;
    try {
      const thing = await OpenThing.open(keyOf(file));
      const content = contentIn(thing.thing, file);
      const text = await textOf(file, content);
      const game = keyOf(file).replace(/\/.*/, "");
      const shipped = content === undefined && (await call("shipped_files", { game })).includes(file);
      if (this.#wanted !== file) return;
      [this.#thing, this.#isFollowing] = [thing, false];
      this.state.update({ opened: { file, text, shipped }, current: false, error: undefined });
      await this.follow();
      await this.#review();
    } catch (error) {
      this.state.update({ opened: undefined, error });
    }
  }

  /** Shows what another tab has made of it. */
  async follow(): Promise<void> {
    const { opened } = this.state.value;
    if (!opened || opened.file !== this.#wanted) return;
    const prepare = async (newer: Thing) => {
      const text = await textOf(opened.file, contentIn(newer, opened.file));
      return () => {
        this.#isFollowing = true;
        if (opened.file === this.#wanted) this.#show({ ...opened, text, isOtherTabs: true });
      };
    };
    await this.#thing?.catchUp(prepare).catch((error) => this.state.update({ error }));
  }

  /** To any file of the open thing. */
  write(file: string, text: string): void {
    const { opened } = this.state.value;
    if (keyOf(file) !== this.#thing?.thing.key) throw new Error(`${file} is not open.`);
    this.#isFollowing = false;
    this.#thing.type(file, text);
    this.#show(opened?.file === file ? { ...opened, text, isOtherTabs: false } : opened);
  }

  canGiveUp(file: string): boolean {
    return file in this.draft && file in (this.#thing?.thing.files ?? {});
  }

  /** Goes back to the kept file. The draft is set aside, where the home screen offers it. */
  async giveUp(file: string): Promise<void> {
    this.#thing?.giveUp(file);
    await this.open(file);
  }

  canRemove(file: string): boolean {
    return file.startsWith(`${keyOf(file)}/`) && contentIn(this.#thing?.thing, file) !== undefined;
  }

  /** A part, a translation or the examples. The rules as they were are set aside. */
  async remove(file: string): Promise<void> {
    this.#thing?.remove(file);
    await this.#thing?.stored();
  }

  #show(opened: WorkspaceState["opened"]): void {
    this.state.update({ opened, current: false });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#review(), PAUSE_MS);
  }

  /** One at a time, and again if the texts have changed meanwhile. */
  async #review(): Promise<void> {
    const [{ opened }, thing] = [this.state.value, this.#thing];
    if (!opened || !thing || this.#reviewing) return;
    this.#reviewing = true;
    let { draft } = thing.thing;
    const isStale = () => this.state.value.opened !== opened || this.#thing !== thing || thing.thing.draft !== draft;
    try {
      const review = await call("review", { file: opened.file, drafts: draft, lang: language.value });
      if (!isStale()) {
        if (!opened.shipped && !this.#isFollowing) keepSound(thing, review);
        draft = thing.thing.draft;
        await thing.stored().catch(() => {}); // that says so itself
      }
      if (!isStale()) this.state.update({ review, current: true, error: undefined });
      const reviews = this.state.value.reviews + 1;
      this.state.update({ reviews, ...(review.playable && { soundAt: reviews }) });
    } catch (error) {
      this.state.update({ error });
    }
    this.#reviewing = false;
    if (isStale()) await this.#review();
  }
}

/** The review also names rules that have no name in the library yet. */
function keepSound(open: OpenThing, { sound, playable, listing }: Review): void {
  const { draft } = open.thing;
  const isUnnamed = playable && isInUse(open.thing) && !open.thing.listing;
  const unsound = Object.keys(without(draft, sound));
  if (sound.length > 0 && open.thing.listing?.is_made && !listing.is_made) notify({ text: messages.now().outgrown });
  if (sound.length > 0 || isUnnamed) open.use(without(draft, unsound), listing);
}
