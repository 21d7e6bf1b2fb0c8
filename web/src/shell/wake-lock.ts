import { useEffect } from "preact/hooks";

/** Keeps the screen lit. Browsers drop the lock when the page is hidden, and Safari grants it only after a tap. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = () => {
      held = held.then((lock) =>
        lock && !lock.released ? lock : navigator.wakeLock.request("screen").catch(() => undefined),
      );
    };
    const occasions = ["visibilitychange", "click"];
    hold();
    for (const occasion of occasions) document.addEventListener(occasion, hold);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, hold);
      void held.then((lock) => lock?.release());
    };
  }, [wanted]);
}
