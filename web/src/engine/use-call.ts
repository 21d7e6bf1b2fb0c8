import prebuiltFiles from "virtual:prebuilt";
import { useEffect, useState } from "preact/hooks";
import { useLanguage } from "../i18n/i18n";
import { filesVersion } from "../library/library";
import { useStore } from "../shell/store";
import { type Arguments, type CallName, call, type Result } from "./engine";
import { requestKey } from "./request-key";

export interface Asked<Value> {
  /** While `pending`, this is the last result. */
  result: Value | undefined;
  error: unknown;
  pending: boolean;
}

const fetched = new Map<string, Promise<unknown>>();

/** The reply that the build got to this request, if it asked. */
function prebuilt(key: string): Promise<unknown> | undefined {
  const file = prebuiltFiles[key];
  if (file && !fetched.has(key)) {
    const reply = fetch(file).then((response) => response.json());
    fetched.set(
      key,
      reply.catch(() => void fetched.delete(key)),
    );
  }
  return fetched.get(key);
}

/**
 * A call that changes nothing, made again when its arguments or the user's files change. With null it waits.
 * The catalogue and the shipped games' plain set-up come at once, without the engine.
 */
export function useCall<Name extends CallName>(name: Name, args: Arguments<Name> | null): Asked<Result<Name>> {
  const key = args && requestKey(name, args);
  const wanted = `${key} ${useStore(filesVersion)} ${useLanguage()}`;
  const [got, setGot] = useState<{ result?: Result<Name>; error?: unknown; answers?: string }>({});

  useEffect(() => {
    if (!key || !args) return;
    let current = true;
    const ask = async () => ((await prebuilt(key)) as Result<Name> | undefined) ?? call(name, args);
    ask().then(
      (result) => current && setGot({ result, answers: wanted }),
      (error) =>
        current && setGot(({ result }) => ({ ...(result !== undefined && { result }), error, answers: wanted })),
    );
    return () => {
      current = false;
    };
  }, [wanted]);

  const pending = key !== null && got.answers !== wanted;
  return { result: got.result, error: pending ? undefined : got.error, pending };
}
