// The decisions so far, to read, to take back and to save as a table.

import type { JSX } from "preact";
import { long } from "../engine/line.js";
import type { Decided } from "../engine/protocol.js";
import { attempt } from "../ui/asking.js";
import { Button, Chooser } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { t } from "../words.js";
import { gradedId, type Homework } from "../work/work.js";
import { addAnswers } from "./answers.js";
import { describe, FIRST_ROW, takeBack } from "./decisions.js";
import { overview } from "./grading.js";

export function DecisionRows({ own, rows }: { own: Homework; rows: Decided[] }): JSX.Element {
  const numberOf = (row: Decided): number => own.decisions.indexOf(row) + FIRST_ROW;
  const names = new Map(overview.value?.students.map(({ student, name }) => [student, name]));
  return (
    <table id="decisions">
      <thead>
        <tr>
          <th>{t("Row", "行")}</th>
          <th>{t("Student", "学号")}</th>
          <th colSpan={2}>{t("Decision", "决定")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={numberOf(row)}>
            <td class="quiet">{numberOf(row)}</td>
            <td>{`${row.student ?? ""} ${names.get(row.student ?? "") ?? ""}`}</td>
            <td>
              {describe(row)} <span class="quiet">{row.reason}</span>
            </td>
            <td class="figures">
              <Button look="plain" onClick={() => takeBack(row)}>
                {t("Take back", "撤回")}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DecisionList({ own }: { own: Homework }): JSX.Element {
  const { decisions, tables } = own;
  const others = tables.map(({ name }) => name).join(", ");
  return (
    <section class="card flush">
      <div class="head">
        <span class="quiet gap">
          {t("Saved as a table, they can go to a colleague or to the treemark command.", "保存为表格后，可以交给同事或 treemark 命令。")}
          {others && t(` The scores in ${others} count too.`, `${others} 中的分数同样有效。`)}
        </span>
        <Chooser
          id="add-table"
          takes="several"
          label={t("Add a colleague's table", "添加同事的表")}
          onFiles={(files) => attempt(() => addAnswers(files, true))}
        />
        <Button
          id="save-decisions"
          look="main"
          isOff={decisions.length === 0}
          onClick={() => download(() => long.ask("decisions", { rows: decisions, homework: gradedId(own) }))}
        >
          {t("Save as a table", "保存为表格")}
        </Button>
      </div>
      {decisions.length > 0 ? (
        <DecisionRows own={own} rows={decisions} />
      ) : (
        <p class="quiet head">{t("You have decided nothing yet.", "还没有人工处理记录。")}</p>
      )}
    </section>
  );
}
