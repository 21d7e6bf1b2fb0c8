import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./app";

export const RICH =
  "format: 1\nid: rich\nextends: bruges\nabout: It starts <b>richer</b>.\nchange:\n  state.guilders.start: 9\n";

/** One question, and then a winner and a score that follow from the answer and the level. */
export const DUEL = `format: 1
id: duel
title: Duel
about: The shortest of games.
types:
  side: {values: [you, automa]}
settings:
  bonus: {default: 1, about: Points for turning up}
levels:
  mild: {}
  fierce: {bonus: 5}
default_level: mild
questions:
  beaten: {text: "Did you beat it?", type: yes or no}
score:
  turning_up: bonus
  style: 10
flow:
  play:
    do:
      - ask: beaten
      - say: Put the swords away.
      - winner: you if beaten else automa
`;

export const ENGINE = { timeout: 120_000 };

/** Picks a file on the home screen, and gives the report once it is final. */
export async function pick(page: Page, name: string, content: string | Buffer) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  const report = page.locator(".import-report:has(.import-head)", { hasText: name });
  await expect(report).toBeVisible(ENGINE);
  return report;
}

export async function downloaded(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** Checks a screen with axe. With AUTOMA_PICTURES naming a folder, it also leaves a picture there. */
export async function inspect(page: Page, name: string): Promise<void> {
  const folder = process.env.AUTOMA_PICTURES;
  const fullPage = (await page.locator("dialog[open]").count()) === 0;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage, animations: "disabled" });
  await expectAccessible(page);
}
