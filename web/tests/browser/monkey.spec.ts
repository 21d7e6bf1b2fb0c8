// A seeded monkey taps through the app. After each step, the screen must agree with CPython's replay of the stored save.
// `make fuzz` gives it more seeds and steps.

import type { BrowserContext, Page } from "@playwright/test";
import { replayer } from "../../scripts/recordings.js";
import { nextTap } from "../../scripts/tapper.js";
import type { GameView } from "../../src/engine/bridge";
import { expect, question, test } from "./app";
import { storedOffline, storedSave } from "./platform";

const isLong = process.env.AUTOMA_FUZZ === "long";
const STEPS = isLong ? 400 : 70;
const GAMES = ["bruges?", "libertalia?", "libertalia?variant=program-deck&"];
const SEEDS = isLong ? [1, 2, 3, 4, 5, 6] : [1, 3];

test.use({ serviceWorkers: "allow", reducedMotion: "no-preference" });

/** Runs in the page: anything that a finger could reach, unless it leaves the site or needs the system's dialogs. */
function anyTarget(chance: number): HTMLElement | null {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = top.querySelectorAll<HTMLElement>("button:enabled, summary, a[href^='#'], input[type=checkbox]");
  const visible = [...all].filter((each) => each.checkVisibility() && !/print|import/i.test(each.textContent));
  return visible[Math.floor(chance * visible.length)] ?? null;
}

/** Runs in the page: what the game screen shows, or null if another screen is up. */
function onScreen() {
  const dock = document.querySelector<HTMLElement>("[data-question]");
  if (!dock || !location.hash.startsWith("#/game/")) return null;
  const figures = [...document.querySelectorAll<HTMLElement>(".figure[data-state]")].map((figure) => [
    figure.dataset.state,
    figure.querySelector(".piece-value")?.textContent,
  ]);
  return {
    busy: dock.ariaBusy === "true",
    lines: Number(dock.dataset.lines),
    question: dock.dataset.question,
    figures,
  };
}

class Monkey {
  readonly done = new Map<string, number>();
  page: Page;
  #seed: number;
  #offline = false;
  readonly #context: BrowserContext;
  readonly #newGame: string;
  #game = "";

  constructor(page: Page, seed: number) {
    this.page = page;
    this.#context = page.context();
    this.#seed = seed * 7919;
    this.#newGame = `#/new/${GAMES[seed % GAMES.length]}seed=${seed}&start`;
  }

  async begin(): Promise<void> {
    await this.page.goto(this.#newGame);
    await question(this.page);
    this.#game = this.page.url();
  }

  /** Reloads and second tabs take seconds, so they come by the count and not by chance. */
  async step(number: number): Promise<void> {
    const chance = this.#chance();
    const isPlaying = this.page.url() === this.#game;
    if (number % 45 === 20) await this.#do("connection", () => this.#switchConnection());
    else if (number % 45 === 30) await this.#do("reload", () => this.#reloadInMidTap());
    else if (number % 90 === 55) await this.#do("second tab", () => this.#secondTab());
    else if (!isPlaying && chance < 0.3) await this.#do("return", () => this.#return());
    else if (isPlaying && chance < 0.75 && (await this.#tap(nextTap))) await this.#do("answer");
    else await this.#do("tap", () => this.#tap(anyTarget));
  }

  #chance(): number {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }

  async #do(what: string, deed?: () => Promise<unknown>): Promise<void> {
    this.done.set(what, (this.done.get(what) ?? 0) + 1);
    await deed?.();
  }

  #tap(choose: (chance: number) => HTMLElement | null): Promise<boolean> {
    return this.page.evaluate(`{
      const target = (${choose})(${this.#chance()});
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const isReached = Boolean(target && top.contains(target));
      if (isReached) target.click();
      isReached;
    }`);
  }

  async #switchConnection(): Promise<void> {
    await storedOffline(this.page);
    this.#offline = !this.#offline;
    await this.#context.setOffline(this.#offline);
  }

  async #reloadInMidTap(): Promise<void> {
    await this.#return();
    await this.#tap(nextTap);
    await this.page.reload();
    await question(this.page);
  }

  async #secondTab(): Promise<void> {
    await this.#return();
    const first = this.page;
    this.page = await this.#context.newPage();
    await this.page.goto(this.#game);
    await question(this.page);
    await expect(first.locator("[data-question]")).toHaveCount(0);
    await first.close();
  }

  /** To its game or, if that is over or it has deleted it, to a new one. */
  async #return(): Promise<void> {
    if (!(await storedSave(this.page, idIn(this.#game)))) return this.begin();
    await this.page.goto(this.#game);
    await expect(this.page).toHaveURL(this.#game);
    if (!(await question(this.page))) await this.begin();
  }
}

const idIn = (address: string) => /#\/game\/([^?]*)/.exec(address)?.[1] ?? "";

async function expectAgreement(page: Page, replay: (save: string) => Promise<GameView>): Promise<number> {
  await expect(page.locator("h1").first()).toBeAttached();
  await expect(page.locator("details.quiet pre")).toHaveCount(0); // what stands in for a screen that has thrown
  await expect(page.locator("[data-question][aria-busy=true]")).toHaveCount(0, { timeout: 120_000 });
  const save = await storedSave(page, idIn(page.url()));
  const shown = await page.evaluate(onScreen);
  if (!shown || shown.busy) return 0;
  const view = await replay(save);
  const numbers = view.state.filter(({ shown }) => shown.kind === "number" && shown.shape !== "die");
  const values = new Map(numbers.map(({ name, value }) => [name, String(value)]));
  expect(shown).toEqual({
    busy: false,
    lines: view.lines,
    question: view.question?.id ?? "",
    figures: shown.figures.map(([name = "", text]) => [name, values.get(name) ?? text]),
  });
  return view.lines;
}

for (const seed of SEEDS) {
  test(`monkey ${seed} never parts the screen from the save`, async ({ page }) => {
    test.setTimeout(STEPS * 3_000);
    const python = replayer();
    const monkey = new Monkey(page, seed);
    let furthest = 0;
    try {
      await monkey.begin();
      for (let number = 1; number <= STEPS; number++) {
        await monkey.step(number);
        furthest = Math.max(furthest, await expectAgreement(monkey.page, python.replay));
      }
    } finally {
      python.end();
    }
    expect(furthest).toBeGreaterThan(1);
    expect([...monkey.done.keys()]).toEqual(expect.arrayContaining(["answer", "tap"]));
  });
}
