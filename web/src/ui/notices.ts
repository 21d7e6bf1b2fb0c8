import { Store } from "../shell/store";

export type Tone = "info" | "warning" | "danger";

interface Toast {
  text: string;
  /** It replaces the one that has the same id. */
  id?: string;
  tone?: Tone;
  action?: { label: string; run(): void };
  /** Until it is closed. */
  stays?: boolean;
}

const SHOWN_MS = 5000;
const READING_MS_A_LETTER = 50;
export const toasts = new Store<(Toast & { id: string })[]>([]);

/** The open sheets. All else is out of reach behind the last of them, so that one shows the toasts. */
export const layers = new Store<object[]>([]);

export function dismiss(id: string): void {
  toasts.set(toasts.value.filter((toast) => toast.id !== id));
}

export function notify(wanted: Toast): void {
  const toast = { id: wanted.text, ...wanted };
  toasts.set([...toasts.value.filter(({ id }) => id !== toast.id), toast]);
  if (toast.stays) return;
  setTimeout(
    () => toasts.value.includes(toast) && dismiss(toast.id),
    SHOWN_MS + READING_MS_A_LETTER * toast.text.length,
  );
}
