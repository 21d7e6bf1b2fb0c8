// Python's memory as it is once the engine has been imported, kept on the device so that later starts skip all that.
// It is only ever a short cut: without room for it, or after any failure, the engine starts in the ordinary way.

import type { EngineFiles } from "./protocol";

const ROOM_NEEDED = 500e6;
const cacheName = (root: string) => `automa-snapshot ${root}`;

/** A snapshot fits only the very files that it was made from. */
const keyOf = (root: string, { runtime, standardLibrary, libraries, engine }: EngineFiles) =>
  `${root}snapshot?${[runtime, standardLibrary, libraries, engine].join("&")}`;

export async function readSnapshot(root: string, files: EngineFiles): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(keyOf(root, files), { cacheName: cacheName(root) }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** It must never take the room that saves need. */
export async function hasRoomForSnapshot(): Promise<boolean> {
  try {
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    return quota - usage > ROOM_NEEDED;
  } catch {
    return false;
  }
}

export async function keepSnapshot(root: string, files: EngineFiles, make: () => Uint8Array): Promise<void> {
  try {
    const snapshot = new Response(make() as Uint8Array<ArrayBuffer>);
    await dropSnapshot(root);
    await (await caches.open(cacheName(root))).put(keyOf(root, files), snapshot);
  } catch (problem) {
    console.warn("The engine will take longer to start.", problem);
  }
}

export async function dropSnapshot(root: string): Promise<void> {
  try {
    await caches.delete(cacheName(root));
  } catch {
    // Where there are no caches, there is no snapshot either.
  }
}
