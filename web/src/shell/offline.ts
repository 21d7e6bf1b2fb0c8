import { Store } from "./store";

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** A new version that is wholly downloaded. It takes over when the user agrees, or once every tab is closed. */
export const waitingVersion = new Store<ServiceWorker | null>(null);
export const worksOffline = new Store(Boolean(navigator.serviceWorker?.controller));

export async function keepForOffline(): Promise<void> {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => worksOffline.set(true));
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  const look = () => waitingVersion.set(registration.active ? registration.waiting : null);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  // An installed app may stay open for weeks, and browsers look for updates only when a page loads.
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < LOOK_EVERY_MS) return;
    looked = Date.now();
    registration.update().catch(() => {});
  });
}

/** Reloads into the new version. False if it cannot, because another tab has the app open. */
export function update(version: ServiceWorker): Promise<boolean> {
  version.onstatechange = () => version.state === "activated" && location.reload();
  const { port1, port2 } = new MessageChannel();
  version.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}
