// The instructor's decisions. They are the rows of the table that `--adjust` reads.

import { batch, signal } from "@preact/signals";
import type { Case, Decided, Standing } from "../engine/protocol.js";
import { points, t } from "../words.js";
import { changeHomework, type Homework, homework } from "../work/work.js";
import { settled } from "./grading.js";

/** Messages name a decision by this table, and by its row under the header. */
export const OWN_TABLE = "decisions.xlsx";
export const FIRST_ROW = 2;

/** The row of the decision made here that `message` is about, if it is about one. */
export function rowNamedIn(message: string): number | null {
  const [, table, row] = /^(.+?): (?:row|第) (\d+)/.exec(message) ?? [];
  return table === OWN_TABLE ? Number(row) : null;
}

export function describe({ student, exercise = "", part = "", score, max_score = 0, late_days, answer, transcript }: Decided): string {
  if (score !== undefined) return `${exercise}${part}: ${points(score)} / ${points(max_score)}`;
  if (transcript) return t(`${exercise}: copied in`, `${exercise}：已录入答案`);
  if (late_days !== undefined) return t(`Days late: ${late_days}`, `迟交 ${late_days} 天`);
  if (!answer) return t("Excused", "免交");
  if (!student) return t(`${answer} is left out`, `忽略 ${answer}`);
  return exercise ? t(`${exercise}: ${answer} counts`, `${exercise}：以 ${answer} 为准`) : t(`${answer} is theirs`, `${answer} 属于该生`);
}

export const keyOf = ({ kind, student, exercises, part, papers }: Case): string =>
  JSON.stringify([kind, student, exercises, part, papers.map(({ source }) => source)]);

/** A score is let stand for one reason and one answer, and is asked about again if either changes. */
const groundsOf = (item: Case): string => JSON.stringify([keyOf(item), item.why, item.text, item.papers]);

type Rulings = Pick<Homework, "decisions" | "heard" | "upheld">;

/** The key of the case that is shown, if it is still open. */
export const inHand = signal<string | null>(null);
const steps = signal<{ homework: string; before: Rulings; settles: string | null }[]>([]);

const has = (row: Decided, field: keyof Decided): boolean => row[field] !== undefined;

/** Two rows that decide one thing would stop the grading, so the later takes the place of the earlier. */
function replaces(row: Decided, old: Decided): boolean {
  if (has(row, "answer")) return row.answer === old.answer && (!row.exercise || !old.exercise || row.exercise === old.exercise);
  if (row.student !== old.student || row.exercise !== old.exercise || has(old, "answer")) return false;
  if (has(row, "transcript")) return has(old, "transcript") || (has(old, "score") && !old.part);
  if (has(row, "score")) return has(old, "score") && row.part === old.part;
  return (has(row, "late_days") && has(old, "late_days")) || (has(row, "excused") && has(old, "excused"));
}

function rule(changes: Partial<Rulings>, settles: string | null): void {
  const now = homework.peek();
  if (!now) return;
  batch(() => {
    steps.value = [
      ...steps.peek(),
      { homework: now.key, before: { decisions: now.decisions, heard: now.heard, upheld: now.upheld }, settles },
    ];
    // Only other decisions lead to another grading, which is what ends the wait.
    const isNew = JSON.stringify(changes.decisions ?? now.decisions) !== JSON.stringify(now.decisions);
    if (settles && isNew) settled.value = [...settled.peek(), settles];
    changeHomework(changes);
  });
}

/** `rivals` are choices that no longer hold, though nothing takes their place. */
export function decide(rows: Decided[], settles: Case | null = null, rivals: Decided[] = []): void {
  const kept = homework.peek()?.decisions.filter((old) => ![...rows, ...rivals].some((row) => replaces(row, old))) ?? [];
  rule({ decisions: [...kept, ...rows] }, settles && keyOf(settles));
}

export function takeBack(...rows: Decided[]): void {
  rule({ decisions: homework.peek()?.decisions.filter((old) => !rows.includes(old)) ?? [] }, null);
}

/** Of the rows that a colleague has `offered`, some are `taken`. One undo takes all of it back. */
export function adopt(offered: Decided[], taken: Decided[], dropped: Decided[]): void {
  const { decisions = [], heard = [] } = homework.peek() ?? {};
  rule({ decisions: [...decisions.filter((row) => !dropped.includes(row)), ...taken], heard: [...heard, ...offered] }, null);
}

/** What was decided on an earlier answer then holds for this one. */
export function uphold(item: Case): void {
  const { decisions = [], upheld = [] } = homework.peek() ?? {};
  const isStale = (row: Decided): boolean =>
    row.student === item.student && row.exercise === item.exercises[0] && !row.part && has(row, "text") && row.text !== item.text;
  const renewed = decisions.map((row) => (isStale(row) ? { ...row, text: item.text ?? "" } : row));
  rule(decisions.some(isStale) ? { decisions: renewed } : { upheld: [...upheld, groundsOf(item)] }, keyOf(item));
}

export const isUpheld = (item: Case): boolean => item.kind === "doubt" && (homework.value?.upheld.includes(groundsOf(item)) ?? false);

/** Whether there is a note on their scores that the instructor has not yet let stand. */
export function isDoubted({ student, doubts }: Standing, queue: Case[]): boolean {
  const upheld = queue.filter((item) => item.student === student && isUpheld(item));
  return doubts.some((note) => !upheld.some(({ exercises }) => note.startsWith(`${exercises[0]}: `)));
}

export const canUndo = (): boolean => steps.value.some((step) => step.homework === homework.value?.key);

export function undoDecision(): void {
  const step = steps.peek().findLast((each) => each.homework === homework.peek()?.key);
  if (!step) return;
  batch(() => {
    steps.value = steps.peek().filter((each) => each !== step);
    settled.value = settled.peek().filter((key) => key !== step.settles);
    inHand.value = step.settles;
    changeHomework(step.before);
  });
}
