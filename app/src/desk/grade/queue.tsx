// One case at a time, of all that need a person. Each can be settled without the mouse.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Case, Overview } from "../engine/protocol.js";
import { Button } from "../ui/controls.js";
import { Prose, Remedies } from "../ui/message.js";
import { count, t } from "../words.js";
import { canUndo, inHand, isDoubted, isUpheld, keyOf, undoDecision } from "./decisions.js";
import { isCurrent, overview, settled } from "./grading.js";
import { Doubt, Late, Mark } from "./marks.js";
import { Which, WhichExercise, Whose } from "./owners.js";

export interface CaseProps {
  item: Case;
  overview: Overview;
}

const BODIES: Record<Case["kind"], (props: CaseProps) => JSX.Element> = {
  whose: Whose,
  which: Which,
  exercise: WhichExercise,
  score: Mark,
  reply: Mark,
  late: Late,
  doubt: Doubt,
};

const isOpen = (item: Case): boolean => !isUpheld(item) && !settled.value.includes(keyOf(item));

export const openCases = computed(() => overview.value?.queue.filter(isOpen) ?? []);

const isAboutFiles = ({ kind }: Case): boolean => ["whose", "which", "exercise"].includes(kind);

function titleOf({ kind, exercises, part, papers }: Case): string {
  const [exercise] = exercises;
  return {
    whose: papers.length > 1 ? t("Whose is each of these?", "这几份分别是谁的？") : t("Whose is this?", "这是谁的？"),
    which: t("Which of these counts?", "以哪一份为准？"),
    exercise: t("Which exercise does this answer?", "这是哪道题的答案？"),
    score: t(`Score ${exercise} by hand`, `人工批改 ${exercise}`),
    reply: t(`Mark ${exercise} ${part}`, `批改 ${exercise} ${part}`),
    late: t("How late was this work?", "迟交了几天？"),
    doubt: t(`Can the score of ${exercise} stand?`, `${exercise} 的分数是否保留？`),
  }[kind];
}

/** A button that shows a key is pressed by that key, unless the key is text where the focus is. */
function pressByKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // Under a Chinese input method, and for digits on a French keyboard, only the code tells the key.
  const name = /^\w$/.test(event.key) ? event.key.toUpperCase() : /^(?:Key|Digit)(\w)$/.exec(event.code)?.[1];
  const isText = target.closest("input, textarea, select, .sheet") && !(target.matches("[inputmode=decimal]") && /[A-Z]/.test(name ?? ""));
  if (!name || isText || event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  const button = document.querySelector<HTMLElement>(`#queue [data-key="${name}"]`);
  if (!button) {
    // A score can be typed wherever the focus has gone.
    if (/\d/.test(name)) document.getElementById("amount")?.focus();
    return;
  }
  event.preventDefault();
  button.click();
}

export function Queue({ overview, onDone }: { overview: Overview; onDone: () => void }): JSX.Element {
  useLayoutEffect(() => {
    addEventListener("keydown", pressByKey);
    return () => {
      removeEventListener("keydown", pressByKey);
      // New files or a new roster may put cases before the one that was in hand.
      inHand.value = null;
    };
  }, []);
  const open = openCases.value;
  // After a case is settled comes the one that followed it.
  const last = overview.queue.findIndex((each) => keyOf(each) === inHand.value);
  const item = overview.queue.slice(Math.max(last, 0)).find((each) => open.includes(each)) ?? open[0];
  // Whose a file is decides what else there is to ask.
  const waits =
    !isCurrent.value && (!item || (!isAboutFiles(item) && overview.queue.some((each) => isAboutFiles(each) && !open.includes(each))));
  const shown = item && !waits ? keyOf(item) : null;
  const isCaughtUp = isCurrent.value;
  useLayoutEffect(() => {
    // A case that was undone comes back with the next grading.
    if (shown && (isCaughtUp || last >= 0)) inHand.value = shown;
  }, [shown, isCaughtUp, last]);
  const undo = (
    <Button id="undo-decision" shortcut="U" isOff={!canUndo()} onClick={undoDecision}>
      {t("Undo", "撤销")}
    </Button>
  );
  if (waits)
    return (
      <p id="queue" class="quiet">
        {t("Grading again…", "正在重新批改…")}
      </p>
    );
  if (!item) {
    const graded = overview.students.filter(({ total }) => total !== null).length;
    const noted = overview.students.filter((each) => isDoubted(each, overview.queue)).length;
    return (
      <div id="queue" class="drop finished">
        <h3>{t("Nothing needs you", "没有需要处理的事项")}</h3>
        <p class="quiet">
          {t(
            `${graded} of ${count(overview.students.length, "student", "")} have a total.`,
            `${overview.students.length} 位学生中，${graded} 位已有总分。`,
          )}
          {noted > 0 && t(` Totals with a note that is worth a look: ${noted}.`, `其中 ${noted} 位有值得复核的备注。`)}
        </p>
        <div class="buttons">
          {canUndo() && undo}
          <Button id="to-scores" look="main" shortcut="D" onClick={onDone}>
            {t("See and download the scores →", "查看并下载成绩 →")}
          </Button>
        </div>
      </div>
    );
  }
  const [Body, place] = [BODIES[item.kind], open.indexOf(item)];
  const step = (by: number): void => {
    inHand.value = keyOf(open.at((place + by) % open.length) ?? item);
  };
  return (
    <section id="queue" class="card" data-kind={item.kind} data-student={item.student}>
      <div class="toolbar">
        <div>
          <h2>{titleOf(item)}</h2>
          <p id="who">{[item.student, item.name].join(" ").trim()}</p>
        </div>
        <span class="gap" />
        <span class="quiet">{t(`${place + 1} of ${open.length}`, `第 ${place + 1} 项，共 ${open.length} 项`)}</span>
        {undo}
        <Button shortcut="B" isOff={open.length === 1} onClick={() => step(-1)}>
          {t("Back", "上一项")}
        </Button>
        <Button id="skip" shortcut="S" isOff={open.length === 1} onClick={() => step(1)}>
          {t("Skip", "跳过")}
        </Button>
      </div>
      {item.why && (
        <p id="why">
          <Prose text={item.why.replaceAll("\n", " ")} />
        </p>
      )}
      <Remedies message={item.why} />
      <Body key={shown} item={item} overview={overview} />
    </section>
  );
}
