// All that the instructor has made. It is replaced as a whole, and storage.ts keeps each new one.

import { computed, signal } from "@preact/signals";
import type { Decided, Listed, Plan, Platform, Prepared, Reading, Text, Upload } from "../engine/protocol.js";
import type { Lang } from "../words.js";

export type Screen = "draw" | "bank" | "hand-out" | "grade";

/** All that a set is made from, but the roster. */
export interface Basis {
  plan: Plan;
  /** Null unless the students share a few versions. */
  versions: string | null;
  lang: Lang;
}

export interface Homework extends Omit<Plan, "exercises"> {
  key: string;
  /** A set that was made elsewhere has none. */
  exercises: (Listed & { path: string })[];
  numbers: "own" | "versions" | "same";
  versions: string;
  seed: string;
  /** The students' language. */
  lang: Lang;
  roster: Upload | null;
  /** What was handed out. It has no `basis` if it was made elsewhere. */
  set: (Prepared & { zip: Upload; basis: Basis | null; hasNewRoster: boolean }) | null;
  answers: Upload[];
  /** Tables of answers on paper, with their scores. */
  tables: Upload[];
  /** A roster for grading alone, such as Moodle's worksheet. */
  gradingRoster: Upload | null;
  decisions: Decided[];
  /** The rows of colleagues' tables that have been taken or turned down, which a later table has again. */
  heard: Decided[];
  /** The scores in doubt that the instructor has let stand. */
  upheld: string[];
  reading: Reading;
  missingIsZero: boolean;
  platform: Platform | "other" | null;
}

export interface Work {
  /** A later release reads this to know what it must migrate. */
  format: 1;
  lang: Lang | null;
  screen: Screen;
  bank: Text[];
  /** The path of the exercise that is being drawn. */
  open: string | null;
  homeworks: Homework[];
  /** The key of the homework in hand. */
  current: string | null;
  fonts: Upload[];
}

export const EMPTY: Work = { format: 1, lang: null, screen: "draw", bank: [], open: null, homeworks: [], current: null, fonts: [] };

export const work = signal(EMPTY);

/** The id under which it is graded, though it may have been given another since. */
export const gradedId = ({ id, set }: Homework): string => set?.basis?.plan.id ?? id;

export const homework = computed(() => work.value.homeworks.find(({ key }) => key === work.value.current) ?? null);

export function change(changes: Partial<Work>): void {
  work.value = { ...work.peek(), ...changes };
}

/** A job that ends late must change the homework that it began on, and so names its `key`. */
export function changeHomework(changes: Partial<Homework>, key = work.peek().current): void {
  change({ homeworks: work.peek().homeworks.map((each) => (each.key === key ? { ...each, ...changes } : each)) });
}

export const fileAt = (path: string | null): Text | undefined => work.value.bank.find((file) => file.path === path);

export const stemOf = (path: string): string => path.replace(/^.*\//, "").replace(/\.\w+$/, "");

/** `path`, or else the same with a number that makes it differ from all that are `taken`. */
export function freePath(path: string, taken: string[]): string {
  const lower = new Set(taken.map((each) => each.toLowerCase()));
  for (let number = 1; ; number++) {
    const free = number === 1 ? path : path.replace(/(\.\w+)?$/, `-${number}$1`);
    if (!lower.has(free.toLowerCase())) return free;
  }
}
