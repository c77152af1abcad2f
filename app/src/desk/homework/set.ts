// Makes a homework's set: the files that sheets and marks both come from.

import { Failure, long } from "../engine/line.js";
import type { Decided, Prepared, Text, Upload } from "../engine/protocol.js";
import { choose, confirm, tell } from "../ui/asking.js";
import { count, t } from "../words.js";
import { hold } from "../work/blobs.js";
import { type Basis, changeHomework, type Homework, stemOf, work } from "../work/work.js";
import { planOf } from "./homeworks.js";

const basisOf = (own: Homework): Basis => ({
  plan: planOf(own),
  versions: own.numbers === "versions" ? own.versions : null,
  lang: own.lang,
});

const differs = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

export function hasChangedSinceSet(own: Homework): boolean {
  return own.set?.basis ? own.set.hasNewRoster || differs(own.set.basis, basisOf(own)) : false;
}

/** The names of the exercises whose text is no longer what was handed out. */
function rewritten(own: Homework): string[] {
  const files = planOf(own).exercises.map(({ file }) => file);
  return files.filter(({ path, text }) => (handedOut(own, path)?.text ?? text) !== text).map(({ path }) => stemOf(path));
}

export function describeChanges(own: Homework): string {
  const [old, now] = [own.set?.basis, basisOf(own)];
  const has = (pick: (basis: Basis) => unknown): boolean => Boolean(old && differs(pick(old), pick(now)));
  const changes = [
    ...rewritten(own).map((name) => t(`the exercise ${name}`, `题目 ${name}`)),
    has(({ plan }) => plan.exercises.map(({ file, points }) => [file.path, points])) &&
      t("the list of exercises or their points", "题目列表或分值"),
    has(({ plan }) => [plan.due, plan.late]) && t("the deadline or the penalty", "截止时间或迟交扣分"),
    own.set?.hasNewRoster && t("the roster", "名单"),
  ].filter(Boolean);
  const named = changes.join(t("; ", "；")) || t("its settings", "作业设置");
  return t(`Changed since it was handed out: ${named}.`, `布置之后有改动：${named}。`);
}

/** Students answered the exercise that they were given, so another key needs a second thought. */
export async function gradeWithChanges(own: Homework): Promise<void> {
  const names = rewritten(own).join(", ");
  const text = t(
    `You have changed ${names}, and students answered the old text. A student who was right may lose points.\n\nGo on only to correct the key. For another class, open the exercise and move the changes to a copy.`,
    `你修改了 ${names}，而学生做的是原来的题目。原本答对的学生可能会被扣分。\n\n只有在需要更正标准答案时才应继续。如果是为别的班级修改，请打开该题，把改动移到副本。`,
  );
  if (!names || (await confirm(text, t("Grade by the new key", "按新的答案批改")))) await updateSet(own);
}

/** The exercise at `path` as it was handed out in `own`, if it was. */
export function handedOut(own: Homework, path: string): Text | undefined {
  return own.set?.basis?.plan.exercises.find(({ file }) => file.path === path)?.file;
}

/** The set to download from. A download must not change the marks unasked, so it is null if the instructor cancels. */
export async function setToHandOut(own: Homework): Promise<Upload | null> {
  const [old, now] = [own.set?.basis, basisOf(own)];
  if (!old || !differs(old, now) || (rewritten(own).length === 0 && own.answers.length === 0)) return updateSet(own);
  const answer = await choose(
    t(`Which ${own.id} do you want?`, `要下载哪一种 ${own.id}？`),
    describeChanges(own) +
      "\n\n" +
      t("If you take the changes, every student's answer is graded by them too.", "如果采用改动，所有学生的答案也将按改动后的内容批改。"),
    [t("As it was handed out", "布置时的内容"), t("With the changes", "改动后的内容")],
  );
  return answer === null ? null : updateSet(own, answer === 0 ? old : now);
}

/** Nobody's numbers change unless the instructor agrees, and if they do not, it is null. */
export async function updateSet(own: Homework, basis = basisOf(own)): Promise<Upload | null> {
  const { set } = own;
  if (set && (!set.basis || (!set.hasNewRoster && !differs(set.basis, basis)))) return set.zip;
  try {
    return await makeSet(own, basis, set?.zip ?? null);
  } catch (error) {
    if (!(error instanceof Failure && error.kind === "earlier")) throw error;
    const text = t(
      "With this change the numbers of the sheets that you have downloaded cannot be kept. If students have those sheets, cancel and undo the change: their answers could no longer be graded.",
      "这样修改后，已下载的答题页上的数字无法保留。如果学生已经拿到答题页，请取消并撤销修改，否则他们的答案将无法批改。",
    );
    const isAgreed = await confirm(
      `${text}\n\n${error.message}.`,
      t("No student has those numbers: start afresh", "没有学生拿到旧的数字，重新生成"),
    );
    return isAgreed ? makeSet(own, basis, null) : null;
  }
}

async function makeSet(own: Homework, basis: Basis, earlier: Upload | null): Promise<Upload | null> {
  const { plan, versions, lang } = basis;
  const roster = versions === null && plan.exercises.some((listed) => !listed.is_same_for_all) ? own.roster : null;
  const asked = { plan, roster, versions: versions ?? own.versions, seed: own.seed, lang, earlier };
  const { value, files } = await long.ask("prepare", asked, own.reading);
  const decisions = await followPoints(work.peek().homeworks.find(({ key }) => key === own.key)?.decisions ?? [], value);
  if (!decisions) return null;
  const zip = hold("set.zip", files[0] ?? "");
  changeHomework({ set: { ...value, zip, basis, hasNewRoster: false }, decisions }, own.key);
  if (!earlier) warnOfCopying(value);
  return zip;
}

/** The list of exercises says so too, but is out of sight from the buttons that download. */
function warnOfCopying({ exercises }: Prepared): void {
  const ids = exercises.flatMap(({ id, varies_little }) => (varies_little ? [id] : [])).join(", ");
  if (!ids) return;
  const line = t(
    `Much of the answer to ${ids} is the same for everyone, and can be copied. A larger figure varies more.`,
    `${ids} 各版本的答案有很大一部分相同，可以照抄。图越大，差异越大。`,
  );
  tell({ tone: "warning", lines: [line] });
}

/** A score that was given out of other points would stop the grading. It is null if the instructor cancels. */
async function followPoints(decisions: Decided[], made: Prepared): Promise<Decided[] | null> {
  const scaled = new Map<Decided, Decided>();
  for (const row of decisions) {
    const max = made.exercises.find(({ id }) => id === row.exercise)?.points[row.part ?? ""];
    if (max === undefined || row.score === undefined || !row.max_score || Math.abs(max - row.max_score) < 0.005) continue;
    scaled.set(row, { ...row, score: Math.round((100 * row.score * max) / row.max_score) / 100, max_score: max });
  }
  if (scaled.size === 0) return decisions;
  const answer = await choose(
    t("The points have changed", "分值有改动"),
    t(
      `You gave ${count(scaled.size, "score", "")} by hand, out of the old points. Scaling turns 3 out of 4 into 6 out of 8.`,
      `你按原来的分值人工给过 ${scaled.size} 个分数。按比例换算时，4 分中的 3 分会变为 8 分中的 6 分。`,
    ),
    [t("Scale them", "按比例换算"), t("Take them back", "撤回，重新给分")],
  );
  if (answer === null) return null;
  return answer === 0 ? decisions.map((row) => scaled.get(row) ?? row) : decisions.filter((row) => !scaled.has(row));
}
