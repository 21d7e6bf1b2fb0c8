// A seeded monkey works in the workshop, in two tabs. All that it types or imports has a mark, and after each step
// every mark must be in a backup, which a third tab makes with no engine. `make fuzz` gives it more seeds and steps.

import type { Page } from "@playwright/test";
import { expect, test } from "./app";
import { asideRows, button, ownRows, settled, visit, yamlOf } from "./library";
import { downloaded, ENGINE, pick } from "./picking";

const isLong = process.env.AUTOMA_FUZZ === "long";
const ROUNDS = isLong ? 8 : 1;
const SEEDS = isLong ? [1, 2, 3, 4] : [1];

const GAME = `format: 1
id: toy
title: Toy
settings:
  bonus: {default: 1, about: Points for turning up}
data:
  prizes:
    columns: {name: text, worth: number}
    rows: [{name: cup, worth: 1}]
questions:
  wait: {text: Go on.}
score:
  all: bonus + sum(prizes.worth)
flow:
  play:
    do: [{ask: wait}]
`;

/** Every text in a backup, be it in base64 or not. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value, Buffer.from(value, "base64").toString()];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

class Monkey {
  readonly marks = new Set<string>();
  readonly backups: Buffer[] = [];
  #seed: number;
  #made = 0;

  constructor(seed: number) {
    this.#seed = seed * 7919;
  }

  oneOf<Item>(items: Item[]): Item {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return items[this.#seed % items.length] as Item;
  }

  #mark(): string {
    const mark = `mark${++this.#made}x`;
    this.marks.add(mark);
    return mark;
  }

  /** It stays with the house rule that the tab has open, which the other tab may have changed or deleted. */
  async #openRule(page: Page): Promise<void> {
    if (page.url().includes("/rule")) return;
    await this.#home(page);
    const edits = page.locator("a[href*='/rule/']");
    await page.goto("#/workshop/toy");
    await expect(page.getByRole("link", { name: "New house rule" })).toBeVisible(ENGINE);
    await (this.oneOf(await edits.all()) ?? page.getByRole("link", { name: "New house rule" })).click();
    await button(page, "YAML").waitFor(ENGINE);
    await settled(page);
  }

  async #showText(page: Page, wanted: boolean): Promise<void> {
    if ((await yamlOf(page).isVisible()) !== wanted) await button(page, "YAML").click();
  }

  /** With the game there, which the monkey may have deleted. */
  async #home(page: Page): Promise<void> {
    await page.goto("#/");
    await expect(page.getByRole("link", { name: "A new Automa" })).toBeVisible();
    if ((await page.locator(".home-box a[href='#/new/toy']").count()) === 0) await this.#pick(page, "toy.yaml", GAME);
  }

  #pick(page: Page, name: string, content: string | Buffer) {
    return pick(page, `${++this.#made}-${name}`, content);
  }

  async #fromAnyMenu(page: Page, rows: typeof ownRows, item: RegExp): Promise<void> {
    await page.goto("#/");
    await expect(page.getByText("Back up everything")).toBeVisible();
    await rows(page)
      .first()
      .waitFor({ timeout: 2000 })
      .catch(() => {});
    const row = this.oneOf(await rows(page).all());
    if (!row) return;
    await row.getByRole("button").click();
    await this.oneOf(await page.getByRole("dialog").getByRole("button", { name: item }).all()).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  async #type(page: Page, line: string): Promise<void> {
    await this.#openRule(page);
    await this.#showText(page, true);
    await yamlOf(page).press("ControlOrMeta+End");
    await page.keyboard.insertText(`\n${line}# ${this.#mark()}\n`);
    await yamlOf(page).blur();
  }

  /** The second tab may have heard of the first one's typing, or have slept through it. */
  async #editInBoth(page: Page, other: Page, isHushed: boolean): Promise<void> {
    await this.#home(page);
    for (const tab of [page, other]) {
      await tab.goto("#/workshop/toy/text?file=toy.yaml");
      await expect(tab.locator(".text-status")).toContainText("No errors", ENGINE);
    }
    await page.evaluate((isHushed) => Object.assign(window, { isHushed }), isHushed);
    for (const tab of [page, other]) {
      await tab.locator(".cm-content").press("ControlOrMeta+End");
      await tab.keyboard.insertText(`\n# ${this.#mark()}`);
      await expect(tab.locator(".text-status")).toContainText("No errors", ENGINE);
    }
    await page.evaluate(() => Object.assign(window, { isHushed: false }));
  }

  readonly deeds: Record<string, (page: Page, other: Page) => Promise<unknown>> = {
    begin: async (page) => {
      await this.#home(page);
      await page.goto(`#/workshop/toy/rule?new=${++this.#made}`);
      await button(page, "YAML").waitFor(ENGINE);
      await settled(page);
      await this.#type(page, "");
    },
    type: (page) => this.#type(page, ""),
    slip: async (page) => {
      await this.#type(page, "slip: [ ");
      await settled(page);
      const back = button(page, "Go back to what worked");
      if (this.oneOf([true, false]) && (await back.isVisible())) await back.click();
    },
    rename: async (page) => {
      await this.#openRule(page);
      await settled(page);
      if (await page.locator(".workshop-faulty").isVisible()) return;
      await this.#showText(page, false);
      const [title, field] = [page.locator(".workshop-title b"), page.getByRole("dialog").getByLabel("Name")];
      await title.click();
      for (const old of [await title.innerText(), await field.inputValue()]) this.marks.delete(old);
      const name = this.#mark();
      await field.fill(name);
      await button(page, "Close").click();
      // It is refused if the other tab has deleted the game. The name then waits in its field.
      await expect(title.getByText(name).or(page.locator(".workshop-refused")).first()).toBeVisible();
    },
    import: async (page) => {
      await this.#home(page);
      const [id, setting] = [this.oneOf(["theirs", "ours"]), this.oneOf(["bonus", "bonus", "bonsu"])];
      const text = `format: 1\nid: ${id}\nextends: toy\nset: {${setting}: 2}\n# ${this.#mark()}\n`;
      await this.#pick(page, "rule.yaml", text);
      if (setting === "bonus") return;
      await button(page, "Open it in the editor").click();
      await expect(page.locator(".text-status")).toContainText("draft", ENGINE);
    },
    table: async (page) => {
      await this.#home(page);
      await this.#pick(page, "prizes.csv", `name,worth\n${this.#mark()},${this.oneOf(["2", "#NAME?"])}\n`);
    },
    "import twice": async (page) => {
      await this.#home(page);
      for (const _ of [1, 2]) await this.#pick(page, "toy.yaml", `${GAME}# ${this.#mark()}\n`);
    },
    "edit in both": (page, other) => this.#editInBoth(page, other, false),
    "edit in both, unheard": (page, other) => this.#editInBoth(page, other, true),
    delete: (page) => this.#fromAnyMenu(page, ownRows, /^Delete$/),
    "bring back": (page) => this.#fromAnyMenu(page, asideRows, /^(Bring back|Use this version|Keep both)$/),
    restore: async (page) => {
      await page.goto("#/");
      await expect(await this.#pick(page, "backup.json", this.oneOf(this.backups))).toContainText("Games added");
    },
  };
}

