import prebuiltFiles from "virtual:prebuilt";
import { useLanguage } from "../i18n/i18n";
import { filesVersion } from "../library/library";
import { useStore } from "../shell/store";
import { type Asked, useAsked } from "../shell/use-asked";
import { type Arguments, type CallName, call, type Result } from "./engine";
import { requestKey } from "./request-key";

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
  const circumstances = `${useStore(filesVersion)} ${useLanguage()}`;
  const ask = async () => (await prebuilt(key ?? "")) ?? call(name, args as Arguments<Name>);
  return useAsked(key && key + circumstances, ask) as Asked<Result<Name>>;
}
