// Each thing that can be handed out, with what it is for.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { one } from "../../sheet.js";
import { long } from "../engine/line.js";
import type { Handed } from "../engine/protocol.js";
import { Button, Tick } from "../ui/controls.js";
import { download, isDownloading } from "../ui/download.js";
import { Banner } from "../ui/message.js";
import { t } from "../words.js";
import { blobs, hold } from "../work/blobs.js";
import { change, type Homework, homework } from "../work/work.js";
import { isFromElsewhere, planOf } from "./homeworks.js";
import { describeChanges, hasChangedSinceSet, setToHandOut } from "./set.js";

const isLetter = signal(["en-US", "en-CA"].includes(navigator.language));
/** The engine takes the practice page out of the app, as the command does. */
const app = hold("treemark.html", one("#practice-page").outerHTML);

function handOut(what: Handed): Promise<void> {
  return download(async (fonts) => {
    const own = homework.peek();
    if (!own) return null;
    const isPractice = typeof what === "object" && "practice" in what && !isFromElsewhere(own);
    const set = isPractice ? null : await setToHandOut(own);
    if (!set && !isPractice) return null;
    const roster = own.numbers === "versions" && what !== "entry-table" ? null : own.roster;
    return long.ask("hand-out", { from: set ? { set } : { plan: planOf(own) }, what, roster, lang: own.lang, fonts }, own.reading);
  });
}

function saveSet(own: Homework): Promise<void> {
  return download(async () => {
    const bytes = blobs.get((await setToHandOut(own))?.blob ?? "");
    return bytes ? { value: { warnings: [] }, files: [new File([bytes], `${own.id}-set.zip`)] } : null;
  });
}

function Offer({ title, text, children }: { title: string; text: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div>
        <h3>{title}</h3>
        <p class="quiet">{text}</p>
      </div>
      <div class="buttons">{children}</div>
    </>
  );
}

export function Downloads({ own }: { own: Homework }): JSX.Element {
  const isEmpty = own.exercises.length === 0 && !isFromElsewhere(own);
  const lacksRoster = own.numbers === "own" && !own.roster && !isFromElsewhere(own);
  const [isIdle, isCurrent] = [!isEmpty && !isDownloading.value, own.set !== null && !hasChangedSinceSet(own)];
  const button = (id: string, label: string, what: Handed, needsSet = true): JSX.Element => (
    <Button id={id} look={id === "sheets" ? "main" : undefined} isOff={!isIdle || (needsSet && lacksRoster)} onClick={() => handOut(what)}>
      {label}
    </Button>
  );
  return (
    <>
      {isEmpty && <Banner tone="note" lines={[t("Add an exercise first.", "请先添加题目。")]} />}
      {!isEmpty && lacksRoster && (
        <Banner
          tone="note"
          lines={[t("Give the roster first, or choose the same numbers for everyone.", "请先提供名单，或改为全班相同的数字。")]}
        />
      )}
      {hasChangedSinceSet(own) && (
        <Banner
          tone="warning"
          lines={[describeChanges(own) + t(" What you have downloaded does not have this.", "已下载的文件不含这些改动。")]}
        />
      )}
      {isCurrent && own.set && own.set.warnings.length > 0 && <Banner id="set-warnings" tone="warning" lines={own.set.warnings} />}
      <div class="offers">
        <Offer
          title={t("Sheets, to answer by clicking", "答题页（点击作答）")}
          text={t(
            "Share them on your course platform: each student opens the one with their id. It works offline, holds no key, and gives them a small file to hand in.",
            "发到课程平台上，每位学生打开以自己学号命名的那一份。答题页可离线使用，不含答案，做完后会生成一个小文件供提交。",
          )}
        >
          {own.numbers !== "same" && button("one-sheet", t("One to try", "先试一份"), "one-sheet")}
          {button("sheets", t("Download the sheets", "下载答题页"), "sheets")}
        </Offer>
        <Offer
          title={t("An exam on paper", "纸质试卷")}
          text={t(
            "One PDF to print on both sides. Type the answers into the table, and drop that on Grade.",
            "一个 PDF，双面打印。把学生的答案录入表格，再拖到“批改”页。",
          )}
        >
          <Tick isOn={isLetter.value} onTick={(isOn) => (isLetter.value = isOn)}>
            {t("US Letter, not A4", "用 Letter 纸")}
          </Tick>
          {button("exam", t("Exam", "试卷"), { exam: { is_key: false, is_letter: isLetter.value } })}
          {button("keys", t("Keys", "答案"), { exam: { is_key: true, is_letter: isLetter.value } })}
          {button("entry-table", t("Table", "录入表"), "entry-table")}
        </Offer>
        <Offer
          title={t("Practice", "练习页")}
          text={t(
            "A page that marks at once and makes new exercises. It shows the keys, so not for work that you have yet to grade.",
            "即时批改并不断出新题的网页。它会显示答案，所以不要用于尚未批改的作业。",
          )}
        >
          {button("practice", t("Web page", "网页"), { practice: { app, is_scorm: false } }, false)}
          {button("scorm", t("SCORM package", "SCORM 包"), { practice: { app, is_scorm: true } }, false)}
        </Offer>
        <Offer
          title={t("A Moodle quiz", "Moodle 测验")}
          text={t(
            "Questions to import into the question bank. Moodle then marks them itself.",
            "导入 Moodle 题库的题目，由 Moodle 自行评分。",
          )}
        >
          {button("moodle", "Moodle XML", "moodle")}
        </Offer>
        <Offer
          title={t("The variants, for whoever grades", "各版本的题目文件（供批改者使用）")}
          text={t(
            "Keep these from students. A colleague drops them on Grade, or gives them to the treemark command. Send the roster too.",
            "不要发给学生。同事可以把它拖到“批改”页，或交给 treemark 命令。请连同名单一起发送。",
          )}
        >
          <Button id="variants" isOff={!isIdle || lacksRoster} onClick={() => saveSet(own)}>
            {t("Variants", "题目文件")}
          </Button>
        </Offer>
      </div>
      {isCurrent && (
        <Banner
          id="next"
          tone="done"
          lines={[
            t(
              "Everyone's numbers are kept in this browser, for grading. Save your work to a file too, in case the browser is cleared.",
              "每位学生的数字已保存在本浏览器中，供批改使用。建议再把工作保存到文件，以防浏览器数据被清除。",
            ),
          ]}
        >
          <Button onClick={() => change({ screen: "grade" })}>{t("When the answers are in: Grade →", "收到答案后：批改 →")}</Button>
        </Banner>
      )}
    </>
  );
}
