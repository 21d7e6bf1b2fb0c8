import type { FormEdit, FormRule, HouseRule, HouseRuleView, RuleForm } from "../../engine/bridge";
import { call } from "../../engine/engine";
import { readLibrary } from "../../library/library";
import { OpenThing, packed, textOf } from "../../library/open-thing";
import {
  distinctNames,
  type Files,
  idOf,
  isInUse,
  keyOf,
  mainIn,
  newMark,
  ownThings,
  type Thing,
  titleOf,
} from "../../library/things";
import { reportError } from "../../shell/error-text";
import { Store } from "../../shell/store";

export interface Work {
  rule?: HouseRule;
  /** Of the last text that had no faults. */
  view?: HouseRuleView;
  /** Why `rule.text` cannot be used. */
  faulty?: unknown;
  /** Why the last edit was not made. */
  refused?: unknown;
  /** The form that is open. */
  form?: RuleForm | undefined;
  /** The texts to go back to. */
  earlier: string[];
  busy: boolean;
  kept: boolean;
}

const target = ({ do: verb, path, field, piece }: FormEdit) => (verb === "put" ? `${path} ${field} ${piece}` : null);

/** One house rule that is open. Its text is all that there is of it; tasks on it run one after the other. */
export class OpenHouseRule {
  readonly work = new Store<Work>({ earlier: [], busy: false, kept: false });
  lang = "en";
  private queue = Promise.resolve();
  private tasks = 0;
  private waiting: FormEdit[] = [];
  private opened: OpenThing | undefined;
  /** Of one that is begun, and is kept with its first change. */
  private begun: Files = {};
  /** A reload finds a new house rule by this. */
  private readonly visit = `workshop ${location.hash}`;

  constructor(readonly game: string) {}

  get id(): string {
    return idOf(this.thing?.key ?? "");
  }

  get thing(): Thing | undefined {
    return this.opened?.thing;
  }

  private run(task: () => Promise<unknown>, failed: (error: unknown) => void = reportError): Promise<void> {
    this.tasks += 1;
    this.work.update({ busy: true });
    this.queue = this.queue
      .then(task)
      .then(() => {}, failed)
      .finally(() => this.work.update({ busy: --this.tasks > 0 }));
    return this.queue;
  }

  private get asked(): { rule: HouseRule; lang: string } {
    const { rule } = this.work.value;
    if (!rule) throw new Error("No house rule is open.");
    return { rule, lang: this.lang };
  }

  /** One that is not in the library is begun. */
  open(id: string | undefined, name: string, like: string): void {
    const task = async () => {
      const own = ownThings(await readLibrary(), "variant", this.game);
      const wanted = id ?? sessionStorage.getItem(this.visit);
      const found = own.find((thing) => idOf(thing.key) === wanted && isInUse(thing));
      if (!found) return this.begin(distinctNames(own.map(titleOf))(name), like);
      this.opened = await OpenThing.open(found.key);
      (await this.prepare(this.opened.thing))();
      await this.check();
    };
    void this.run(task, (faulty) => this.work.update({ faulty }));
  }

  private async begin(name: string, like: string): Promise<void> {
    const { file, text, files } = await call("new_house_rule", { game: this.game, name, like, mark: newMark() });
    this.opened = await OpenThing.open(keyOf(file));
    this.begun = { ...files, [file]: packed(text) };
    this.work.update({ rule: { game: this.game, file, text } });
    await this.check();
  }

  /** Reads its text and, under a draft, the text that last worked. Gives the function that shows them. */
  private async prepare({ key, files, draft }: Thing): Promise<() => void> {
    const file = mainIn(files, key) ?? `${key}.yaml`;
    const kept = { game: this.game, file, text: await textOf(file, files[file]) };
    const text = file in draft ? await textOf(file, draft[file]) : kept.text;
    const view = await call("forms", { rule: kept, lang: this.lang }).catch(() => undefined);
    return () =>
      this.work.update({ rule: { ...kept, text }, kept: true, earlier: [], form: undefined, ...(view && { view }) });
  }

  /** Shows what another tab has made of it. That tab decides whether its draft is used. */
  follow = () =>
    this.run(async () => {
      const shown = this.thing;
      await this.opened?.catchUp((newer) => this.prepare(newer));
      if (this.thing?.files !== shown?.files) await this.show();
    });

