// The screen that goes from what was handed in to a gradebook.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { importFiles } from "../bank/importing.js";
import { Picker } from "../homework/picker.js";
import { describeChanges, gradeWithChanges, hasChangedSinceSet, updateSet } from "../homework/set.js";
import { attempt } from "../ui/asking.js";
import { Button, DropZone, Tabs } from "../ui/controls.js";
import { Banner, Remedies } from "../ui/message.js";
import { t } from "../words.js";
import { change, changeHomework, type Homework, homework } from "../work/work.js";
import { addAnswers } from "./answers.js";
import { DecisionList } from "./decision_list.js";
import { canUndo, FIRST_ROW, rowNamedIn, takeBack, undoDecision } from "./decisions.js";
import { Files } from "./files.js";
import { Report } from "./frame.js";
import { failure, gradeUntilCurrent, isCurrent, overview } from "./grading.js";
import { openCases, Queue } from "./queue.js";
import { Scores } from "./scores.js";

type Tab = "queue" | "scores" | "report" | "decisions" | "files";

const chosen = signal<Tab>("queue");

const isEmpty = ({ answers, tables }: Homework): boolean => answers.length + tables.length === 0;
// What stops the grading lies in a file or in a decision.
const shownTab = (): Tab => (failure.value && chosen.value !== "decisions" ? "files" : chosen.value);

export function Grade(): JSX.Element {
  const own = homework.value;
  return (
    <main key={own?.key} id="grade" class="page broad" aria-busy={overview.value !== null && !isCurrent.value}>
      {own && <Picker own={own}>{own.set && !isEmpty(own) && <GradeTabs own={own} />}</Picker>}
      {own?.set ? <WithSet own={own} /> : <NoSet own={own} />}
    </main>
  );
}

function NoSet({ own }: { own: Homework | null }): JSX.Element {
  function gradeAsItIs(): void {
    changeHomework({ numbers: "same" });
    const now = homework.peek();
    if (now) attempt(() => updateSet(now));
  }
  return (
    <>
      <Banner
        tone="note"
        lines={[
          t(
            "Grading needs the exercises that the students were given, and none has been handed out from this browser.",
            "批改需要学生拿到的那些题目，而本浏览器还没有布置过这份作业。",
          ),
        ]}
      >
        <Button look="main" onClick={() => change({ screen: "hand-out" })}>
          {t("Hand out a homework", "去布置作业")}
        </Button>
        {own && own.exercises.length > 0 && (
          <Button id="as-it-is" onClick={gradeAsItIs}>
            {t("They all had these exercises, as they are", "学生做的就是这些原题")}
          </Button>
        )}
      </Banner>
      <DropZone
        id="set"
        title={t("Did someone else hand it out?", "作业是别人布置的？")}
        hint={t("Drop their variants or their saved work here.", "把对方的题目文件或保存的工作文件拖到这里。")}
        onFiles={(files) => attempt(() => importFiles(files))}
      />
    </>
  );
}

function WithSet({ own }: { own: Homework }): JSX.Element {
  return (
    <>
      {hasChangedSinceSet(own) && (
        <Banner id="changed" tone="warning" lines={[describeChanges(own) + t(" It is graded as it was.", "目前仍按布置时的内容批改。")]}>
          <Button id="apply" onClick={() => attempt(() => gradeWithChanges(own))}>
            {t("Grade with the changes", "按改动后的内容批改")}
          </Button>
        </Banner>
      )}
      {isEmpty(own) ? (
        <DropZone
          id="answers"
          title={t("Drop the students' answers here", "把学生的答案拖到这里")}
          hint={t(
            "The zip from Canvas, Moodle, Blackboard or Chaoxing as it comes, a form's table, or the files that the sheets gave.",
            "学习通、Canvas、Moodle 或 Blackboard 下载的压缩包，问卷导出的表格，或答题页生成的文件。",
          )}
          onFiles={(files) => attempt(() => addAnswers(files))}
        />
      ) : (
        <Graded own={own} />
      )}
    </>
  );
}

function GradeTabs({ own }: { own: Homework }): JSX.Element {
  const [now, open] = [overview.value, openCases.value.length];
  const tabs: [Tab, string][] = [
    ["queue", now ? t(`Needs you (${open})`, `待处理（${open}）`) : t("Needs you", "待处理")],
    ["scores", t("Scores and downloads", "成绩与下载")],
    ["report", t("Report", "报告")],
    ["decisions", t(`Your decisions (${own.decisions.length})`, `人工处理记录（${own.decisions.length}）`)],
    ["files", t("Files and roster", "文件与名单")],
  ];
  return <Tabs id="grade-tabs" label={t("Grading", "批改")} value={shownTab()} options={tabs} onChoose={(next) => (chosen.value = next)} />;
}

function Graded({ own }: { own: Homework }): JSX.Element {
  const [now, why, tab] = [overview.value, failure.value, shownTab()];
  const row = rowNamedIn(why ?? "");
  const culprit = row !== null && own.decisions[row - FIRST_ROW];
  return (
    <>
      {why && (
        <Banner id="failure" tone="error" lines={[why]}>
          <Remedies message={why} />
          {culprit && (
            <Button id="take-back-row" look="main" onClick={() => takeBack(culprit)}>
              {t(`Take back row ${row}`, `撤回第 ${row} 行`)}
            </Button>
          )}
          {canUndo() && <Button onClick={undoDecision}>{t("Undo the last decision", "撤销上一个决定")}</Button>}
          <Button onClick={gradeUntilCurrent}>{t("Grade again", "重新批改")}</Button>
        </Banner>
      )}
      {!now && !why && ["queue", "scores"].includes(tab) && <p class="quiet">{t("Grading…", "正在批改…")}</p>}
      {now && tab === "queue" && <Queue overview={now} onDone={() => (chosen.value = "scores")} />}
      {now && tab === "scores" && <Scores own={own} overview={now} onQueue={() => (chosen.value = "queue")} />}
      {tab === "report" && <Report />}
      {tab === "decisions" && <DecisionList own={own} />}
      {tab === "files" && <Files own={own} />}
    </>
  );
}
