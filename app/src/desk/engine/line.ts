// The page's end of the line to a worker, which takes one job at a time.

import { signal } from "@preact/signals";
import { one } from "../../sheet.js";
import { lang } from "../words.js";
import { blobsIn } from "../work/blobs.js";
import type { Failed, FromWorker, Jobs, Reading, Reply, ToWorker } from "./protocol.js";

/** The text of the worker's script, which bundle.mjs puts in. A page on a disk cannot load one. */
declare const WORKER: string;

export class Failure extends Error {
  readonly kind: Failed["kind"];

  constructor({ kind, message }: Failed) {
    super(message);
    this.kind = kind;
  }
}

export const isCancelled = (error: unknown): boolean => error instanceof Failure && error.kind === "cancelled";

export class Line {
  /** The job in hand, with the share of it that is done if that is known. */
  readonly running = signal<{ job: keyof Jobs; share: number | null } | null>(null);
  private worker: Worker | null = null;
  private last: Promise<unknown> = Promise.resolve();
  private finish: ((result: Reply<unknown> | { failure: Failed }) => void) | null = null;

  ask<J extends keyof Jobs>(job: J, given: Jobs[J][0], reading?: Reading): Promise<Reply<Jobs[J][1]>> {
    const request = JSON.stringify({ lang: lang.peek(), reading, request: { [job]: given } });
    const reply = this.last.then(() => this.run(job, { request, blobs: blobsIn(given) }));
    this.last = reply.catch(() => {});
    return reply as Promise<Reply<Jobs[J][1]>>;
  }

  /** The engine keeps nothing, so nothing is lost with its worker. */
  cancel(): void {
    this.finish?.({ failure: { kind: "cancelled", message: "" } });
  }

  /** Unpacks the engine now, so that the first job need not wait for that. */
  warmUp(): Worker {
    if (!this.worker) {
      this.worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
      this.worker.postMessage({ engine: one("#engine").textContent, brotli: one("#brotli").textContent } satisfies ToWorker);
    }
    return this.worker;
  }

  private async run(job: keyof Jobs, message: ToWorker): Promise<Reply<unknown>> {
    const worker = this.warmUp();
    this.running.value = { job, share: null };
    const result = await new Promise<Reply<unknown> | { failure: Failed }>((finish) => {
      this.finish = finish;
      worker.onerror = ({ message }) => finish({ failure: { kind: "crash", message: message ?? "" } });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("progress" in data) this.running.value = { job, share: data.progress < 1 ? data.progress : null };
        else finish(data);
      };
      worker.postMessage(message);
    });
    [this.finish, this.running.value] = [null, null];
    if (!("failure" in result)) return result;
    // WebAssembly that has stopped half way cannot be trusted with the next job.
    if (["crash", "cancelled"].includes(result.failure.kind)) {
      worker.terminate();
      this.worker = null;
    }
    throw new Failure(result.failure);
  }
}

/** For what follows a click, which must never wait behind anything long. */
export const quick = new Line();
/** For thumbnails, and for grading again after each decision. */
export const background = new Line();
/** For what is imported or downloaded. */
export const long = new Line();
