// Takes exercises, homeworks and sets of variants that were made elsewhere.

import { long } from "../engine/line.js";
import type { Imported, Reading, Upload } from "../engine/protocol.js";
import { addHomework } from "../homework/homeworks.js";
import { attempt, tell } from "../ui/asking.js";
import type { Given } from "../ui/files.js";
import { count, t } from "../words.js";
import { hold } from "../work/blobs.js";
import { openWork } from "../work/saving.js";
import { change, work } from "../work/work.js";
import { shelf } from "./bank.js";
import { addExercises } from "./exercises.js";

/** A notice has no more messages than this. */
const MAX_TOLD = 5;

export function importFiles(files: Given[]): Promise<void> {
  const uploads = files.map(({ path, file }) => hold(path, file));
  return importUploads(uploads, { encodings: [], columns: [] }, []);
}

/** `adopted` are the ids of the homeworks that an earlier try has taken. */
async function importUploads(uploads: Upload[], reading: Reading, adopted: string[]): Promise<void> {
  const { value: found, files } = await long.ask("import", { uploads }, reading);
  const saved = uploads.find(({ blob }) => blob === found.saved_work);
  if (saved) return openWork(saved);

  const paths = addExercises(found.exercises);
  const homeworks = found.homeworks.filter(({ plan }) => !adopted.includes(plan.id));
  for (const { plan, set } of homeworks) {
    const own = addExercises(plan.exercises.map(({ file }) => file));
    const exercises = plan.exercises.map(({ id, points, is_same_for_all }, place) => ({
      id,
      points,
      is_same_for_all,
      path: own[place] ?? "",
    }));
    const zip = set === null ? undefined : files[set];
    addHomework({
      ...plan,
      exercises,
      set: zip ? { zip: hold(zip.name, zip), basis: null, hasNewRoster: false, exercises: [], warnings: [] } : null,
    });
  }
  show(paths, homeworks.length);

  const again = (): Promise<void> =>
    importUploads(
      uploads,
      { encodings: found.undecoded.map((path) => [path, "gbk"]), columns: [] },
      found.homeworks.map(({ plan }) => plan.id),
    );
  report(found, found.undecoded.length > 0 && reading.encodings.length === 0 ? () => attempt(again) : null);
}

function show(paths: string[], homeworks: number): void {
  const { screen } = work.peek();
  if (homeworks > 0 && (screen === "grade" || screen === "hand-out" || paths.length === 0)) {
    change({ screen: screen === "grade" ? "grade" : "hand-out" });
  } else if (paths.length === 1 && screen === "draw") {
    change({ open: paths[0] ?? null });
  } else if (paths.length > 0) {
    shelf.value = "own";
    change({ screen: "bank" });
  }
}

function report({ exercises, homeworks, refused, skipped }: Imported, readAsGbk: (() => void) | null): void {
  const [own, sets] = [count(exercises.length, "exercise", "道题目"), count(homeworks.length, "homework", "份作业")];
  const taken = [exercises.length > 0 && own, homeworks.length > 0 && sets].filter(Boolean).join(t(" and ", "和 "));
  const lines = [
    taken
      ? t(`Took ${taken}.`, `已导入 ${taken}。`)
      : t("No exercise was found. An exercise is a file that ends in `.yaml`.", "没有找到题目。题目文件的扩展名是 `.yaml`。"),
  ];
  if (skipped.length > 0) {
    const first = `\`${skipped[0]}\``;
    lines.push(
      t(`Left out ${count(skipped.length, "other file", "")}, such as ${first}.`, `另有 ${skipped.length} 个其他文件未导入，如 ${first}。`),
    );
  }
  lines.push(...refused.slice(0, MAX_TOLD));
  if (refused.length > MAX_TOLD)
    lines.push(t(`And ${refused.length - MAX_TOLD} more could not be read.`, `另有 ${refused.length - MAX_TOLD} 个文件无法读取。`));
  const action = readAsGbk ? { label: t("Read those as GBK (Chinese Windows)", "按 GBK 编码读取这些文件"), act: readAsGbk } : undefined;
  tell({ tone: refused.length > 0 || !taken ? "error" : "done", lines, action });
}
