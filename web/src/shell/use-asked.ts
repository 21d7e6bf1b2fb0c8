import { useEffect, useState } from "preact/hooks";
import { reportError } from "./error-text";

export interface Asked<Value> {
  /** While `pending`, and after an error, this is the last result. */
  result: Value | undefined;
  error: unknown;
  pending: boolean;
}

/** Asks again whenever the `key` changes, and drops an answer that comes too late. With null it waits. */
export function useAsked<Value>(key: string | null, ask: () => Promise<Value>): Asked<Value> {
  const [got, setGot] = useState<{ result?: Value | undefined; error?: unknown; key?: string }>({});
  useEffect(() => {
    if (key === null) return;
    let isWanted = true;
    ask().then(
      (result) => isWanted && setGot({ result, key }),
      (error) => isWanted && setGot(({ result }) => ({ result, error, key })),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  const pending = key !== null && got.key !== key;
  return { result: got.result, error: pending ? undefined : got.error, pending };
}

/** A part of the app that the first screen does without. It is fetched once it is `wanted`. */
export function useLoaded<Part>(load: () => Promise<Part>, wanted = true): Part | undefined {
  return useAsked(wanted ? "" : null, () => load().catch((error) => void reportError(error))).result;
}
