const DOUBLE_TAP_MS = 350;
let lastTap: { x: number; y: number; time: number } | undefined;

const takesLines = (target: unknown) =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);

export function watchTaps(): void {
  const remember = (event: MouseEvent) => {
    const byKeyboard = event.detail === 0;
    lastTap = byKeyboard ? undefined : { x: event.clientX, y: event.clientY, time: performance.now() };
  };
  addEventListener("click", remember, true);
  // A held Enter would answer one question after another.
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter" && !takesLines(event.target)) event.preventDefault();
    },
    true,
  );
}

/**
 * The engine answers sooner than a finger bounces, so the second half of a double tap would land on the next question.
 * This covers the spot that was just tapped for a moment. Taps elsewhere go through.
 */
export function shieldLastTap(): void {
  const tap = lastTap;
  lastTap = undefined;
  if (!tap || performance.now() - tap.time > DOUBLE_TAP_MS) return;
  for (const layer of [document.body, ...document.querySelectorAll("dialog[open]")]) {
    const shield = layer.appendChild(document.createElement("div"));
    shield.className = "tap-shield";
    shield.style.left = `${tap.x}px`;
    shield.style.top = `${tap.y}px`;
    shield.onmousedown = (event) => event.preventDefault();
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  }
}
