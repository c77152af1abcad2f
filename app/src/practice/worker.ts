// Runs the engine off the page's thread, so that the page never freezes.

import init, { Tutor } from "../../../target/app/practice/engine.js";
import { gunzip } from "../unpack.js";
import type { Done, Job, Reply, Start } from "./protocol.js";

let course = "";
let ready: Promise<unknown> | undefined;
/** A tutor, and the progress that it stands at. */
let current: { tutor: Tutor; saved: string } | undefined;

function run({ request, lang, saved, link }: Job): Reply {
  // Another tab may have made progress, on another exercise.
  if (current?.saved !== saved) {
    current?.tutor.free();
    current = { tutor: new Tutor(course, saved), saved };
    if (link !== null) current.tutor.ask(JSON.stringify({ do: "open", link }), lang);
  }
  const reply: Reply = JSON.parse(current.tutor.ask(JSON.stringify(request), lang));
  current.saved = reply.standing.saved;
  return reply;
}

addEventListener("message", async ({ data }: MessageEvent<Start | Job>) => {
  if ("engine" in data) {
    course = data.course;
    ready = gunzip(data.engine).then((bytes) => init({ module_or_path: bytes }));
    return;
  }
  try {
    await ready;
    postMessage({ reply: run(data) } satisfies Done);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Done);
  }
});
