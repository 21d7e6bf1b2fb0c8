import type { Page } from "@playwright/test";
import { nextTap } from "../../scripts/tapper.js";
import { expect, question } from "./app";

export interface Answered {
  id: string;
  /** Of the attempt that was accepted. The tapper does not know the rules, and a player would not be refused. */
  taps: number;
}

/** A finger on the game screen. Each tap is a real touch, on something that is in view and large enough. */
export class Tapper {
  readonly answered: Answered[] = [];
  readonly #page: Page;
  readonly #habits: Parameters<typeof nextTap>[1];
  #seed = 12345;

  constructor(page: Page, habits: Parameters<typeof nextTap>[1] = {}) {
    this.#page = page;
    this.#habits = habits;
  }

  /** Answers the waiting question, and gives the next one's id. */
  async answer(): Promise<string> {
    const page = this.#page;
    const id = await question(page);
    const { lines } = await this.#standing();
    for (let taps = 1, tries = 0; tries < 400; taps++, tries++) {
      await this.#tap(id);
      const now = await this.#standing();
      if (now.lines !== lines) {
        this.answered.push({ id, taps });
        return now.id;
      }
      if (now.refused) taps = now.cleared ? -1 : 0;
    }
    throw new Error(`No answer to ${id} was accepted.`);
  }

  async #tap(id: string): Promise<void> {
    this.#seed = (this.#seed * 48271) % 2147483647;
    const spot = (await this.#page.evaluate(
      `(${spotOf})((${nextTap})(${this.#seed / 2147483647}, ${JSON.stringify(this.#habits)}))`,
    )) as ReturnType<typeof spotOf>;
    expect(spot.fault, `at the question ${id}`).toBe("");
    await this.#page.touchscreen.tap(spot.x, spot.y);
  }

  #standing() {
    return this.#page.evaluate(async () => {
      const dock = document.querySelector("[data-question]") as HTMLElement;
      do await new Promise((resolve) => setTimeout(resolve));
      while (dock.ariaBusy === "true");
      const refused = dock.querySelector(".answer .refusal:not([data-read])") !== null;
      const cleared = dock.querySelector(".answer-clear") !== null;
      return { id: dock.dataset.question ?? "", lines: dock.dataset.lines, refused, cleared };
    });
  }
}

function spotOf(target: HTMLElement | null) {
  if (!target) return { x: 0, y: 0, fault: "There is nothing to tap." };
  target.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (Math.min(width, height) < 43.5) return { x, y, fault: `${target.outerHTML} is ${width} by ${height}.` };
  return { x, y, fault: target.contains(document.elementFromPoint(x, y)) ? "" : `${target.outerHTML} is covered.` };
}
