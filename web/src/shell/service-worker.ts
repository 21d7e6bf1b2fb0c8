import { cacheNames } from "workbox-core";
import { addPlugins, cleanupOutdatedCaches, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { PACKED } from "../engine/protocol";
import { unpacked } from "../engine/unpacking";
import { POLICY } from "./policy";

interface Waiting extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}

// The page's types and a service worker's cannot be loaded side by side, so the few that are needed stand here.
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "activate" | "message", listener: (event: Waiting) => void): void;
};

const FILES = self.__WB_MANIFEST;

async function toStore(url: string, response: Response): Promise<Response | null> {
  if (!response.ok) return null;
  // A copy, since a browser opens no page from a response that was redirected.
  return url.endsWith(PACKED) ? unpacked(response) : new Response(response.body, response);
}

addPlugins([
  {
    cacheWillUpdate: ({ request, response }) => toStore(request.url, response),
    // A worker takes its policy from its script's headers, not from the page, and a static host sends none.
    async handlerWillRespond({ request, response }) {
      if (request.destination !== "worker") return response;
      const headers = new Headers(response.headers);
      headers.set("Content-Security-Policy", POLICY);
      return new Response(response.body, { headers });
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old version's files, so it must not happen under another tab that still runs it. */
async function takeOver(): Promise<boolean> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (alone) void self.skipWaiting();
  return alone;
}

/**
 * Workbox stores only as it installs, and a browser may delete the cache later. The files that are named by their
 * content come first: if the host has a newer version, one of them is gone, and its page is not mixed with ours.
 */
async function refill(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url, revision } of FILES.toSorted((a, b) => Number(!!a.revision) - Number(!!b.revision))) {
    const key = getCacheKeyForURL(url) ?? url;
    if (stored.has(key)) continue;
    const response = await toStore(url, await fetch(url, { cache: revision ? "reload" : "default" }));
    if (!response) return false;
    await cache.put(key, response);
  }
  return true;
}

self.addEventListener("message", (event) => {
  const outcome = event.data === "take over" ? takeOver() : refill().catch(() => false);
  event.waitUntil(outcome.then((isDone) => event.ports[0]?.postMessage(isDone)));
});
