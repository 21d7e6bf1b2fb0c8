import type { FormEdit, FormRule, HouseRule, HouseRuleView, NewHouseRule, RuleForm } from "../../engine/bridge";
import { call } from "../../engine/engine";
import { fileOf, folderOf, stemOf, withCompanions } from "../../own/files";
import { DRAFT, textAsFile } from "../../sharing/drafts";
import { reportError } from "../../shell/error-text";
import { Store } from "../../shell/store";
import { fromBase64, toText } from "../../storage/bytes";
import { changeFiles, type Files, userFiles } from "../../storage/files";
import { readRecord, writeRecord } from "../../storage/records";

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
  private companions: Files = {};
  /** A reload finds the house rule by this, although its name has changed. */
  private readonly visit = `workshop ${location.hash}`;

  constructor(readonly game: string) {}

  get id(): string {
    return stemOf(this.work.value.rule?.file ?? "");
  }

  private set(changes: Partial<Work>): void {
    this.work.set({ ...this.work.value, ...changes });
  }

  private run(task: () => Promise<unknown>, failed: (error: unknown) => void = reportError): Promise<void> {
    this.tasks += 1;
    this.set({ busy: true });
    this.queue = this.queue
      .then(task)
      .then(() => {}, failed)
      .finally(() => this.set({ busy: --this.tasks > 0 }));
    return this.queue;
  }

  private get asked(): { rule: HouseRule; lang: string } {
    const { rule } = this.work.value;
    if (!rule) throw new Error("No house rule is open.");
    return { rule, lang: this.lang };
  }

  /** One that is not among the user's files is begun, and kept with its first change. */
  open(id: string | undefined, name: string, like: string): void {
    const task = async () => {
      const files = await userFiles();
      const ids = [id, sessionStorage.getItem(this.visit)];
      const file = ids.map((each) => each && fileOf(Object.keys(files), each, this.game)).find(Boolean);
      if (file) {
        const text = toText(fromBase64(files[file] ?? ""));
        const draft = await readRecord(DRAFT + file);
        this.set({ kept: true, rule: { game: this.game, file, text } });
        if (typeof draft !== "string" || draft === text) return this.show();
        await this.show();
        this.set({ rule: { game: this.game, file, text: draft } });
      } else {
        this.take(await call("new_house_rule", { game: this.game, name: id ?? name, like }));
      }
      await this.show();
    };
    void this.run(task, (faulty) => this.set({ faulty }));
  }

  private take({ file, text, files }: NewHouseRule): void {
    this.companions = files;
    this.set({ rule: { game: this.game, file, text } });
  }

  private async show(): Promise<boolean> {
    try {
      this.set({ view: await call("forms", this.asked), faulty: undefined, refused: undefined });
      return true;
    } catch (faulty) {
      this.set({ faulty });
      return false;
    }
  }

  private async store(removed: string[] = []): Promise<void> {
    const { file, text } = this.asked.rule;
    await changeFiles({ ...this.companions, ...textAsFile(file, text) }, removed);
    await writeRecord(DRAFT + file, undefined);
    sessionStorage.setItem(this.visit, this.id);
    this.companions = {};
    this.set({ kept: true });
  }

  private remember(text: string): void {
    const { view, earlier } = this.work.value;
    if (view && view.text !== text && earlier.at(-1) !== view.text) this.set({ earlier: [...earlier, view.text] });
  }

  refresh = () => this.run(async () => this.work.value.rule && this.show());
  keep = () => this.run(async () => this.work.value.kept || this.store());
  closeForm = () => this.set({ form: undefined, refused: undefined });

  openForm = (path: string) =>
    this.run(async () => {
      this.set({ form: (await call("form", { ...this.asked, path })) ?? undefined, refused: undefined });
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
      const view = await call("form_edit", { ...this.asked, edit });
      const { form } = this.work.value;
      const isShown = edit.do === "add" || form?.path === edit.path;
      if (edit.do === "put") {
        for (const each of this.waiting) each.path = each.path === edit.path ? view.path : each.path;
      }
      this.remember(view.text);
      const rule = { ...this.asked.rule, text: view.text };
      this.set({ rule, view, refused: undefined, form: isShown ? (view.form ?? undefined) : form });
      await this.store().catch(reportError);
    };
    return this.run(task, (refused) => this.set({ refused }));
  };

  /** Text with faults is kept as a draft, and the file stays as it last worked. */
  write = (text: string) =>
    this.run(async () => {
      this.remember(text);
      await this.put(text);
    });

  private async put(text: string): Promise<void> {
    if (!this.work.value.kept) await this.store();
    await writeRecord(DRAFT + this.asked.rule.file, text);
    this.set({ rule: { ...this.asked.rule, text } });
    if (await this.show()) await this.store();
  }

  undo = () =>
    this.run(async () => {
      const { earlier, faulty, view } = this.work.value;
      const text = faulty ? view?.text : earlier.at(-1);
      if (text === undefined) return;
      if (text === earlier.at(-1)) this.set({ earlier: earlier.slice(0, -1) });
      await this.put(text);
    });

  rename = (name: string) =>
    this.run(async () => {
      const old = this.asked.rule.file;
      const renamed = await call("rename_house_rule", { rule: this.asked.rule, name });
      const own = { ...(await userFiles()), ...this.companions };
      const gone = renamed.file === old ? [] : withCompanions(Object.keys(own), old);
      const moved = gone
        .filter((each) => each !== old)
        .map((each) => [folderOf(renamed.file) + each.slice(folderOf(old).length), own[each]]);
      this.take({ ...renamed, files: renamed.file === old ? this.companions : Object.fromEntries(moved) });
      this.set({ earlier: [] });
      await this.store(gone);
      await this.show();
    });
}
