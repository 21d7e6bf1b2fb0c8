import { Store } from "../shell/store";

/** A count of changes to one kind of stored thing, made in this tab or another. */
export function changeCounter(topic: string, inOtherTab = () => {}) {
  const version = new Store(0);
  const channel = new BroadcastChannel(`automa-${topic}`);
  const count = () => version.set(version.value + 1);
  channel.onmessage = () => {
    inOtherTab();
    count();
  };
  const announce = () => {
    channel.postMessage(null);
    count();
  };
  return { version, announce };
}
