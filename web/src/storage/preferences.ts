import { Store } from "../shell/store";

function read(key: string): object {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "{}");
    return typeof stored === "object" && stored !== null ? stored : {};
  } catch {
    return {};
  }
}

/** Small choices that outlast the visit and are known at once. Where storage is refused, they last for the visit. */
export function remembered<Value extends object>(name: string, defaults: Value): Store<Value> {
  const key = `automa-${name}`;
  const store = new Store<Value>({ ...defaults, ...read(key) });
  store.watch(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.value));
    } catch {
      // A lost preference is not worth a notice.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) store.set({ ...defaults, ...read(key) });
  });
  return store;
}

export const preferences = remembered("preferences", {
  language: "auto",
  theme: "auto",
  textSize: "normal",
  dismissed: [] as string[],
});
