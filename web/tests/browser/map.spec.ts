import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, expectAccessible, test, typeLine } from "./app";
import { pickRules } from "./taps";

test.use({ reducedMotion: "no-preference" });

test("a map's state is a table with a row for each space", async ({ page }) => {
  await pickRules(page, fileURLToPath(new URL("map.yaml", import.meta.url)), "marches");
  await page.setViewportSize({ width: 1280, height: 800 });
  await typeLine(page, "4 5");
  const rows = page.locator(".board tbody tr");
  await expect(rows).toHaveText(["1––", "21–", "32–", "45–", "keep–gold"]); // a wide screen has room for the empty one
  await expect(page.locator(".board td.changed")).toHaveText(["2", "5"]);
  await expectAccessible(page);
  await page.locator(".board").getByRole("button", { name: "troops" }).tap();
  await expect(page.getByRole("dialog").last()).toContainText("Troops");
});

test("on a phone, a map of many spaces stays in sight at the space that has changed", async ({ page }, info) => {
  const file = info.outputPath("realm.yaml");
  const start = Array(40).fill(1);
  writeFileSync(
    file,
    `format: 1
id: realm
types: {space: {values: 1..40}}
state: {troops: {type: number by space, start: [${start}], show: true}}
flow: {turn: {times: 3, do: [ask: Take your turn., "troops[38] += 1", say: Add a soldier.]}}
`,
  );
  await pickRules(page, file, "realm");
  await page.locator("[data-question] .button.primary").tap();
  await expect(page.locator(".board td.changed")).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText("Add a soldier.").first()).toBeInViewport();
  await expectAccessible(page);
});