for (const seed of SEEDS) {
  test(`workshop monkey ${seed} loses nothing`, async ({ page, context }) => {
    test.setTimeout(ROUNDS * 150_000);
    const monkey = new Monkey(seed);
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) {
      await tab.addInitScript(() => {
        const { postMessage } = BroadcastChannel.prototype;
        BroadcastChannel.prototype.postMessage = function (message) {
          if (!Reflect.get(window, "isHushed")) postMessage.call(this, message);
        };
      });
      await visit(tab, "#/");
    }
    const witness = await context.newPage();
    await witness.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
    const missingMarks = async () => {
      await witness.goto("logo.svg");
      await witness.goto("#/");
      const { content } = await downloaded(witness, "Back up everything");
      monkey.backups.push(content);
      const all = textsIn(JSON.parse(content.toString())).join();
      return [...monkey.marks].filter((mark) => !all.includes(mark));
    };
    await missingMarks();
    for (let round = 0; round < ROUNDS; round++) {
      const left = new Map(Object.entries(monkey.deeds));
      while (left.size > 0) {
        const [name, deed] = monkey.oneOf([...left]);
        left.delete(name);
        const tab = monkey.oneOf(tabs);
        await test.step(`${name} in tab ${tabs.indexOf(tab)}`, () =>
          deed(tab, tabs.find((each) => each !== tab) as Page));
        await settled(tab);
        await expect.poll(missingMarks, { message: `after ${name}` }).toEqual([]);
      }
    }
    expect(monkey.marks.size).toBeGreaterThan(4 * ROUNDS);
  });
}
