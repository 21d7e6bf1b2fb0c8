/**
 * What a player who knows no game taps next on the game screen, or null if nothing is left to tap.
 *
 * It runs in the page and uses nothing outside itself, so any driver can send it as text: `(${nextTap})(0.3)`.
 * Wait for `aria-busy` to clear between taps.
 *
 * @param {number} chance From 0 up to 1. It chooses among the values on offer.
 * @param {{ defaults?: boolean, rolls?: boolean }} [habits] Whether it takes defaults, and lets the app roll.
 * @returns {HTMLElement | null}
 */
export function nextTap(chance, { defaults = true, rolls = false } = {}) {
  const dock = document.querySelector("[data-question]");
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...(dock?.querySelectorAll(selector) ?? [])]);
  /** @param {HTMLElement[]} some */
  const anyOf = (some) => some[Math.floor(chance * some.length)];

  const [refusal] = all(".answer .refusal:not([data-read])");
  refusal?.setAttribute("data-read", "");
  const [clear] = all(".answer-clear");
  if (refusal && clear) return clear;

  const [large] = all(".answer-foot .primary:enabled");
  const [roll] = all(".answer-roll");
  if (roll && rolls) return roll;
  if (large && (defaults || clear) && (clear || !all(".answer .refusal").length)) return large;

  // An open list within something else is ended half of the time.
  const finish = all(".answer .finish:enabled").at(-1);
  const [group] = all(".answer :is(.pick-group, .pad):not([data-filled]):not([data-filled] *)");
  const [ok] = all(".answer .pad[data-filled]:not([data-ended]) .ok");
  if (ok) {
    ok.closest(".pad")?.setAttribute("data-ended", "");
    return ok;
  }
  if (finish && (!group || chance < 0.5)) return finish;
  if (group?.matches(".pad")) {
    const isWrong = group.querySelector("[aria-invalid=true]");
    const keys = group.querySelectorAll(isWrong ? ".pad-keys .key:not(.digit, .ok)" : ".digit");
    return anyOf(/** @type {HTMLElement[]} */ ([...keys])) ?? null;
  }
  const picks = /** @type {HTMLElement[]} */ ([...(group?.querySelectorAll(".pick:enabled") ?? [])]);
  return (
    anyOf(picks) ??
    all(".answer-other")[0] ??
    large ??
    anyOf(all(".answer .pick-group .pick:enabled, .answer-none")) ??
    null
  );
}
