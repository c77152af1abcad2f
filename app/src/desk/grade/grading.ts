// Grades the homework in hand again whenever anything that goes into it changes.

import { batch, computed, effect, signal } from "@preact/signals";
import { background, isCancelled, type Line } from "../engine/line.js";
import type { Class, Download, Overview, Reply, Result } from "../engine/protocol.js";
import { explain } from "../ui/asking.js";
import { type Lang, lang, t } from "../words.js";
import { type Homework, homework, work } from "../work/work.js";

function classOf(own: Homework | null, language: Lang): Class | null {
  if (!own?.set || own.answers.length + own.tables.length === 0) return null;
  const { set, gradingRoster, roster, answers, tables, decisions, missingIsZero } = own;
  return { set: set.zip, roster: gradingRoster ?? roster, answers, tables, decisions, missing_is_zero: missingIsZero, lang: language };
}

/** All that the results depend on. */
const basis = computed(() => JSON.stringify([classOf(homework.value, lang.value), homework.value?.reading]));
const last = signal<{ key: string; basis: string; overview: Overview | null; failure: string | null } | null>(null);
const own = computed(() => (last.value?.key === homework.value?.key && classOf(homework.value, "en") ? last.value : null));
let isGrading = false;

/** It may be a decision or two behind. */
export const overview = computed(() => own.value?.overview ?? null);
export const isCurrent = computed(() => own.value?.basis === basis.value);
export const failure = computed(() => (isCurrent.value ? (own.value?.failure ?? null) : null));
/** The cases that were settled after the grading that `overview` is from. */
export const settled = signal<string[]>([]);

export async function gradeUntilCurrent(): Promise<void> {
  if (isGrading) return;
  isGrading = true;
  do {
    const [now, asked, known] = [homework.peek(), basis.peek(), settled.peek()];
    const given = classOf(now, lang.peek());
    if (!now || !given) break;
    const result = await background.ask("grade", given, now.reading).then(
      ({ value }) => ({ overview: value, failure: null }),
      (error) => ({ overview: null, failure: isCancelled(error) ? t("Grading was stopped.", "批改已停止。") : explain(error) }),
    );
    batch(() => {
      last.value = { key: now.key, basis: asked, ...result };
      settled.value = settled.peek().filter((key) => !known.includes(key));
    });
  } while (!isCurrent.peek());
  isGrading = false;
}

effect(() => {
  // Reading the basis makes each change grade again.
  const [isBehind] = [!isCurrent.value, basis.value];
  if (isBehind && work.value.screen === "grade") gradeUntilCurrent();
});

/** It is worked out afresh, so it has every decision. What students get is in their language. */
export async function result(line: Line, want: Result): Promise<Reply<Download> | null> {
  const now = homework.peek();
  const given = classOf(now, want === "report" || !now ? lang.peek() : now.lang);
  return given && line.ask("result", { class: given, want }, now?.reading);
}
