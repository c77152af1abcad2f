// Runs the engine off the page's thread, and lends it the page's files.

import { decompress, initSync } from "brotli-dec-wasm/web";
import init, { run } from "../../../../target/app/instructor/engine.js";
import { fromBase64, gunzip } from "../../unpack.js";
import type { FromWorker, Start, ToWorker } from "./protocol.js";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The page hears of progress once in so many milliseconds. */
const PULSE = 100;

const send = (message: FromWorker): void => postMessage(message);
let blobs = new Map<string, Blob>();
let ready: Promise<unknown> | undefined;
let lastPulse = 0;

// crates/engine/src/instructor.rs calls these.
const host = {
  size: (blob: string): number => blobs.get(blob)?.size ?? 0,
  read(blob: string, start: number, length: number): Uint8Array {
    const piece = blobs.get(blob)?.slice(start, start + length);
    if (!piece) throw new Error("no such file");
    return piece.size === 0 ? new Uint8Array() : new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece));
  },
  progress(done: number, total: number): void {
    if (done < total && performance.now() - lastPulse < PULSE) return;
    lastPulse = performance.now();
    send({ progress: done / total });
  },
};
Object.assign(globalThis, { host });

/** With gzip, which is all that every browser can unpack, the file would be past its 8 MB. */
async function start({ engine, brotli }: Start): Promise<void> {
  initSync({ module: await gunzip(brotli) });
  await init({ module_or_path: decompress(fromBase64(engine)) });
}

function answer(request: string): FromWorker {
  const done = run(request);
  const reply = JSON.parse(done.json);
  const file = (name: string): File => new File([done.next_file() as Uint8Array<ArrayBuffer>], name);
  const message = reply.failure ? reply : { value: reply.value, files: reply.files.map(file) };
  done.free();
  return message;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("engine" in data) {
    ready = start(data);
    return;
  }
  try {
    await ready;
    blobs = data.blobs;
    send(answer(data.request));
  } catch (error) {
    send({ failure: { kind: "crash", message: String(error) } });
  }
});
