import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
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

addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      if (!response.ok) return null;
      return new URL(request.url).pathname.endsWith(PACKED) ? unpacked(response) : response;
    },
    // A worker takes its policy from its script's headers, not from the page, and a static host sends none.
    async handlerWillRespond({ request, response }) {
      if (request.destination !== "worker") return response;
      const headers = new Headers(response.headers);
      headers.set("Content-Security-Policy", POLICY);
      return new Response(response.body, { headers });
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old version's files, so it must not happen under another tab that still runs it. */
async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  asker?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.ports[0]));
});
