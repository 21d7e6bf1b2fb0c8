/**
 * Takes a game for this tab, from any other that has it, and gives the function that lets it go.
 * Plain http has no Web Locks; there the revision check in storage alone keeps two tabs apart.
 */
export function takeLock(id: string, onLost: () => void): () => void {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks
    ?.request(`automa-game-${id}`, { steal: true }, () => held)
    .catch((problem) => problem.name === "AbortError" && onLost());
  return release;
}
