// What the engine says of each exercise, worked out one at a time as the screens ask for it.

import { signal } from "@preact/signals";
import { background, isCancelled } from "../engine/line.js";
import type { Card, Text } from "../engine/protocol.js";
import { explain } from "../ui/asking.js";
import { lang, t } from "../words.js";

/** The screens hear of new cards once in so many milliseconds. */
const PULSE = 120;

const known = { en: new WeakMap<Text, Card>(), zh: new WeakMap<Text, Card>() };
const wanted = new Set<Text>();
const arrivals = signal(0);
let isWorking = false;

/** There is none yet the first time, and whoever asked is drawn again when there is. */
export function cardOf(file: Text): Card | undefined {
  const [card] = [known[lang.value].get(file), arrivals.value];
  if (!card) {
    wanted.add(file);
    if (!isWorking) workThrough();
  }
  return card;
}

async function workThrough(): Promise<void> {
  isWorking = true;
  let told = performance.now();
  for (const file of wanted) {
    const cards = known[lang.peek()];
    cards.set(file, await background.ask("card", { file }).then(({ value }) => value, failed));
    wanted.delete(file);
    if (wanted.size > 0 && performance.now() - told < PULSE) continue;
    told = performance.now();
    arrivals.value++;
  }
  isWorking = false;
}

function failed(error: unknown): Card {
  const message = isCancelled(error) ? t("It was not looked at.", "未检查。") : explain(error);
  const problems: Card["problems"] = [{ line: 1, column: 1, severity: "warning", code: "", gist: null, message, hint: null }];
  return { problems, kind: "", search: "", title: null, tags: [], nodes: 0, points: 0, figure: null, reveals: null, can_vary: false };
}
