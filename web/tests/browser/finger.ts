import type { Locator, Page } from "@playwright/test";
import { question, test, withoutTapGuard } from "./app";

/**
 * Counts an evening's work on the game screen. Each tap counts, and so does each scroll: to read the instructions to
 * their end, or to reach a button. With PICTURES set to a folder, it leaves a screenshot of every step there.
 */
export class Finger {
  readonly page: Page;
  /** The waiting question's id, which is empty once the game is over. */
  asked = "";
  /** The taps and scrolls, each by the question at which it was made. */
  readonly taps: string[] = [];
  readonly scrolls: string[] = [];
  #step = "";
  #seed = 12345;

  constructor(page: Page) {
    this.page = page;
  }

  get work(): number {
    return this.taps.length + this.scrolls.length;
  }

  async begin(address: string): Promise<void> {
    await this.page.goto(address);
    await withoutTapGuard(this.page);
    await question(this.page);
    await this.#read();
  }

  /** It must be 44 pixels large. A selector is looked for in the topmost sheet, or else on the whole screen. */
  async tap(wanted: Locator | string): Promise<void> {
    const target = typeof wanted === "string" ? (await this.#layer()).locator(wanted).first() : wanted;
    const { size, isInSight } = await target.evaluate(measure);
    if (size < 43.5) throw new Error(`${wanted} is only ${size} pixels large at ${this.asked}.`);
    if (!isInSight) this.scrolls.push(this.asked);
    this.taps.push(this.asked);
    await target.tap();
    await this.#read();
  }

  /** The same for each run. */
  anyOf<Item>(items: readonly Item[]): Item {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return items[this.#seed % items.length] as Item;
  }

  /** Gives the work for each of `times` rounds, days or voyages, and says where it went. */
  report(what: string, times: number, work = this.work): number {
    const tally = (ids: string[]) => [...new Set(ids)].map((id) => `${id} ${ids.filter((each) => each === id).length}`);
    const description = `${(work / times).toFixed(1)}. Taps: ${tally(this.taps)}. Scrolls: ${tally(this.scrolls)}`;
    test.info().annotations.push({ type: what, description });
    console.log(`${what}: ${description}`);
    return work / times;
  }

  async picture(name = this.asked): Promise<void> {
    const path = `${process.env.PICTURES}/${String(this.taps.length).padStart(3, "0")}-${name}.png`;
    if (process.env.PICTURES) await this.page.screenshot({ path, animations: "disabled" });
  }

  async #layer(): Promise<Locator> {
    const sheets = this.page.locator("dialog[open]");
    return (await sheets.count()) > 0 ? sheets.last() : this.page.locator("body");
  }

  /** Waits for the engine and, at a new step, reads all of it. */
  async #read(): Promise<void> {
    const { asked, step } = await this.page.evaluate(settledStep);
    this.asked = asked;
    if (step === this.#step) return;
    this.#step = step;
    await this.picture();
    const readOn = this.page.locator(".dock-read-on:visible");
    while (await readOn.count()) {
      this.scrolls.push(this.asked);
      await readOn.tap();
      await this.page.waitForTimeout(100);
    }
  }
}

async function settledStep() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const settled = () => document.querySelector<HTMLElement>("[data-question]:not([aria-busy=true])");
  while (!settled()) await new Promise((done) => setTimeout(done, 10));
  const { question: asked = "", lines } = (settled() as HTMLElement).dataset;
  return { asked, step: `${lines} ${[...document.querySelectorAll(".turn-text")].map((each) => each.textContent)}` };
}

function measure(target: Element) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const isAt = (share: number) => target.contains(document.elementFromPoint(left + width / 2, top + height * share));
  return { size: Math.min(width, height), isInSight: isAt(0.15) && isAt(0.85) };
}
