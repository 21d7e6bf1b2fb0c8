import { readFileSync } from "node:fs";
import { expect, test } from "./app";
import { Finger } from "./finger";
import { pick } from "./picking";

// German has the longest words, and so the most to scroll.
test.use({ locale: "de-DE" });
test.slow();

const STAND_IN = readFileSync(new URL("../../../rulesets/libertalia/variants/solo_deck.csv", import.meta.url), "utf8");
const ABILITY = "Sie erhält 2 Dublonen für jedes Relikt und legt den niedrigsten Charakter auf ihrem Schiff ab.";
// The stand-in, with a made-up ability and a raised rank on each card. A rank that ends in 6 acts at night.
const OWN_DECK = STAND_IN.replace(
  /^(\d+),(x?),\d*,(.*),$/gm,
  (_, rank, eye, rest) => `${rank},${eye},${Number(rank) + 5},${rest},${rank % 10 === 6 ? "Nacht" : "Tag"}: ${ABILITY}`,
);
const LOOT = ["Schatz Haken Relikt", "Säbel Amulett Fass", "Landkarte Landkarte Relikt", "Haken Amulett Fass"];

/** One voyage of four days, from the deal to the banking. The set-up is no part of it. */
class Voyage extends Finger {
  async setOut(way: string): Promise<void> {
    await this.begin(`#/new/libertalia?seed=3${way}&lang=de&start`);
    if (await this.page.locator(".answer").count()) return;
    await this.goOn();
    this.taps.length = this.scrolls.length = 0;
  }

  goOn(): Promise<void> {
    return this.tap(".dock .button.primary");
  }

  async press(...faces: (string | number)[]): Promise<void> {
    for (const face of faces) await this.tap(`.answer :is(.pick, .key, .extra):not(:disabled):has-text("${face}")`);
  }

  async rank(...ranks: number[]): Promise<void> {
    for (const rank of ranks) await this.tap(`.answer .pick:text-is("${rank}")`);
  }

  async layOutLoot(): Promise<void> {
    await this.press(...LOOT.join(" ").split(" "));
  }

  /** A tap on a card or a token, and one on what happens to it. */
  async touch(state: string, piece: string | number, command: string, face = ""): Promise<void> {
    await this.tap(`.state [data-state=${state}] .value-list > :not(.gone):has-text("${piece}")`);
    await expect(this.page.locator("dialog[open]")).toBeVisible();
    await this.picture("touched");
    await this.tap(`[data-command=${command}] button:has-text("${face}")`);
    await expect(this.page.locator("dialog[open]")).toHaveCount(0);
  }

  async endNight(): Promise<void> {
    await expect(this.page.locator(".turn-text")).toHaveText("Dämmerung und Nacht");
    await this.goOn();
  }

  async bank(): Promise<void> {
    expect(this.asked).toBe("doubloons");
    await this.press(3, 1, "OK", 2, 7);
    await this.goOn();
    await expect(this.page.locator(".feed")).toContainText("Gesichert: du 31, sie 27.");
  }
}

test("a voyage with the guide takes at most 26 taps", async ({ page }) => {
  const voyage = new Voyage(page);
  await voyage.setOut("&variant=quick");
  await voyage.layOutLoot();
  // What abilities and the saber move is moved on the table alone, since the guide keeps no copy of it.
  for (const row of ["3", "1", "3", "4"]) {
    await expect(page.locator(".points [aria-current=true] b")).toHaveText(`Zeile ${row}`);
    await voyage.goOn();
  }
  await voyage.bank();
  expect(voyage.report("A voyage with the guide", 1)).toBeLessThanOrEqual(26);
});

test("a day of the guide that was left too early can be read again after an undo", async ({ page }) => {
  const voyage = new Voyage(page);
  await voyage.setOut("&variant=quick");
  await voyage.layOutLoot();
  await expect(page.locator(".feed .note").first()).toContainText("Plünderer");
  const firstDay = await page.locator(".feed .note > p").allInnerTexts();
  await voyage.goOn();
  await voyage.tap(page.getByRole("button", { name: /^Rückgängig/ }));
  await expect(page.getByRole("button", { name: "Schritt zeigen" })).toBeVisible();
  await expect(page.locator(".feed")).not.toContainText("Mach rückgängig");
  await page.getByRole("button", { name: "Schritt zeigen" }).click();
  await expect(page.locator(".feed .note > p")).toHaveText(firstDay, { useInnerText: true });
});

