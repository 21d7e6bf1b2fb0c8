import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { callEngine, expect, withoutTapGuard } from "./app";
import { ENGINE } from "./picking";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const yamlOf = (page: Page) => page.getByRole("textbox", { name: "The house rule as text" });
export const settled = (page: Page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0, ENGINE);
export const ownRows = (page: Page) => page.locator(".home-part:not(.home-aside) > .home-rows:has(div.home-row) > li");
export const asideRows = (page: Page) => page.locator(".home-aside li");

/** Made by taps in the app of commit 835fc76, and never made again. */
export const frozen = (name: string) =>
  gunzipSync(readFileSync(new URL(`../../../tests/frozen/app-1/${name}.json.gz`, import.meta.url)));

export async function visit(page: Page, address: string): Promise<Page> {
  await page.goto(address);
  await withoutTapGuard(page);
  return page;
}

export async function fromMenu(page: Page, name: string, item: string): Promise<void> {
  await button(page, `More for ${name}`).first().click(ENGINE);
  await page.getByRole("dialog").getByText(item, { exact: true }).click();
}

export async function rename(page: Page, name: string): Promise<void> {
  await page.locator(".workshop-title").click(ENGINE);
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await button(page, "Close").click();
  await expect(page.locator(".workshop-title b")).toHaveText(name, ENGINE);
}

/** How Bruges begins with this house rule. */
export async function startOf(page: Page, variant: string): Promise<Record<string, unknown>> {
  const { view } = await callEngine(page, "start", { rules: { game: "bruges", variants: [variant] }, lang: "en" });
  return Object.fromEntries(view.state.map(({ name, value }) => [name, value]));
}

/** Lays down a database of version 1, before the app has ever run here. */
export async function withFirstDatabase(page: Page, dump: string): Promise<void> {
  await page.goto("logo.svg");
  await page.evaluate(async (text) => {
    const bytes = (packed: string) => Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const { stores, localStorage: choices } = JSON.parse(text, (_, value) =>
      value?.$bytes ? bytes(value.$bytes) : value,
    );
    const request = indexedDB.open("automa", 1);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries<[IDBValidKey, unknown][]>(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
    Object.assign(localStorage, choices);
  }, dump);
}
