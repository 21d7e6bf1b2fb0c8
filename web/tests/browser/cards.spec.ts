import { expect, question, test, withoutTapGuard } from "./app";
import { downloaded, ENGINE, inspect, pick } from "./picking";
import { Tapper } from "./taps";

const HEAD = "rank,eye,no_effect,pilferer_rank,row1,row2,row3,row4,row5,ability";

test.slow();
test.use({ viewport: { width: 320, height: 640 } });

test("an owner enters a deck, mends it, and plays with it", async ({ page }) => {
  const sheet = page.getByRole("dialog");
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const tap = async (...names: string[]) => {
    for (const name of names) await sheet.locator(".own-step").getByRole("button", { name, exact: true }).click();
  };
  const back = async () => {
    for (const nth of "12345") await tap("left", nth);
  };

  await page.goto("#/new/libertalia?variant=program-deck");
  await page.locator(".notice a[href*=cards]").click(ENGINE);
  await expect(page.getByText("0 of 39 cards")).toBeVisible(ENGINE);
  await inspect(page, "cards-empty");
  await withoutTapGuard(page);
  await button("Add a card").click();
  await inspect(page, "cards-first");
  await tap("37");
  await sheet.getByRole("button", { name: /^eye no/i }).click();
  await sheet.locator(".nothing").click();
  await tap("9");

  // Half a card is kept, and goes on where it was left.
  await expect(page.locator(".own-status[aria-busy=false]")).toBeAttached();
  await page.reload();
  await expect(sheet.getByRole("heading", { level: 3 })).toHaveText(/row ?1/, ENGINE);
  await withoutTapGuard(page);
  await back();
  await page.keyboard.type("Gains three doubloons.");
  await page.keyboard.press("Enter");
  await expect(sheet.getByRole("heading", { name: "Card 2 of 39" })).toBeVisible();
  await sheet.getByRole("button", { name: /The solo deck has no 37/ }).click();
  await tap("36");
  await expect(sheet.getByText("The solo deck has no 37")).toBeHidden();
  await inspect(page, "cards-change");
  await button("Done").click();
  await expect(sheet.getByRole("button", { name: "36", exact: true })).toBeDisabled();
  await button("Close").click();
  await expect(page.getByText("1 of 39 cards")).toBeVisible();
  await expect(page.getByText("A game needs at least 33 cards.")).toBeVisible();
  await expect(button("My cards are ready")).toBeDisabled();

  // The other 38 come from a file, with one bad cell. Its card 36 takes the place of the one that is there.
  const ranks = Array.from({ length: 40 }, (_, at) => at + 1).filter((rank) => rank !== 37);
  const rows = ranks.map((rank) => `${rank},,,9,l1,${rank === 2 ? "up" : "r2"},l3,l4,l5,Gains three doubloons.`);
  const buffer = Buffer.from([HEAD, ...rows].join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer });
  await button("Add them to mine").click();
  await expect(page.getByText("1 to put right")).toBeVisible();
  await expect(button("My cards are ready")).toBeDisabled();
  await inspect(page, "cards-faulty");
  await button(/“up” does not fit/).click();
  await inspect(page, "cards-cell");
  await tap("right", "2");
  await button("Done").click();
  await expect(page.getByText("39 of 39 cards")).toBeVisible();

  const lines = (await downloaded(page, "Export as CSV")).content.toString().trim().split("\r\n");
  expect(lines).toHaveLength(40);
  expect(lines[1]).toMatch(/^36,,,9,.*,Gains three doubloons\.$/);

  // No game uses them before their owner says so.
  await page.goto("#/new/libertalia?variant=program-deck");
  await page.locator(".notice a[href*=cards]").click();
  await button("My cards are ready").click();
  await button("Play with my cards").click();
  await expect(page).toHaveURL(/#\/game\//, ENGINE);
  await question(page);
  await button("All set up").click();
  await expect(page.getByText("Leave the solo deck in the box.")).toBeVisible();
  await expect(page.getByText(/stand-in/i)).toHaveCount(0);
  const tapper = new Tapper(page);
  while (tapper.timesAt("played") === 0) await tapper.answer();
  if ((await question(page)) === "reputation") await tapper.answer(); // the deck is shuffled, so there may be a tie
  await inspect(page, "cards-day");
  await expect(page.getByText(/Her \d+: Gains three doubloons/).first()).toBeInViewport();
});

test("a table from the home screen makes one deck, and sets aside what it displaces", async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const deck = (count: number, fifth = "Rests.") => {
    const rows = Array.from(
      { length: count },
      (_, at) => `${at + 1},,,9,l1,r2,l3,l4,l5,${at === 4 ? fifth : "Rests."}`,
    );
    return [HEAD, ...rows].join("\n");
  };
  await page.goto("#/");
  await withoutTapGuard(page);
  await expect(await pick(page, "few.csv", deck(5, "Sleeps."))).toContainText("A game needs at least 33.");
  await inspect(page, "table-short");

  const faulty = await pick(page, "deck.csv", deck(36, "Gains one, loses two"));
  await expect(faulty).toContainText(/cards: 36.*to put right: 1.*set aside/);
  await inspect(page, "table-faulty");
  await faulty.getByRole("link", { name: "Open your cards" }).click();
  await button(/“Gains one, loses two”/).click(ENGINE);
  await inspect(page, "table-doubt");
  await button("Mine is the same").click();
  await expect(page.getByText("36 of 39 cards")).toBeVisible();

  await page.goto("#/");
  await expect(await pick(page, "deck.csv", deck(35))).toContainText(/New games .* use your table.*set aside/);
  await page.goto("#/workshop/libertalia/cards");
  await expect(page.getByText("35 of 39 cards")).toBeVisible(ENGINE);
  await expect(button("Play with my cards")).toBeVisible();
  await page.goto("#/");
  await expect(page.getByText(/36 cards/)).toBeVisible();
  await inspect(page, "table-aside");
});
