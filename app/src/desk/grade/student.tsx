// One student's page, beside what the instructor can decide about them: an appeal, an extension, an excuse.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Standing } from "../engine/protocol.js";
import { Button, Menu, Tick } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { points, t } from "../words.js";
import type { Homework } from "../work/work.js";
import { DecisionRows } from "./decision_list.js";
import { decide, takeBack } from "./decisions.js";
import { Frame } from "./frame.js";
import { NumberForm } from "./number_form.js";
import { OwnSheet } from "./sheet.js";

/** It stands among the exercises' ids, none of which is empty. */
const LATENESS = "";

export function StudentDialog({
  own,
  overview,
  student: standing,
  onClose,
}: {
  own: Homework;
  overview: Overview;
  student: Standing;
  onClose: () => void;
}): JSX.Element {
  const { student, name } = standing;
  const [subject, setSubject] = useState(overview.exercises[0]?.id ?? LATENESS);
  const [isCopying, setCopying] = useState(false);
  const exercise = overview.exercises.find(({ id }) => id === subject);
  const text = standing.answers[overview.exercises.findIndex(({ id }) => id === subject)];
  const subjects = overview.exercises.map(({ id }): [string, string] => [id, t(`The score of ${id}`, `${id} 的得分`)]);
  const rows = own.decisions.filter((row) => row.student === student);
  const excuse = rows.find((row) => row.excused);
  function saveCopy(transcript: string): void {
    decide([{ student, exercise: subject, transcript, text }]);
    // A paper is copied from its first exercise to its last.
    const place = overview.exercises.findIndex(({ id }) => id === subject);
    const next = overview.exercises.find((_, other) => other > place && standing.scores[other] === null);
    if (next) setSubject(next.id);
    else setCopying(false);
  }
  return (
    <Dialog isWide title={`${student} ${name}${isCopying ? `: ${subject}` : ""}`} onClose={onClose}>
      {isCopying ? (
        <OwnSheet key={subject} student={student} exercise={subject} onSave={saveCopy} onLeave={() => setCopying(false)} />
      ) : (
        <div class="two uneven">
          <Frame want={{ page: student }} title={t("The student's page", "学生的批改页面")} />
          <div class="steps-apart">
            <Menu
              id="subject"
              label={t("Change", "修改")}
              value={subject}
              options={own.late ? [...subjects, [LATENESS, t("The days late", "迟交天数")]] : subjects}
              onChoose={setSubject}
            />
            <NumberForm
              key={`${subject} ${own.decisions.length}`}
              label={
                exercise ? t(`Points, out of ${points(exercise.max)}`, `得分（满分 ${points(exercise.max)}）`) : t("Days late", "迟交天数")
              }
              most={exercise?.max}
              takesFocus={false}
              onGive={(number, reason) =>
                decide([
                  exercise
                    ? { student, exercise: subject, score: number, max_score: exercise.max, reason, text }
                    : { student, late_days: number, reason },
                ])
              }
            >
              {exercise && <Button onClick={() => setCopying(true)}>{t("Click an answer in", "点击录入答案")}</Button>}
            </NumberForm>
            <Tick
              id="excused"
              isOn={excuse !== undefined}
              onTick={() => (excuse ? takeBack(excuse) : decide([{ student, excused: true }]))}
            >
              {t("Excused from this homework", "准予免交")}
            </Tick>
            {rows.length > 0 && <DecisionRows own={own} rows={rows} />}
          </div>
        </div>
      )}
    </Dialog>
  );
}
