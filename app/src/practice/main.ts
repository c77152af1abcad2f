// Puts the practice page together: the exercise in hand, and the three ways to work on it.

import { all, ask, on, one } from "../sheet.js";
import { Answering } from "./answering.js";
import { toggleFit } from "./figure.js";
import { codeIn, offerLinks, setAddress } from "./link.js";
import { put } from "../markup.js";
import { NOTHING } from "./memory.js";
import type { Lang, Opened, Setup } from "./protocol.js";
import { attempt, Sitting } from "./sitting.js";
import { Solution } from "./solution.js";
import { showStanding } from "./standing.js";
import { Stepping } from "./stepping.js";

const setup: Setup = JSON.parse(one("#setup").textContent);
const sitting = new Sitting(setup, showStanding);
const [answering, stepping, solution] = [new Answering(sitting), new Stepping(sitting), new Solution(sitting)];
let panel = "answer";

async function showPanel(id: string): Promise<void> {
  panel = id;
  solution.pause();
  for (const tab of all<HTMLButtonElement>("#panels button")) {
    tab.setAttribute("aria-pressed", String(tab.value === id));
    one(`#${tab.value}`).hidden = tab.value !== id;
  }
  if (id === "steps") await stepping.open();
  if (id === "solution") await solution.open();
}

function showHeading({ heading, remark, has_steps, task }: Opened): void {
  put(one("#heading"), heading);
  put(one("#remark"), remark);
  put(one("#task"), task);
  one("#panels [value=steps]").hidden = !has_steps;
}

/** `isFromAddress` says that the browser has already moved to this exercise. */
async function show(opened: Opened, isFromAddress = false): Promise<void> {
  const isFirst = one("#page").hidden;
  one("#page").hidden = false;
  one("#loading").hidden = true;
  showHeading(opened);
  await showPanel("answer");
  answering.open(opened.form);
  solution.rewind();
  setAddress(sitting.link ?? "", !isFromAddress);
  if (isFirst) return;
  one("#heading").focus({ preventScroll: true });
  scrollTo(0, 0);
}

const open = (link: string | null): Promise<void> => attempt(async () => show(await sitting.ask({ do: "open", link })));
const openAddress = (): Promise<void> => attempt(async () => show(await sitting.ask({ do: "open", link: codeIn(location.hash) }), true));

async function next(): Promise<void> {
  if (panel === "answer" && answering.isHalfDone() && !(await ask("leaving"))) return;
  await attempt(async () => show(await sitting.ask({ do: "next", seed: Math.floor(Math.random() * 2 ** 24) })));
}

async function translate(): Promise<void> {
  const [lang, last]: [Lang, string] = [document.documentElement.lang === "en" ? "zh" : "en", panel];
  document.documentElement.lang = lang;
  sitting.keep({ lang });
  const opened = await sitting.ask({ do: "open", link: null });
  showHeading(opened);
  // A hidden figure cannot be measured.
  await showPanel("answer");
  await answering.translate(opened.form);
  await showPanel(last);
}

async function clear(): Promise<void> {
  if (!(await ask("clearing"))) return;
  sitting.keep(NOTHING);
  sitting.link = null;
  await open(null);
}

document.documentElement.lang = sitting.lang;
put(one("h1"), setup.title);
document.title = one("h1").textContent;
on<HTMLButtonElement>(document, "#panels button", "click", ({ value }) => attempt(() => showPanel(value)));
on(document, ".go-on", "click", next);
on(document, "#language", "click", () => attempt(translate));
on(document, "#clear", "click", clear);
on(document, ".to-progress", "click", () => {
  one("aside").focus({ preventScroll: true });
  one("aside").scrollIntoView();
});
for (const root of all("#marked, #steps, #solution")) on(root, ".fit", "click", () => toggleFit(root));
on(document, "#topics", "click", (_, { target }) => {
  const button = (target as Element).closest("button");
  if (button) open(button.value);
});
addEventListener("hashchange", openAddress);
offerLinks(!setup.is_scorm && location.protocol.startsWith("http"), open);
openAddress();
