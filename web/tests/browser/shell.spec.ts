import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/server.js";
import { expect, expectAccessible, test } from "./app";

// None of this needs Python, so its download is held back.
test.beforeEach(({ site }) => {
  site.change = (name, content) => (name.startsWith("engine/") ? new Promise(() => {}) : content);
});

for (const address of ["#/", "#/new/bruges"]) {
  test(`${address} is drawn from 100 kB, without the engine`, async ({ page, site }) => {
    const fetched: Buffer[] = [];
    const holdEngine = site.change;
    site.change = async (name, content) => {
      await holdEngine(name, content);
      fetched.push(content);
      return content;
    };
    await page.goto(address);
    await expect(
      page.getByRole("main").getByRole("button").or(page.getByRole("main").getByRole("link")).first(),
    ).toBeVisible();
    await expect(page.locator("body")).toContainText("Bruges");
    await page.evaluate(() => fetch("logo.svg"));
    expect(fetched.reduce((sum, content) => sum + gzipSync(content).length, 0)).toBeLessThanOrEqual(100_000);
  });
}

test("the whole site is at most 5.5 MB gzipped", () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5_500_000);
});

test.describe("in a German browser with dark colours", () => {
  test.use({ locale: "de-AT", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("the settings follow the browser until they are set, and then stay", async ({ page }) => {
    await page.goto("#/settings");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Einstellungen");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await expectAccessible(page);

    for (const name of ["Hell", "Sehr groß", "Italiano"]) await page.getByRole("button", { name }).click();
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Impostazioni");
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await expect(page.locator("html")).toHaveCSS("font-size", "23.2px");
    await expectAccessible(page);
  });
});

test("an unknown address and a screen that cannot be fetched both lead home, and Back leads back", async ({
  page,
  site,
}) => {
  await page.goto("#/nowhere/%E0");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no such page");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expect(page).toHaveURL(/nowhere/);

  site.change = () => Promise.reject(new Error("missing"));
  await page.goto("#/settings");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Something went wrong");
  await expectAccessible(page);
});

test("the back button of a screen that a link opened stays in the app", async ({ page, site }) => {
  await page.goto("#/settings");
  await page.getByRole("button", { name: "Back" }).click();
  await expect(page).toHaveURL(`${site.url}#/`);
});

test("the manifest's icons exist below the site's path", async ({ request }) => {
  const { icons, start_url, scope } = await (await request.get("manifest.webmanifest")).json();
  expect([start_url, scope]).toEqual(["./", "./"]);
  expect(icons.map((icon: { sizes: string }) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const width = (await (await request.get(src)).body()).readUInt32BE(16);
    expect(`${width}x${width}`).toBe(sizes);
  }
});
