// Keeps the work in the browser's database, so that it outlives the tab.

import { effect, signal } from "@preact/signals";
import { createStore, entries, get, promisifyRequest } from "idb-keyval";
import { blobs, blobsIn, randomId } from "./blobs.js";
import { EMPTY, type Work, work } from "./work.js";

/** With `overtaken`, another tab has changed the work, and this one must not write over that. */
export const keeping = signal<"kept" | "writing" | "refused" | "overtaken">("kept");

const store = createStore("treemark", "work");
let kept = { work: EMPTY, revision: undefined as string | undefined, blobs: new Set<string>() };
let isWriting = false;

export async function restore(): Promise<void> {
  try {
    const all = new Map<IDBValidKey, unknown>(await entries(store));
    for (const [key, value] of all) if (value instanceof Blob) blobs.set(String(key), value);
    const found = (all.get("work") as Work | undefined) ?? EMPTY;
    kept = { work: found, revision: all.get("revision") as string | undefined, blobs: new Set(blobs.keys()) };
    work.value = found;
  } catch {
    keeping.value = "refused";
  }
  effect(() => {
    if (work.value !== kept.work) writeUntilKept();
  });
  addEventListener("focus", async () => {
    const revision = await get("revision", store).catch(() => kept.revision);
    if (!isWriting && revision !== kept.revision) keeping.value = "overtaken";
  });
  addEventListener("beforeunload", (event) => {
    if (work.peek() !== kept.work && keeping.peek() !== "overtaken") event.preventDefault();
  });
}

async function writeUntilKept(): Promise<void> {
  if (isWriting || keeping.peek() === "overtaken") return;
  isWriting = true;
  if (keeping.peek() === "kept") keeping.value = "writing";
  try {
    let isOurs = true;
    while (isOurs && work.peek() !== kept.work) isOurs = await write(work.peek());
    keeping.value = isOurs ? "kept" : "overtaken";
  } catch {
    keeping.value = "refused";
  }
  isWriting = false;
}

/** Says whether it was written, which it is not if another tab has written since this one did. */
function write(next: Work): Promise<boolean> {
  return store("readwrite", async (table) => {
    if ((await promisifyRequest(table.get("revision"))) !== kept.revision) return false;
    const [needed, revision] = [blobsIn(next), randomId()];
    for (const [id, blob] of needed) if (!kept.blobs.has(id)) table.put(blob, id);
    // A student's file leaves the browser when it leaves the work.
    for (const id of kept.blobs) if (!needed.has(id)) table.delete(id);
    table.put(next, "work");
    table.put(revision, "revision");
    await promisifyRequest(table.transaction);
    kept = { work: next, revision, blobs: new Set(needed.keys()) };
    return true;
  });
}

export async function wipe(): Promise<void> {
  // Nothing may be written after this, and the reload drops what is in memory.
  keeping.value = "overtaken";
  await store("readwrite", (table) => {
    table.clear();
    return promisifyRequest(table.transaction);
  }).catch(() => {});
  location.reload();
}
