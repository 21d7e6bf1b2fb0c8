let asked = false;

/** Asks the browser not to clear the site's storage when space runs short. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
