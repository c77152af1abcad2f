// Adds, renames and removes the instructor's own exercises.

import type { Text } from "../engine/protocol.js";
import { confirm, tell } from "../ui/asking.js";
import { t } from "../words.js";
import { change, freePath, type Homework, stemOf, work } from "../work/work.js";

/** Gives the path that it has in the bank. A file that is there already is not added again, and none is written over. */
export function addExercise(file: Text): string {
  return addExercises([file])[0] ?? file.path;
}

export function addExercises(files: Text[]): string[] {
  const bank = [...work.peek().bank];
  const paths = files.map(({ path, text: written }) => {
    // The editor has one kind of line break.
    const text = written.replace(/\r\n?/g, "\n");
    const same = bank.find((own) => own.text === text && stemOf(own.path) === stemOf(path));
    if (same) return same.path;
    const isTaken = bank.some((own) => own.path.toLowerCase() === path.toLowerCase());
    const free = isTaken
      ? freePath(
          path,
          bank.map((own) => own.path),
        )
      : path;
    bank.push({ path: free, text });
    return free;
  });
  change({ bank });
  return paths;
}

export function nextName(): string {
  const taken = new Set(work.peek().bank.map(({ path }) => stemOf(path).toLowerCase()));
  let number = 1;
  while (taken.has(`q${number}`)) number++;
  return `q${number}.yaml`;
}

export function renameExercise(old: string, name: string): void {
  const { bank, homeworks, open } = work.peek();
  const stem = name
    .trim()
    .replace(/\.ya?ml$/i, "")
    .replace(/[\\/:*?"<>|]/g, "-");
  const path = `${old.slice(0, old.lastIndexOf("/") + 1)}${stem}.yaml`;
  if (!stem || bank.some((file) => file.path !== old && file.path.toLowerCase() === path.toLowerCase())) {
    tell({ tone: "error", lines: [t("Give it a name that no other exercise has.", "请取一个与其他题目不同的名称。")] });
    return;
  }
  change({
    bank: bank.map((file) => (file.path === old ? { ...file, path } : file)),
    open: open === old ? path : open,
    homeworks: homeworks.map((homework) => withPath(homework, old, path)),
  });
}

/** Students' answers name an exercise by the id that it was handed out under, so that id stays. */
function withPath(homework: Homework, old: string, path: string): Homework {
  const set = structuredClone(homework.set);
  const handed = set?.basis?.plan.exercises ?? [];
  const place = handed.findIndex(({ file }) => file.path === old);
  const [listed, id] = [handed[place], set?.exercises[place]?.id];
  if (listed && id) [listed.file.path, listed.id] = [path, id];
  const exercises = homework.exercises.map((each) => (each.path === old ? { ...each, path, id: id ?? each.id } : each));
  return { ...homework, set, exercises };
}

/** The copy has the text as it is now, and `file` goes back to `original`. */
export function workOnCopy(file: Text, original: Text): void {
  const { bank } = work.peek();
  const path = freePath(
    file.path,
    bank.map((each) => each.path),
  );
  change({ bank: [...bank.map((each) => (each === file ? original : each)), { path, text: file.text }], open: path });
}

export async function removeExercises(paths: string[]): Promise<boolean> {
  const user = work.peek().homeworks.find(({ exercises }) => exercises.some(({ path }) => paths.includes(path)));
  if (user) {
    tell({
      tone: "error",
      lines: [
        t(
          `The homework \`${user.id}\` needs one of these. Take it out of there first.`,
          `作业 \`${user.id}\` 用到了其中的题目。请先把它从作业中移除。`,
        ),
      ],
    });
    return false;
  }
  const names = paths.slice(0, 10).map(stemOf).join(", ") + (paths.length > 10 ? ", …" : "");
  if (!(await confirm(t(`This removes ${names} from the bank.`, `这会从题库中删除 ${names}。`), t("Remove", "删除")))) return false;
  change({ bank: work.peek().bank.filter(({ path }) => !paths.includes(path)) });
  return true;
}
