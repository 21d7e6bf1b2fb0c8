import { expect, expectAccessible, test } from "./app";
import { Finger } from "./finger";

test.slow();
test.use({ locale: "de-DE" }); // its sentences are the longest

const ROUNDS = 7;
const LARGE = ".answer-foot .primary";
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

async function rollDice(finger: Finger): Promise<void> {
  for (const row of upTo(5)) await finger.tap(`.answer .part >> nth=${row} >> .pick >> nth=${finger.anyOf(upTo(6))}`);
}

async function drawCard(finger: Finger): Promise<void> {
  await finger.tap(`.answer .part.choice .pick >> nth=${finger.anyOf(upTo(5))}`);
  await finger.picture("card");
  await finger.tap(`.answer .crossed >> nth=${finger.anyOf(upTo(4))} >> .pick >> nth=${finger.anyOf(upTo(5))}`);
}

const amount = (by: number) => `.amounts .key:text-is("${by > 0 ? `+${by}` : `−${-by}`}")`;

/** Each person's text changes the state. A lasting one gives a discount, and a worker person always the same. */
async function useTexts(finger: Finger): Promise<void> {
  const persons = await finger.page.locator(".now .say .value-tag").allInnerTexts();
  for (const person of persons.filter((each) => !each.includes('"'))) {
    const isLasting = person.includes("dauerhaft");
    const name = finger.anyOf(isLasting ? ["person_discount", "canal_discount"] : ["guilders", "workers", "points"]);
    if (isLasting) await finger.tap(".changes .key");
    if (await finger.page.locator(`[data-change=${name}][aria-pressed=false]`).count()) {
      await finger.tap(`[data-change=${name}]`);
    }
    await finger.tap(amount(isLasting ? 1 : finger.anyOf([1, 2, 3])));
    if (!person.includes("Handlanger)")) continue;
    const isLast = (await finger.page.locator(".answer-keep").count()) === 1;
    await finger.tap(".answer-keep");
    if (isLast) return;
  }
  await finger.tap(LARGE);
}

/** One of the player's own cards does something to the Automa. */
async function interfere(finger: Finger, round: number): Promise<void> {
  if (round % 3 === 0) {
    await finger.tap("[data-state=hand] .value-list > .value-card");
    await expect(finger.page.locator("dialog[open]")).toBeVisible();
    await finger.picture("touched");
    await finger.tap("[data-command=discard] button");
  } else if (round % 3 === 1) {
    await finger.tap("[data-state=points]");
    await expect(finger.page.locator("dialog[open]")).toBeVisible();
    await finger.picture("points");
    await finger.tap(amount(-1));
  } else {
    await finger.tap(finger.page.getByRole("button", { name: "Aktionen" }));
    await finger.picture("actions");
    await finger.tap(finger.page.getByRole("dialog").getByRole("button", { name: /^Bedrohung/ }));
    await finger.tap(`.pick >> nth=${finger.anyOf(upTo(5))}`);
  }
}

async function enter(finger: Finger, sum: string): Promise<void> {
  for (const key of sum) await finger.tap(key === "+" ? ".pad-head .key" : `.digit:text-is("${key}")`);
  await finger.picture("sum");
  await finger.tap(LARGE);
}

async function flipMarkers(finger: Finger): Promise<void> {
  const mayLead = (await finger.page.locator(".answer .pick").count()) > 0;
  if (mayLead && finger.anyOf([true, false, false])) await finger.tap(".answer .pick");
  if (finger.asked === "majorities") await finger.tap(`${LARGE}, .answer-none`);
}

test("a round of a real evening of Bruges takes at most 26 taps and scrolls", async ({ page }) => {
  const finger = new Finger(page);
  const seen = new Set<string>();
  let [round, turn, ranOut] = [0, 0, false];
  await finger.begin("#/new/bruges?seed=3&start");
  await finger.tap(LARGE); // all is set up

  const steps: Record<string, () => Promise<void>> = {
    first: () => finger.tap(LARGE),
    async dice() {
      [round, turn] = [round + 1, 0];
      await rollDice(finger);
    },
    async drawn() {
      if (round === ROUNDS && !ranOut) await finger.tap("[data-command=ran_out]");
      ranOut = round === ROUNDS;
      await drawCard(finger);
    },
    async turn() {
      if (++turn === 3) await interfere(finger, round);
      await finger.tap(LARGE);
    },
    effect: () => useTexts(finger),
    statue: () => finger.tap(LARGE),
    majorities: () => flipMarkers(finger),
    laurels: () => finger.tap(".answer .pick >> nth=5"),
    track: () => enter(finger, "7"),
    rival: () => enter(finger, "48+9"),
    rival_guilders: () => enter(finger, "3"),
  };
  while (finger.asked) {
    if (await page.getByRole("button", { name: "Ich habe gespielt" }).count()) await finger.tap(LARGE);
    if (!seen.has(finger.asked)) await expectAccessible(page);
    seen.add(finger.asked);
    await (steps[finger.asked] ?? (() => Promise.reject(new Error(finger.asked))))();
    expect(finger.work).toBeLessThan(400);
  }

  await expect(page.locator(".ending")).toContainText("57");
  await expectAccessible(page);
  expect(round).toBe(ROUNDS);
  expect(finger.report("A round of Bruges, with set-up and scoring", ROUNDS)).toBeLessThanOrEqual(26);
});
