import type { Page } from "@playwright/test";
import { nextTap } from "../../scripts/tapper.js";
import { expect, question, withoutTapGuard } from "./app";

type Habits = Parameters<typeof nextTap>[1];

export interface Answered {
  id: string;
  /** Of the attempt that was accepted. The tapper does not know the rules, and a player would not be refused. */
  taps: number;
}

/** Picks a ruleset's file on the home screen, and starts its game. */
export async function pickRules(page: Page, file: string, game: string): Promise<void> {
  await page.goto("#/");
  await withoutTapGuard(page);
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.locator(`.home-box > a[href="#/new/${game}"]`)).toBeVisible({ timeout: 120_000 });
  await page.goto(`#/new/${game}?seed=3&start`);
  await question(page);
}

/** A finger on the game screen. It only taps what is uncovered and 44 pixels large. */
export class Tapper {
  readonly answered: Answered[] = [];
  readonly #page: Page;
  readonly #habits: Habits;
  #seed = 12345;

  constructor(page: Page, habits: Habits = {}) {
    this.#page = page;
    this.#habits = habits;
  }

  /** Answers the waiting question, and gives the next one's id. */
  async answer(): Promise<string> {
    if (this.answered.length === 0) await question(this.#page);
    const script = `(${answerInPage})(${nextTap}, ${this.#seed}, ${JSON.stringify(this.#habits)})`;
    const { id, taps, seed, next } = (await this.#page.evaluate(script)) as Awaited<ReturnType<typeof answerInPage>>;
    this.#seed = seed;
    this.answered.push({ id, taps });
    return next;
  }

  /** The taps at all questions of these ids. */
  tapsAt(...ids: string[]): number {
    return this.answered.filter(({ id }) => ids.includes(id)).reduce((sum, { taps }) => sum + taps, 0);
  }

  timesAt(wanted: string): number {
    return this.answered.filter(({ id }) => id === wanted).length;
  }
}

async function answerInPage(next: typeof nextTap, first: number, habits: Habits) {
  const dock = document.querySelector("[data-question]") as HTMLElement;
  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (dock.ariaBusy === "true");
  };
  await settled();
  const { question: id = "", lines } = dock.dataset;
  let seed = first;
  for (let taps = 1, tries = 0; tries < 600; taps++, tries++) {
    seed = (seed * 48271) % 2147483647;
    const target = next(seed / 2147483647, habits);
    if (!target) throw new Error(`There is nothing to tap at ${id}: ${dock.textContent}`);
    if (target.getBoundingClientRect().bottom > innerHeight) dock.parentElement?.scrollBy(0, 10_000);
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) throw new Error(`${target.outerHTML} is ${width} by ${height} at ${id}.`);
    const touched = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!target.contains(touched)) throw new Error(`${target.outerHTML} is covered at ${id}.`);
    target.click();
    await settled();
    if (dock.dataset.lines !== lines) return { id, taps, seed, next: dock.dataset.question ?? "" };
    if (dock.querySelector(".answer .refusal:not([data-read])")) taps = dock.querySelector(".answer-clear") ? -1 : 0;
  }
  throw new Error(`No answer to ${id} was accepted: ${dock.textContent}`);
}
