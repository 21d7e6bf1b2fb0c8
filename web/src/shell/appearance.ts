import { language } from "../i18n/i18n";
import { preferences } from "../storage/preferences";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function apply(): void {
  const { theme, textSize } = preferences.value;
  const root = document.documentElement;
  const dark = theme === "dark" || (theme !== "light" && prefersDark.matches);
  root.lang = language.value;
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.textSize = textSize;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

/** Keeps the page's language, theme and text size as the user and the browser want them. */
export function followAppearance(): void {
  apply();
  preferences.watch(apply);
  language.watch(apply);
  prefersDark.addEventListener("change", apply);
}
