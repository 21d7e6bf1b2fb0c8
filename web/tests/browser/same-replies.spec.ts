import type { Page } from "@playwright/test";
import { recorded } from "../../scripts/recordings.js";
import { engineReady, expect, test } from "./app";

interface Exchange {
  call: string;
  arguments: object;
  reply: { result?: unknown; faults?: unknown[] };
}

declare const automa: { call(name: string, args: object): Promise<unknown> };

/** The two keep their rules in different folders, which messages and saves name, and which a save's checksums cover. */
const withoutFolders = (reply: string) =>
  reply.replaceAll(/(\/[^/"\s]+)+\/rulesets\b/g, "rulesets").replaceAll(/"crc\\":\d+/g, '"crc\\":0');

/** Has the browser's engine answer the requests that CPython answered, and expects the same replies. */
async function repeat(page: Page, recording: string): Promise<Exchange[]> {
  await page.goto("#/settings");
  const exchanges: Exchange[] = recorded(recording);
  await engineReady(page);
  const requests = JSON.stringify(exchanges.map((exchange) => [exchange.call, exchange.arguments]));
  const replies = await page.evaluate(async (requests) => {
    const replies = [];
    for (const [name, args] of JSON.parse(requests)) {
      const reply = automa.call(name, args).then(
        (result) => ({ result }),
        (error) => ({ faults: error.faults ?? String(error) }),
      );
      replies.push(JSON.stringify(await reply));
    }
    return replies;
  }, requests);
  for (const [at, { call, arguments: args, reply }] of exchanges.entries()) {
    const [got, wanted] = [withoutFolders(replies[at] ?? ""), withoutFolders(JSON.stringify(reply))];
    if (got !== wanted)
      expect(JSON.parse(got), `${call} ${JSON.stringify(args).slice(0, 80)}`).toEqual(JSON.parse(wanted));
  }
  return exchanges;
}

test("whole games get CPython's replies, in three languages", async ({ page }) => {
  const exchanges = await repeat(page, "games");
  expect(exchanges.length).toBeGreaterThan(400);
  expect(exchanges.filter(({ reply }) => reply.faults)).toEqual([]);
});

test("every faulty sample gets CPython's faults", async ({ page }) => {
  const exchanges = await repeat(page, "faulty");
  const faults = exchanges.flatMap(
    ({ reply }) => ((reply.result ?? reply) as { faults?: { id: string }[] }).faults ?? [],
  );
  expect(new Set(faults.map(({ id }) => id)).size).toBeGreaterThan(80);
});

test("tables are read from workbooks and from every encoding", async ({ page }) => {
  const starts = (await repeat(page, "tables")).filter(({ call }) => call === "start");
  const outcomes = starts.map(({ reply }) =>
    reply.faults ? "refused" : /It draws Brügge/.test(JSON.stringify(reply)),
  );
  expect(outcomes).toEqual([true, true, true, true, "refused", "refused"]);
});
