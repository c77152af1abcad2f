// The bytes of every file that the page holds. The work refers to them by id.

import type { Upload } from "../engine/protocol.js";

export const blobs = new Map<string, Blob>();

export const randomId = (): string => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export function hold(name: string, bytes: Blob | string): Upload {
  const blob = randomId();
  blobs.set(blob, typeof bytes === "string" ? new Blob([bytes]) : bytes);
  return { name, blob };
}

/** A browser cannot read a file that has moved or changed on the disk, so what must last is copied. */
export async function holdCopy(name: string, file: Blob): Promise<Upload> {
  return hold(name, await new Response(file.stream()).blob());
}

/** Every upload anywhere in `value`. */
function uploadsIn(value: unknown): Upload[] {
  if (typeof value !== "object" || value === null) return [];
  return "blob" in value ? [value as Upload] : Object.values(value).flatMap(uploadsIn);
}

export function blobsIn(value: unknown): Map<string, Blob> {
  const found = new Map<string, Blob>();
  for (const { blob } of uploadsIn(value)) {
    const bytes = blobs.get(blob);
    if (bytes) found.set(blob, bytes);
  }
  return found;
}
