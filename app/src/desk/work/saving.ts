// The whole work as one zip. Its files are laid out so that the command line can read them too.

import { long } from "../engine/line.js";
import type { Upload } from "../engine/protocol.js";
import { confirm } from "../ui/asking.js";
import { save } from "../ui/files.js";
import { t } from "../words.js";
import { blobs, hold, randomId } from "./blobs.js";
import { freePath, gradedId, type Homework, type Work, work } from "./work.js";

const INDEX = "treemark.json";

interface Index {
  work: Work;
  /** Where in the zip each blob is. */
  paths: Record<string, string>;
}

const inFolder = (folder: string, uploads: (Upload | null | undefined)[]): Upload[] =>
  uploads.flatMap((upload) => (upload ? [{ ...upload, name: `${folder}/${upload.name}` }] : []));

async function filesOf(homework: Homework): Promise<Upload[]> {
  const { set, roster, gradingRoster, tables, answers, decisions } = homework;
  const table =
    decisions.length > 0 ? (await long.ask("decisions", { rows: decisions, homework: gradedId(homework) })).files[0] : undefined;
  const own = [table && hold(table.name, table), set?.zip, roster, gradingRoster, ...tables, ...inFolder("answers", answers)];
  return inFolder(`homework/${homework.id}`, own);
}

export async function saveWork(): Promise<void> {
  const now = work.peek();
  const wanted = [...now.bank.map(({ path, text }) => hold(`exercises/${path}`, text)), ...inFolder("fonts", now.fonts)];
  for (const homework of now.homeworks) wanted.push(...(await filesOf(homework)));

  const [uploads, paths]: [Upload[], Index["paths"]] = [[], {}];
  for (const { name, blob } of wanted) {
    // Unpacking leaves out hidden files, and no name may lead out of its folder.
    const plain = name.replace(/[\\:*?"<>|]/g, "_").replace(/\/(\.|~\$|__MACOSX)/g, "/_$1");
    paths[blob] = freePath(plain, Object.values(paths));
    uploads.push({ name: paths[blob], blob });
  }
  uploads.push(hold(INDEX, JSON.stringify({ work: now, paths } satisfies Index)));
  const { files } = await long.ask("pack", { uploads });
  for (const file of files) save(file, `treemark-work-${new Date().toLocaleDateString("sv")}.zip`);
}

export async function openWork(upload: Upload): Promise<void> {
  const files = new Map((await long.ask("unpack", { upload })).files.map((file) => [file.name, file]));
  const index: Partial<Index> = JSON.parse((await files.get(INDEX)?.text()) ?? "{}");
  if (!index.work || !index.paths)
    throw new Error(t(`${upload.name} is not work that treemark has saved.`, `${upload.name} 不是 treemark 保存的工作文件。`));
  if (index.work.format !== 1)
    throw new Error(t("A newer treemark saved this. Open it with that one.", "此文件由更新版本的 treemark 保存，请用该版本打开。"));
  const lost = Object.values(index.paths).find((path) => !files.has(path));
  if (lost) throw new Error(t(`${upload.name} no longer has ${lost}.`, `${upload.name} 中缺少 ${lost}。`));

  const { bank, homeworks } = work.peek();
  const question = t(
    "This replaces all the exercises, homework and decisions that are here now.",
    "这会替换当前所有的题目、作业和批改决定。",
  );
  if (bank.length + homeworks.length > 0 && !(await confirm(question, t("Replace them", "替换")))) return;
  // The browser may still keep other bytes under an old id.
  const ids = new Map<string, string>();
  for (const [old, path] of Object.entries(index.paths)) {
    ids.set(old, randomId());
    blobs.set(ids.get(old) ?? old, files.get(path) ?? new Blob());
  }
  work.value = JSON.parse(JSON.stringify(index.work), (key, value) => (key === "blob" ? ids.get(value) : value));
}
