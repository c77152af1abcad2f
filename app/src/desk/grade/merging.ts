// Takes a colleague's decisions into the one list, and asks wherever they differ from those that were made here.

import { long } from "../engine/line.js";
import type { Decided, Upload } from "../engine/protocol.js";
import { choose, tell } from "../ui/asking.js";
import { count, points, t } from "../words.js";
import { homework } from "../work/work.js";
import { describe, exchange } from "./decisions.js";
import { overview } from "./grading.js";

/** A question shows no more characters of a student's text than this. */
const MAX_QUOTED = 600;

function side(rows: Decided[], earns: number | null): string {
  const each = rows.map((row) => {
    const score = row.transcript && earns !== null ? t(`, and earns ${points(earns)}`, `，得 ${points(earns)} 分`) : "";
    // Two rows on one file may give it to different students.
    const owner = row.answer && row.student ? `${row.student}, ` : "";
    return owner + describe(row) + score + (row.reason ? ` (${row.reason})` : "");
  });
  return each.join("; ");
}

/** Nothing changes unless every difference is settled. */
export async function mergeTable(table: Upload): Promise<void> {
  const own = homework.peek();
  if (!own?.set) return;
  const names = new Map(overview.peek()?.students.map(({ student, name }) => [student, name]));
  const given = { set: own.set.zip, ours: own.decisions, table, students: [...names.keys()] };
  const { added, disputes } = (await long.ask("merge", given, own.reading)).value;
  const dropped: Decided[] = [];
  for (const [place, { ours, theirs, earns }] of disputes.entries()) {
    const mine = own.decisions.filter((_, row) => ours.includes(row));
    const student = [...mine, ...theirs].find((row) => row.student)?.student ?? "";
    const [who, written] = [`${student} ${names.get(student) ?? ""}`, mine.find(({ part }) => part)?.text?.slice(0, MAX_QUOTED)];
    const answer = await choose(
      t(`You two differ on ${who} (${place + 1} of ${disputes.length})`, `对 ${who} 的处理不一致（${place + 1}/${disputes.length}）`),
      [
        ...(written ? [t(`They wrote: ${written}`, `学生的回答：${written}`)] : []),
        t("Yours: ", "你的：") + side(mine, earns[0]),
        t(`In ${table.name}: `, `${table.name} 中的：`) + side(theirs, earns[1]),
      ].join("\n\n"),
      [t("Keep mine", "保留我的"), t("Take theirs", "采用对方的")],
    );
    if (answer === null) return;
    if (answer === 1) {
      dropped.push(...mine);
      added.push(...theirs);
    }
  }
  if (homework.peek()?.decisions !== own.decisions)
    throw new Error(t(`Your decisions changed meanwhile. Add ${table.name} again.`, `期间你的决定有改动，请重新添加 ${table.name}。`));
  exchange(dropped, added);
  tell({
    tone: "done",
    lines: [t(`Took ${count(added.length, "decision", "")} from ${table.name}.`, `已从 ${table.name} 并入 ${added.length} 条决定。`)],
  });
}
