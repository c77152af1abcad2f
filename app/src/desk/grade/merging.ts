// Takes a colleague's decisions into the one list, and asks wherever they differ from those that were made here.

import { long } from "../engine/line.js";
import type { Decided, Upload } from "../engine/protocol.js";
import { choose, tell } from "../ui/asking.js";
import { count, points, t } from "../words.js";
import { homework } from "../work/work.js";
import { adopt, describe } from "./decisions.js";
import { overview } from "./grading.js";

/** A question shows no more characters of a student's text than this. */
const MAX_QUOTED = 400;

function named(student = ""): string {
  return `${student} ${overview.peek()?.students.find((each) => each.student === student)?.name ?? ""}`.trim();
}

/** Each side may have given a file to another student, or have marked another text. */
function side(rows: Decided[], earns: number | null): string {
  const each = rows.map((row) => {
    const owner = row.answer && row.student ? `${row.student}, ` : "";
    const score = row.transcript && earns !== null ? t(`, and earns ${points(earns)}`, `，得 ${points(earns)} 分`) : "";
    const written = row.part && row.text?.slice(0, MAX_QUOTED).replace(/\s+/g, " ");
    const marked = written ? t(`, for “${written}”`, `，所批改的回答是“${written}”`) : "";
    return owner + describe(row) + score + (row.reason ? ` (${row.reason})` : "") + marked;
  });
  return each.join("; ");
}

/** Nothing changes unless every question is answered. */
export async function mergeTable(table: Upload): Promise<void> {
  const own = homework.peek();
  if (!own?.set) return;
  const students = overview.peek()?.students.map(({ student }) => student) ?? [];
  const given = { set: own.set.zip, ours: own.decisions, heard: own.heard, table, students };
  const { added, disputes } = (await long.ask("merge", given, own.reading)).value;
  const offered = [...added, ...disputes.flatMap(({ theirs }) => theirs)];
  if (offered.length === 0) {
    tell({ tone: "done", lines: [t(`${table.name} has no new decision.`, `${table.name} 中没有新的决定。`)] });
    return;
  }

  const [taken, dropped]: [Decided[], Decided[]] = [[], []];
  for (const [place, { ours, theirs, earns }] of disputes.entries()) {
    const mine = own.decisions.filter((_, row) => ours.includes(row));
    const who = named([...mine, ...theirs].find((row) => row.student)?.student);
    const answer = await choose(
      t(`You two differ on ${who} (${place + 1} of ${disputes.length})`, `对 ${who} 的处理不一致（${place + 1}/${disputes.length}）`),
      `${t("Yours: ", "你的：")}${side(mine, earns[0])}\n\n${t("Theirs: ", "对方的：")}${side(theirs, earns[1])}`,
      [t("Keep mine", "保留我的"), t("Take theirs", "采用对方的")],
    );
    if (answer === null) return;
    if (answer === 1) {
      dropped.push(...mine);
      taken.push(...theirs);
    }
  }
  if (added.length > 0 && !(await isAccepted(added, table))) return;
  if (homework.peek()?.decisions !== own.decisions)
    throw new Error(t(`Your decisions changed meanwhile. Add ${table.name} again.`, `期间你的决定有改动，请重新添加 ${table.name}。`));
  adopt(offered, [...added, ...taken], dropped);
}

/** A row that differs from none of ours may still change a total that seemed to be final. */
async function isAccepted(rows: Decided[], table: Upload): Promise<boolean> {
  const title = t(`${table.name} adds ${count(rows.length, "decision", "")}`, `${table.name} 将新增 ${rows.length} 条决定`);
  const lines = rows.map((row) => [named(row.student), describe(row)].filter(Boolean).join(": "));
  return (await choose(title, lines.join("\n"), [t("Add them", "并入")])) === 0;
}
