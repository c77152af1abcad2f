// The cases that take a number: a score, or the days late.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/controls.js";
import { points, t } from "../words.js";
import { homework } from "../work/work.js";
import { decide, takeBack, uphold } from "./decisions.js";
import { Mending } from "./mending.js";
import { NumberForm } from "./number_form.js";
import { OwnKey } from "./own.js";
import { PaperView } from "./paper.js";
import type { CaseProps } from "./queue.js";
import { OwnSheet } from "./sheet.js";

/** Whose answers are being clicked in. One photo usually has all their exercises. */
const copying = signal<string | null>(null);

/** What the table of a paper exam has for a question that was not typed in. */
const ON_PAPER = "See the paper.";

export function Mark({ item }: CaseProps): JSX.Element {
  const { student, draft, version, papers, rest } = item;
  const [exercise = "", max, text] = [item.exercises[0], item.max ?? 0, item.text ?? ""];
  const [isMending, setMending] = useState(false);
  const give = (score: number, reason = ""): void =>
    decide([{ student, exercise, part: item.part || undefined, score, max_score: max, reason, text }], item);
  const onSave = (transcript: string): void => decide([{ student, exercise, transcript, text }], item);
  const isCopying = item.kind === "score" && copying.value === student;
  // An arrow stands for a question that may be answered on a photo.
  const isOnPhoto = item.kind === "reply" && text.startsWith("→ ");
  const canMend = item.kind === "score" && draft !== null;
  return (
    <div class={isCopying ? "two copying" : "two"}>
      <div class="papers">
        {item.kind === "reply" && !isOnPhoto && <blockquote id="reply">{text === ON_PAPER ? t(ON_PAPER, "见试卷。") : text}</blockquote>}
        {isOnPhoto && (
          <p class="quiet">
            {t("It is left blank, and may be answered in what else was handed in.", "这道小题是空白的，学生可能答在了其他提交材料上。")}
          </p>
        )}
        {papers.map((paper) => (
          <PaperView key={paper.source} paper={paper} />
        ))}
      </div>
      {isCopying && <OwnSheet student={student} exercise={exercise} onSave={onSave} onLeave={() => (copying.value = null)} />}
      {!isCopying && isMending && (
        <Mending
          student={student}
          exercise={exercise}
          draft={draft ?? ""}
          known={version}
          onSave={onSave}
          onLeave={() => setMending(false)}
        />
      )}
      {!isCopying && !isMending && (
        <div>
          {item.kind === "score" && (
            <div class="buttons">
              {canMend && (
                <Button id="mend" look="main" shortcut="M" onClick={() => setMending(true)}>
                  {homework.value?.numbers === "versions"
                    ? t("Choose the version, or mend the text", "选择卷别，或改写文字")
                    : t("Mend the text", "改写文字")}
                </Button>
              )}
              <Button id="copy-out" look={canMend ? undefined : "main"} shortcut="C" onClick={() => (copying.value = student)}>
                {t("Click it in on their sheet", "在该生的答题页上点击录入")}
              </Button>
              <span class="quiet whole">
                {t("treemark then marks it and explains. Or give the score yourself. ", "之后由 treemark 评分并讲解。也可以直接给分。")}
                {rest !== null && t(`What could be read would score ${points(rest)}.`, `能识别的部分可得 ${points(rest)} 分。`)}
              </span>
            </div>
          )}
          <NumberForm label={t(`Points, out of ${points(max)}`, `得分（满分 ${points(max)}）`)} most={max} onGive={give}>
            <Button id="full-marks" shortcut="F" onClick={() => give(max, document.querySelector<HTMLInputElement>("#reason")?.value)}>
              {t("Full marks", "满分")}
            </Button>
          </NumberForm>
          <OwnKey student={student} exercise={exercise} version={version} />
        </div>
      )}
    </div>
  );
}

export function Doubt({ item }: CaseProps): JSX.Element {
  const { student, papers, version, draft } = item;
  const [isMending, setMending] = useState(false);
  const [exercise = "", max, score] = [item.exercises[0], item.max ?? 0, points(item.rest ?? 0)];
  const earlier = homework.value?.decisions.filter((row) => row.student === student && row.exercise === exercise) ?? [];
  const text = item.text ?? "";
  const give = (score: number, reason: string): void => {
    // A copy of an answer that has changed since would keep the doubt alive.
    const copy = earlier.filter((row) => row.transcript && row.text !== text);
    decide([{ student, exercise, score, max_score: max, reason, text }], item, copy);
  };
  const onSave = (transcript: string): void => decide([{ student, exercise, transcript, text }], item);
  return (
    <div class="two">
      <div class="papers">
        {papers.map((paper) => (
          <PaperView key={paper.source} paper={paper} />
        ))}
      </div>
      {draft !== null && isMending ? (
        <Mending student={student} exercise={exercise} draft={draft} known={version} onSave={onSave} onLeave={() => setMending(false)} />
      ) : (
        <div>
          <div class="buttons">
            {draft !== null && (
              <Button id="mend" look="main" shortcut="M" onClick={() => setMending(true)}>
                {t("Mend the text", "改写文字")}
              </Button>
            )}
            <Button id="uphold" shortcut="K" onClick={() => uphold(item)}>
              {t(`Keep ${score} out of ${points(max)}`, `保留 ${score} 分（满分 ${points(max)}）`)}
            </Button>
            {earlier.length > 0 && (
              <Button id="start-again" shortcut="T" onClick={() => takeBack(...earlier)}>
                {t("Take back what I decided, and look afresh", "撤回之前的处理，重新批改")}
              </Button>
            )}
          </div>
          <NumberForm
            label={t(`Or other points for all of ${exercise}, out of ${points(max)}`, `或把 ${exercise} 整题改为（满分 ${points(max)}）`)}
            most={max}
            onGive={give}
          />
          <OwnKey student={student} exercise={exercise} version={version} />
        </div>
      )}
    </div>
  );
}

export function Late({ item }: CaseProps): JSX.Element {
  const { student } = item;
  return (
    <>
      <p>
        {t(
          "The platform does not say for sure how late it came. Look it up there. A day that is begun counts, and 0 takes nothing off.",
          "平台没有给出确切的迟交时间，请到平台上查看。不足一天按一天计，填 0 则不扣分。",
        )}
      </p>
      <NumberForm label={t("Days late", "迟交天数")} onGive={(late_days, reason) => decide([{ student, late_days, reason }], item)} />
    </>
  );
}
