// No browser here has a share sheet, so these run against a mock of one.

import { afterEach, expect, test, vi } from "vitest";
import { handOver } from "../../src/sharing/hand-over";
import { rulesInLink } from "../../src/shell/address";
import { toasts } from "../../src/ui/notices";

vi.mock("../../src/shell/messages", () => ({
  messages: { now: () => ({ share: "Share", download: "Download", fileReady: (name: string) => name }) },
}));

function mockPhone({ canShare = true, isActive = true, refusal = "" }) {
  const got = { shared: [] as string[], downloaded: [] as string[], userActivation: { isActive } };
  const share = async ({ files }: { files: File[] }) => {
    if (refusal || !got.userActivation.isActive) throw new DOMException("", refusal || "NotAllowedError");
    for (const file of files) got.shared.push(`${file.name} ${await file.text()}`);
  };
  const link = { download: "", click: () => got.downloaded.push(link.download) };
  vi.stubGlobal("navigator", { canShare: () => canShare, share, userActivation: got.userActivation });
  vi.stubGlobal("document", { createElement: () => link });
  return got;
}

const offered = () => vi.waitUntil(() => toasts.value[0]?.action);
afterEach(() => toasts.set([]));

test("a file goes to the mock share sheet, and is not downloaded too", async () => {
  const got = mockPhone({});
  handOver("a.yaml", "id: a");
  await vi.waitFor(() => expect(got).toMatchObject({ shared: ["a.yaml id: a"], downloaded: [] }));
});

test.each([{ canShare: false }, { refusal: "NotAllowedError" }])("with the mock %j it is downloaded", async (phone) => {
  const got = mockPhone(phone);
  handOver("a.yaml", "");
  await vi.waitFor(() => expect(got).toMatchObject({ shared: [], downloaded: ["a.yaml"] }));
});

test("closing the mock sheet downloads nothing, but offers to", async () => {
  const got = mockPhone({ refusal: "AbortError" });
  handOver("a.yaml", "");
  const { label, run } = await offered();
  expect([label, got.downloaded]).toEqual(["Download", []]);
  run();
  expect(got.downloaded).toEqual(["a.yaml"]);
});

test("a file that is ready too long after the tap waits for another, and then goes to the mock sheet", async () => {
  const got = mockPhone({ isActive: false });
  handOver("a.json", "{}");
  got.userActivation.isActive = true;
  (await offered()).run();
  await vi.waitFor(() => expect(got).toMatchObject({ shared: ["a.json {}"], downloaded: [] }));
});

test.each([
  ["https://example.org/app/#/open/Ab-_9", "Ab-_9"],
  ["Try this: https://example.org/%23/open/Ab9. It is harder!\nAnna", "Ab9"],
  ["https://example.org/#/new/chess", undefined],
])("the pasted text %j carries %s", (text, rules) => {
  expect(rulesInLink(text)).toBe(rules);
});