  /** Says whether the text is sound. Typing may overtake it, and then it shows nothing. */
  private async show(): Promise<boolean> {
    const asked = this.asked;
    const outcome = await call("forms", asked).then(
      (view) => ({ view, faulty: undefined, refused: undefined }),
      (faulty) => ({ faulty }),
    );
    if (asked.rule !== this.asked.rule) return false;
    if ("view" in outcome) this.remember(outcome.view.text);
    this.work.update(outcome);
    return "view" in outcome;
  }

  /** A draft with no faults takes the place of the file. */
  private async check(): Promise<void> {
    if ((await this.show()) && this.asked.rule.file in (this.thing?.draft ?? {})) this.store();
  }

  keepBegun(): void {
    if (this.work.value.kept) return;
    this.opened?.use(this.begun, this.work.value.view?.listing);
    sessionStorage.setItem(this.visit, this.id);
    this.work.update({ kept: true });
  }

  private store(): void {
    const { file, text } = this.asked.rule;
    this.keepBegun();
    const { view } = this.work.value;
    // Rules with which a trial game sticks stay a draft, as they do in the text editor.
    if (view?.faults.length) this.opened?.type(file, text);
    else this.opened?.use({ [file]: packed(text) }, view?.listing);
  }

  private remember(text: string): void {
    const { view, earlier } = this.work.value;
    if (view && view.text !== text && earlier.at(-1) !== view.text)
      this.work.update({ earlier: [...earlier, view.text] });
  }

  refresh = () => this.run(async () => this.work.value.rule && this.check());

  /** Resolves once the engine has it as it is shown. */
  keep = async () => {
    await this.run(async () => this.keepBegun());
    await this.opened?.stored();
  };

  closeForm = () => this.work.update({ form: undefined, refused: undefined });

  openForm = (path: string) =>
    this.run(async () => {
      this.work.update({ form: (await call("form", { ...this.asked, path })) ?? undefined, refused: undefined });
    });

  rule(path: string): FormRule | undefined {
    const groups = this.work.value.view?.sections.flatMap((section) => section.groups) ?? [];
    return groups.flatMap((group) => group.rules).find((rule) => rule.path === path);
  }

  /** A tap that waits its turn counts only if the rule then still has that button. */
  press = (verb: FormRule["can"][number], path: string) =>
    this.edit({ do: verb, path }, () => this.rule(path)?.can.includes(verb) ?? false);

  /** Of several values for one control that wait their turn, only the last is sent. */
  edit = (edit: FormEdit, isPossible = () => true): Promise<void> => {
    const last = this.waiting.at(-1);
    if (last && target(edit) && target(last) === target(edit)) {
      last.value = edit.value ?? null;
      return this.queue;
    }
    this.waiting.push(edit);
    const task = async () => {
      this.waiting.shift();
      if (!isPossible()) return;
      const before = this.asked.rule;
      const view = await call("form_edit", { ...this.asked, edit });
      if (before !== this.asked.rule) return; // its text was typed in meanwhile
      const { form } = this.work.value;
      const isShown = edit.do === "add" || form?.path === edit.path;
      if (edit.do === "put") {
        for (const each of this.waiting) each.path = each.path === edit.path ? view.path : each.path;
      }
      this.remember(view.text);
      const rule = { ...this.asked.rule, text: view.text };
      this.work.update({ rule, view, refused: undefined, form: isShown ? (view.form ?? undefined) : form });
      this.store();
    };
    return this.run(task, (refused) => this.work.update({ refused }));
  };

  /** Each keystroke is stored as a draft. `refresh` checks it, and until then games use the text that last worked. */
  type(text: string): void {
    this.keepBegun();
    this.opened?.type(this.asked.rule.file, text);
    this.work.update({ rule: { ...this.asked.rule, text } });
  }

  /** A faulty text is set aside. */
  undo = () =>
    this.run(async () => {
      const { earlier, faulty, view } = this.work.value;
      const text = faulty ? view?.text : earlier.at(-1);
      if (text === undefined) return;
      if (faulty) this.opened?.giveUp(this.asked.rule.file);
      this.work.update({ rule: { ...this.asked.rule, text } });
      if ((await this.show()) && !faulty) this.store();
      this.work.update({ earlier: faulty ? earlier : earlier.slice(0, -1) });
    });
}
