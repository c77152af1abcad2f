// Every student's total, and the files that take them to the platform.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { long } from "../engine/line.js";
import type { Overview, Result, Standing } from "../engine/protocol.js";
import { Button, Menu, Tick } from "../ui/controls.js";
import { download, isDownloading } from "../ui/download.js";
import { Banner, Prose } from "../ui/message.js";
import { count, points, t } from "../words.js";
import { changeHomework, type Homework } from "../work/work.js";
import { isDoubted } from "./decisions.js";
import { result } from "./grading.js";
import { openCases } from "./queue.js";
import { StudentDialog } from "./student.js";

function statusOf({ status, is_in_class, scores }: Standing, exercises: Overview["exercises"]): string {
  if (!is_in_class) return t("Not on the roster", "不在名单上");
  const blank = exercises.filter((_, place) => scores[place] === null).map(({ id }) => id);
  if (status === "graded")
    return blank.length > 0 ? t(`Nothing for ${blank.join(", ")}, which counts 0.`, `${blank.join("、")} 没有答案，按 0 分计。`) : "";
  if (status === "missing") return t("Handed in nothing", "未交");
  return status === "excused" ? t("Excused", "免交") : t("Needs you", "待处理");
}

export function Scores({ own, overview, onQueue }: { own: Homework; overview: Overview; onQueue: () => void }): JSX.Element {
  const [words, setWords] = useState("");
  const [picked, setPicked] = useState<string | null>(null);
  const { students, exercises, warnings } = overview;
  const [open, doubted] = [
    openCases.value.filter(({ kind }) => kind !== "doubt").length,
    students.filter((each) => isDoubted(each, overview.queue)),
  ];
  const missing = students.filter(({ status }) => status === "missing").length;
  const listed = [...doubted, ...students.filter((each) => !doubted.includes(each))];
  const shown = listed.filter(({ student, name }) => `${student} ${name}`.toLowerCase().includes(words.trim().toLowerCase()));
  const student = students.find((each) => each.student === picked);
  const hasLate = students.some(({ late }) => late > 0);
  return (
    <div id="scores" class="steps-apart">
      {open > 0 && (
        <Banner
          tone="warning"
          lines={[
            t(
              `Still waiting for you: ${count(open, "case", "")}. Those students have no total yet.`,
              `还有 ${open} 项待处理，相关学生暂无总分。`,
            ),
          ]}
        >
          <Button onClick={onQueue}>{t("Settle them", "去处理")}</Button>
        </Banner>
      )}
      {doubted.length > 0 && (
        <Banner
          id="doubts"
          tone="warning"
          lines={[
            t(
              `Scores that are worth a look: ${doubted.length}. They come first in the table.`,
              `有 ${doubted.length} 位学生的成绩值得复核，已排在表格最前面。`,
            ),
          ]}
        />
      )}
      {warnings.length > 0 && <Banner tone="warning" lines={warnings} />}
      <Results own={own} overview={overview} />
      <section class="card flush">
        <div class="head">
          <input
            type="search"
            aria-label={t("Find a student", "查找学生")}
            placeholder={t("Find a student", "查找学生")}
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
          <span class="quiet gap">
            {t("Click an id to read that student's page, or to change a score.", "点击学号可查看该生的批改页面，或修改成绩。")}
          </span>
          {missing > 0 && (
            <Tick isOn={own.missingIsZero} onTick={(missingIsZero) => changeHomework({ missingIsZero })}>
              {t(`Give 0 to the ${missing} who handed in nothing`, `${missing} 位未交的学生记 0 分`)}
            </Tick>
          )}
        </div>
        <table>
          <thead>
            <tr>
              <th>{t("Student", "学号")}</th>
              <th>{t("Name", "姓名")}</th>
              {exercises.map(({ id, max }) => (
                <th key={id} class="figures">{`${id} / ${points(max)}`}</th>
              ))}
              {hasLate && <th class="figures">{t("Late", "迟交扣分")}</th>}
              <th class="figures">{t("Total", "总分")}</th>
              <th>{t("Note", "备注")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((each) => (
              <tr key={each.student} data-student={each.student}>
                <td class="unbroken">
                  <Button look="plain" onClick={() => setPicked(each.student)}>
                    {each.student}
                  </Button>
                </td>
                <td class="unbroken">{each.name}</td>
                {each.scores.map((score, place) => (
                  <td key={exercises[place]?.id} class="figures">
                    {score === null ? "–" : points(score)}
                  </td>
                ))}
                {hasLate && <td class="figures">{each.late > 0 && `−${points(each.late)}`}</td>}
                <td class="figures total">{each.total === null ? "–" : points(each.total)}</td>
                <td class={doubted.includes(each) ? "problem warning" : "quiet"}>
                  <Prose text={[statusOf(each, exercises), ...each.doubts].join(" ").replaceAll("\n", " ")} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {student && <StudentDialog own={own} overview={overview} student={student} onClose={() => setPicked(null)} />}
    </div>
  );
}

function Results({ own, overview }: { own: Homework; overview: Overview }): JSX.Element {
  const platform = own.platform ?? overview.platform ?? "other";
  const platforms: [typeof platform, string][] = [
    ["canvas", "Canvas"],
    ["moodle", "Moodle"],
    ["moodle-worksheet", t("Moodle, by its grading worksheet", "Moodle（评分工作表）")],
    ["other", t("Another, or none", "学习通或其他")],
  ];
  const { of_column, of_zip } = overview.left_out.find((each) => each.platform === platform) ?? {};
  const button = (id: string, label: string, want: Result): JSX.Element => (
    <Button
      id={id}
      look={id === "column" ? "main" : undefined}
      isOff={isDownloading.value}
      onClick={() => download(() => result(long, want))}
    >
      {label}
    </Button>
  );
  const [column, pages] = {
    canvas: [
      t("In Canvas: Grades, Import.", "在 Canvas 中：评分 → 导入。"),
      t("In the assignment: Re-Upload Submissions.", "在该作业中：重新上传提交文件。"),
    ],
    moodle: [
      t("In Moodle: Grades, Import. It matches students by their ID number.", "在 Moodle 中：成绩 → 导入，按学号匹配。"),
      t("In the assignment: Upload multiple feedback files in a zip.", "在该作业中：以 zip 上传多个反馈文件。"),
    ],
    "moodle-worksheet": [
      t(
        "The worksheet must be the roster, under “Files and roster”. Upload it in the assignment.",
        "须先在“文件与名单”中把工作表选为名单。填好的工作表在该作业中上传。",
      ),
      t("In the assignment: Upload multiple feedback files in a zip.", "在该作业中：以 zip 上传多个反馈文件。"),
    ],
    other: [t("A table with a row for each student. It opens in Excel.", "每位学生一行的表格，可用 Excel 打开。"), ""],
  }[platform];
  return (
    <section class="card">
      <Menu
        id="platform"
        label={t("Your course platform", "你的课程平台")}
        value={platform}
        options={platforms}
        onChoose={(platform) => changeHomework({ platform })}
      />
      <div class="offers">
        <div>
          <h3>{t("The gradebook", "成绩册")}</h3>
          <p class="quiet">{column}</p>
          {of_column && <p class="problem warning">{of_column}</p>}
        </div>
        <div class="buttons">
          {platform === "other" &&
            button("workbook", t("With each part's score (Excel)", "含各部分得分（Excel）"), { file: "gradebook.xlsx" })}
          {button(
            "column",
            t("Download the gradebook", "下载成绩册"),
            platform === "other" ? { file: "totals.csv" } : { column: platform },
          )}
        </div>
        {platform !== "other" && (
          <>
            <div>
              <h3>{t("Each student's page, to hand back", "发还给学生的批改页面")}</h3>
              <p class="quiet">
                {pages} {t("The pages show the key.", "页面中含有标准答案。")}
              </p>
              {of_zip && <p class="problem warning">{of_zip}</p>}
            </div>
            <div class="buttons">{button("return", t("Download the pages", "下载批改页面"), { return: platform })}</div>
          </>
        )}
        <div>
          <h3>{t("All the results", "全部结果")}</h3>
          <p class="quiet">
            {t(
              "A workbook with every part's score, the report, and each student's page.",
              "含各部分得分的工作簿、报告，以及每位学生的批改页面。",
            )}
          </p>
        </div>
        <div class="buttons">{button("everything", t("Download everything", "全部下载"), "everything")}</div>
      </div>
    </section>
  );
}
