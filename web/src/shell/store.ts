import { useLayoutEffect, useState } from "preact/hooks";

/** A value that screens can watch with `useStore`. */
export class Store<Value> {
  #value: Value;
  readonly #watchers = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const watcher of [...this.#watchers]) watcher();
  }

  update(change: Partial<Value>): void {
    this.set({ ...this.#value, ...change });
  }

  /** Gives the function that stops the watching. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useState({});
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw({});
    return store.watch(() => redraw({}));
  }, [store]);
  return drawn;
}