test("a voyage that tracks her cards takes at most 60 taps", async ({ page }) => {
  const voyage = new Voyage(page);
  await voyage.setOut("");
  for (const rank of [3, 8, 12, 17, 25, 31]) {
    if (rank === 8 || rank === 17) await voyage.press("Auge");
    await voyage.rank(rank);
  }
  await voyage.layOutLoot();

  await voyage.rank(31, 22);
  await voyage.press("2←");
  await voyage.touch("hand", 3, "move", "Schiff");
  await voyage.goOn();
  await voyage.press("Schatz");
  await voyage.endNight();

  await voyage.rank(25, 9);
  await voyage.press("◉→2");
  await voyage.goOn();
  await voyage.press("Säbel");
  await voyage.touch("island", "Plünderer", "remove");
  await voyage.goOn();
  await voyage.touch("ship", 3, "move", "Friedhof");
  await voyage.endNight();

  await voyage.rank(3, 20);
  await voyage.press(12);
  await voyage.touch("today", "Landkarte", "gain");
  await voyage.goOn();
  await voyage.endNight();

  await voyage.rank(17, 40);
  await voyage.press("→1");
  await voyage.goOn();
  await voyage.press("Amulett");
  await voyage.touch("her_loot", "Relikt", "lose");
  await voyage.endNight();

  await voyage.bank();
  expect(voyage.report("A voyage that tracks her cards", 1)).toBeLessThanOrEqual(60);
});

test("a voyage with one's own deck takes at most 44 taps", async ({ page }) => {
  await page.goto("#/");
  await pick(page, "deck.csv", OWN_DECK);
  const voyage = new Voyage(page);
  await voyage.setOut("&variant=program-deck");
  await voyage.layOutLoot();

  await voyage.rank(28);
  await voyage.touch("hand", 6, "move", "Schiff");
  await voyage.goOn();
  await voyage.press("Haken");
  await voyage.endNight();

  await voyage.rank(36);
  await voyage.goOn();
  await voyage.press("Säbel");
  await voyage.touch("island", "Plünderer", "remove");
  await voyage.goOn();
  await voyage.touch("ship", 33, "move", "Friedhof");
  await voyage.endNight();

  await voyage.rank(33);
  await voyage.touch("today", "Landkarte", "you_gain");
  await voyage.press("Kein Effekt", "Relikt");
  await voyage.endNight();

  await voyage.rank(6);
  await voyage.goOn();
  await voyage.touch("her_loot", "Landkarte", "lose");
  expect(voyage.asked).toBe("last_night");
  await voyage.goOn();

  await voyage.bank();
  expect(voyage.report("A voyage with one's own deck", 1)).toBeLessThanOrEqual(44);
});

test("a moved card is confirmed, the pad says which number it wants, and the long night after it fits", async ({
  page,
}) => {
  const voyage = new Voyage(page);
  await voyage.setOut("");
  await voyage.rank(3, 8, 12, 17, 25, 31);
  await voyage.layOutLoot();
  await voyage.rank(3, 22);
  await voyage.press("→2");
  await voyage.touch("hand", 17, "move", "Schiff");
  await expect(page.locator(".feed .read", { hasText: "17 Schiff" })).toBeVisible();
  await voyage.tap(".answer-other");
  await expect(page.locator(".pad input")).toHaveAttribute("placeholder", /Rang steigt auf/);
  await voyage.press(3, 5);
  await voyage.goOn();
  await expect(page.locator(".feed .say")).toHaveCount(7);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.locator(".game-middle").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("the night has its pause also when a saber has left nobody to pick", async ({ page }) => {
  const voyage = new Voyage(page);
  await voyage.setOut("");
  await voyage.rank(3, 8, 12, 17, 25, 31);
  await voyage.press(..."Säbel Amulett Fass".split(" "), ...LOOT.slice(1).join(" ").split(" "));
  await voyage.rank(25, 9);
  await voyage.press("1←");
  await voyage.goOn();
  expect(voyage.asked).toBe("dusk");
  await voyage.touch("island", "du", "remove");
  await voyage.touch("island", "Plünderer", "remove");
  await expect(page.locator(".game-progress")).toContainText("Tag 1");
  await voyage.endNight();
  await expect(page.locator(".feed .event")).toHaveCount(0);
});

test("a tie asks only who is further right, and the night outlasts a reload but not an undo", async ({ page }) => {
  const voyage = new Voyage(page);
  await voyage.setOut("&variant=program-deck");
  await voyage.layOutLoot();
  await voyage.rank(36);
  await expect(page.locator(".dock .button.primary")).toHaveCount(0);
  await voyage.press("du");
  await expect(page.locator("[data-state=island] .value-card").last()).toContainText("36 (du)");
  await voyage.goOn();
  await voyage.press("Schatz");
  await page.reload();
  await expect(page.locator(".game-progress")).toContainText("Tag 1", { timeout: 120_000 });
  await voyage.endNight();
  await expect(page.locator(".feed .say")).toHaveCount(0);
  await voyage.rank(34);
  await voyage.tap(page.getByRole("button", { name: /^Rückgängig/ }));
  await expect(page.locator(".dock")).toContainText("Tag 2. Welche Karte spielst du?");
});
