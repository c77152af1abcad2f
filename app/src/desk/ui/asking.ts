// What the page tells the instructor, and what it asks of them.

import { signal } from "@preact/signals";
import { Failure, isCancelled } from "../engine/line.js";
import { t } from "../words.js";

export interface Notice {
  tone: "done" | "warning" | "error";
  lines: string[];
  action?: { label: string; act: () => void };
}

/** A notice that needs nothing done goes after so many milliseconds. */
const SHOWN = 6000;

export const notices = signal<Notice[]>([]);
export const question = signal<{
  title: string;
  text: string;
  answers: string[];
  isGrave: boolean;
  give: (answer: number | null) => void;
} | null>(null);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((each) => each !== notice);
}

export function tell(notice: Notice): void {
  const isRepeat = (old: Notice): boolean => old.tone === "done" || old.lines.join() === notice.lines.join();
  notices.value = [...notices.peek().filter((old) => !isRepeat(old)), notice];
  if (notice.tone === "done") setTimeout(() => dismiss(notice), SHOWN);
}

export function explain(error: unknown): string {
  if (error instanceof Failure && error.kind === "crash") {
    return t(
      `That did not work, perhaps because it is too large for a browser. Your work is kept. (${error.message})`,
      `操作没有成功，可能是规模超出了浏览器的能力。你的工作仍然保留。（${error.message}）`,
    );
  }
  return error instanceof Error ? error.message : String(error);
}

/** Runs `job`, and says why if it fails. */
export async function attempt(job: () => Promise<unknown>): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (!isCancelled(error)) tell({ tone: "error", lines: [explain(error)] });
  }
}

/** Gives the place of the answer that is chosen, or null. */
export async function choose(title: string, text: string, answers: string[], isGrave = false): Promise<number | null> {
  const answer = await new Promise<number | null>((give) => {
    question.value = { title, text, answers, isGrave, give };
  });
  question.value = null;
  return answer;
}

export const confirm = async (text: string, yes: string): Promise<boolean> =>
  (await choose(t("Are you sure?", "确定吗？"), text, [yes], true)) === 0;
