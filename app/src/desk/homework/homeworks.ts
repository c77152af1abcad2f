// Begins homeworks, fills them and removes them.

import type { Plan } from "../engine/protocol.js";
import { choose, confirm } from "../ui/asking.js";
import { lang, t } from "../words.js";
import { randomId } from "../work/blobs.js";
import { change, changeHomework, fileAt, freePath, type Homework, homework, stemOf, work } from "../work/work.js";

export function addHomework(given: Partial<Homework>): void {
  const { homeworks } = work.peek();
  let number = homeworks.length + 1;
  while (homeworks.some(({ id }) => id === `hw${number}`)) number++;
  const last = homeworks.at(-1);
  const fresh: Homework = {
    key: randomId(),
    id: `hw${number}`,
    title: "",
    due: "",
    late: null,
    exercises: [],
    numbers: "own",
    versions: "A, B",
    seed: randomId(),
    lang: last?.lang ?? lang.peek(),
    // The next homework is nearly always for the same class. A set from elsewhere names its own students.
    roster: given.set ? null : (last?.roster ?? null),
    set: null,
    answers: [],
    tables: [],
    gradingRoster: null,
    decisions: [],
    heard: [],
    upheld: [],
    reading: {
      encodings: last?.reading.encodings.filter(([file]) => file === last.roster?.name) ?? [],
      columns: last?.reading.columns.filter(([key]) => key === "student") ?? [],
    },
    missingIsZero: false,
    platform: null,
    ...given,
  };
  change({ homeworks: [...homeworks, fresh], current: fresh.key });
}

export const isFromElsewhere = ({ set }: Homework): boolean => set?.basis === null;

export async function setAsHomework(paths: string[]): Promise<void> {
  const now = homework.peek();
  const isIn = (path: string): boolean => now?.exercises.some((listed) => listed.path === path) ?? false;
  if (!paths.every(isIn)) {
    let isNew = !now || isFromElsewhere(now) || now.answers.length > 0;
    if (now?.set && !isNew) {
      const text = t(`You have downloaded ${now.id} already.`, `你已经下载过 ${now.id}。`);
      const answer = await choose(t("Which homework?", "加入哪份作业？"), text, [
        t(`Add to ${now.id}`, `加入 ${now.id}`),
        t("Begin a new homework", "新建一份作业"),
      ]);
      if (answer === null) return;
      isNew = answer === 1;
    }
    if (isNew) addHomework({});
    addToHomework(paths);
  }
  change({ screen: "hand-out" });
}

/** It is NaN, and so neither more nor less than any other, unless the name is like q2. */
const numberOf = (path: string): number => Number(/^q(\d+)$/i.exec(stemOf(path))?.[1]);

export function addToHomework(paths: string[]): void {
  const exercises = [...(homework.peek()?.exercises ?? [])];
  for (const path of paths.filter((path) => exercises.every((listed) => listed.path !== path))) {
    // Two folders may each have a q1.
    const id = freePath(
      `${stemOf(path)}.yaml`,
      exercises.map((listed) => `${listed.id || stemOf(listed.path)}.yaml`),
    );
    const listed = { path, id: stemOf(id) === stemOf(path) ? "" : stemOf(id), points: null, is_same_for_all: false };
    // Students take q1 for the first question, whichever was drawn first.
    const next = exercises.findIndex((other) => numberOf(other.path) > numberOf(path));
    exercises.splice(next < 0 ? exercises.length : next, 0, listed);
  }
  changeHomework({ exercises });
}

export async function removeHomework({ key, id }: Homework): Promise<void> {
  const text = t(
    `This removes ${id} with its students' numbers, their answers and your decisions. Its exercises stay in the bank.`,
    `这会删除 ${id}，包括学生的数字、答案和你的批改决定。其中的题目仍保留在题库中。`,
  );
  if (!(await confirm(text, t("Remove", "删除")))) return;
  const homeworks = work.peek().homeworks.filter((each) => each.key !== key);
  change({ homeworks, current: homeworks.at(-1)?.key ?? null });
}

export function planOf({ id, title, due, late, exercises, numbers }: Homework): Plan {
  const listed = exercises.map(({ path, id, points, is_same_for_all }) => ({
    file: fileAt(path) ?? { path, text: "" },
    id,
    points,
    is_same_for_all: is_same_for_all || numbers === "same",
  }));
  return { id, title, due, late, exercises: listed };
}
