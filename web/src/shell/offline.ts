import { Store } from "./store";

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** A new version that is wholly downloaded. It takes over when the user agrees, or once every tab is closed. */
export const waitingVersion = new Store<ServiceWorker | null>(null);

function ask(worker: ServiceWorker, request: "refill" | "take over"): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/** Whether the whole app is stored, once whatever the browser has deleted of it is fetched again. */
export async function worksOffline(): Promise<boolean> {
  const active = (await navigator.serviceWorker?.ready)?.active;
  return active ? ask(active, "refill") : false;
}

export async function keepForOffline(): Promise<void> {
  if (!navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  const look = () => waitingVersion.set(registration.active ? registration.waiting : null);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  void worksOffline();

  // An installed app may stay open for weeks, and browsers look for updates only when a page loads.
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < LOOK_EVERY_MS) return;
    looked = Date.now();
    registration.update().then(worksOffline, () => {});
  });
}

/** Reloads into the new version. False if it cannot, because another tab has the app open. */
export function update(version: ServiceWorker): Promise<boolean> {
  version.onstatechange = () => version.state === "activated" && location.reload();
  return ask(version, "take over");
}
