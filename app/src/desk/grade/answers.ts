// Adds what the students handed in to a homework, and takes it out again.

import { quick } from "../engine/line.js";
import type { Upload } from "../engine/protocol.js";
import { choose } from "../ui/asking.js";
import type { Given } from "../ui/files.js";
import { t } from "../words.js";
import { holdCopy } from "../work/blobs.js";
import { changeHomework, type Homework, homework } from "../work/work.js";
import { OWN_TABLE } from "./decisions.js";
import { mergeTable } from "./merging.js";

/** The file or the folder that was dropped. */
export const topOf = (path: string): string => path.split("/")[0] ?? path;

/** Decisions name files, so a later download of one name must not pass for the earlier. It gets a number, as in a browser. */
async function withFreeNames(files: Given[], own: Homework): Promise<Upload[]> {
  const taken = new Set([OWN_TABLE, ...[...own.answers, ...own.tables].map(({ name }) => topOf(name))]);
  const tops = new Map<string, string>();
  const uploads: Upload[] = [];
  for (const { path, file } of files) {
    const top = topOf(path);
    let free = tops.get(top) ?? top;
    for (let number = 2; taken.has(free); number++) free = top.replace(top === path ? /(\.\w+)?$/ : /()$/, ` (${number})$1`);
    tops.set(top, free);
    uploads.push(await holdCopy(free + path.slice(top.length), file));
  }
  return uploads;
}

/** Without the number that a browser gives to a second download. */
const plainName = (top: string): string => top.replace(/ ?\(\d+\)(?=(\.\w+)?$)/, "");

/** The zip, the table or the folder of which `files` seem to be a later download. */
function earlierDownload(files: Given[], own: Homework): string | undefined {
  const top = topOf(files[0]?.path ?? "");
  const isOne = files.every(({ path }) => topOf(path) === top && (path !== top || /\.(zip|xlsx?|csv)$/i.test(path)));
  const known = [...own.answers, ...own.tables].map(({ name }) => topOf(name));
  return isOne ? known.findLast((each) => plainName(each) === plainName(top)) : undefined;
}

/** A platform's names say whose each file is, so a decision on a file in one zip holds for that file in the next. */
export function withoutDownload(own: Homework, top: string): Partial<Homework> {
  const isInside = (path = ""): boolean => path === top || path.startsWith(`${top}/`) || path.startsWith(`${top}:`);
  const answers = own.answers.filter(({ name }) => !isInside(name));
  const isFollowed = top.endsWith(".zip") && answers.some(({ name }) => plainName(name) === plainName(top));
  const isMoot = (path = ""): boolean => isInside(path) || (path.includes(".zip/") && !answers.some(({ name }) => name.endsWith(".zip")));
  const decisions = isFollowed ? own.decisions : own.decisions.filter(({ answer }) => !isMoot(answer));
  return { answers, tables: own.tables.filter(({ name }) => !isInside(name)), decisions };
}

/** A table that treemark did not write holds answers, unless it is given as one of decisions. */
export async function addAnswers(files: Given[], areDecisions = false): Promise<void> {
  const own = homework.peek();
  if (!own) return;
  const earlier = earlierDownload(files, own);
  const answer =
    earlier &&
    (await choose(
      t(`You have added ${earlier} before`, `你之前添加过 ${earlier}`),
      t(
        "If this is a later copy of it, with all that it had, replace it. If both are kept, you are asked wherever they differ.",
        "如果这是它的新版本，并且包含原有的全部内容，请替换。如果两份都保留，不一致之处会交给你处理。",
      ),
      [t("Replace it", "替换"), t("Keep both", "两份都保留")],
    ));
  if (answer === null) return;
  const uploads = await withFreeNames(files, own);
  const tables = uploads.filter(({ name }) => /\.(xlsx|csv)$/i.test(name));
  const { value: kinds } = await quick.ask("sort", { uploads: tables });
  const ofKind = (kind: (typeof kinds)[number]): Upload[] => tables.filter((_, place) => kinds[place] === kind);
  const papers = ofKind("paper");
  const decisions = areDecisions ? uploads.filter((upload) => !papers.includes(upload)) : ofKind("decisions");
  const now = homework.peek();
  if (now?.key !== own.key) return;
  const added = {
    answers: [...now.answers, ...uploads.filter((upload) => !papers.includes(upload) && !decisions.includes(upload))],
    tables: [...now.tables, ...papers],
  };
  changeHomework(earlier && answer === 0 ? withoutDownload({ ...now, ...added }, earlier) : added);
  for (const table of decisions) await mergeTable(table);
}
