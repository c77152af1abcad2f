// What the page asks of crates/desk, and what it gets back.

import type { Html } from "../../markup.js";
import type { Lang } from "../words.js";

/** A file whose bytes are in blobs.ts. */
export interface Upload {
  name: string;
  blob: string;
}

export interface Text {
  path: string;
  text: string;
}

/** `--encoding` and `--column`. */
export interface Reading {
  encodings: [string, string][];
  columns: [string, string][];
}

export type Setting = string | string[] | [string, string][];

export type Edit =
  | { do: "set"; path: string[]; value: Setting }
  | { do: "expand" }
  | ({ node: string } & (
      | { do: "remove" | "start" }
      | { do: "link"; name: string | null }
      | { do: "rename"; name: string }
      | { do: "unlink"; arc: number }
      | { do: "shift"; arc: number; by: -1 | 1 }
      | { do: "join"; arc: number; is_and: boolean }
      | { do: "cost"; arc: number; cost: string }
      | { do: "estimate"; h: string }
      | { do: "goal"; is_goal: boolean }
      | { do: "leaves" | "chances"; row: string }
      | { do: "layer"; count: number }
      | { do: "drag"; to: Point; centres: Record<string, Point> }
    ));

export type Point = [number, number];
export type Kind = "game-tree" | "and-or" | "state-space";

export interface Problem {
  line: number;
  column: number;
  severity: "error" | "warning";
  code: string;
  /** What it comes to, where the message is not in the reader's language. */
  gist: string | null;
  message: string;
  hint: string | null;
}

export interface GraphNode {
  name: string;
  is_named: boolean;
  value: string | null;
  h: string | null;
  is_goal: boolean;
  is_chance: boolean;
  /** The values of the leaves under it, from left to right. */
  leaves: string[];
  connectors: { arcs: { to: string; number: string | null }[]; cost: string | null }[];
}

export interface Graph {
  nodes: GraphNode[];
  start: string;
  is_nested: boolean;
  is_two_way: boolean;
}

export interface Form {
  title: string;
  prompt: string;
  menus: { path: string[]; title: string; options: { words: string[]; text: string }[]; chosen: number }[];
  parts: { word: string; title: string; points: number; is_asked: boolean }[];
  questions: { id: string; prompt: string; points: number; is_by_hand: boolean }[];
}

export interface Revealed {
  id: string;
  text: string;
}

export interface Solved {
  figure: { Ok: Html } | { Err: string };
  key: string[];
  rules: string[];
  reveals: Revealed[] | null;
  lazy_share: number | null;
}

export interface Loaded {
  kind: Kind;
  form: Form;
  graph: Graph | null;
  locked: string | null;
  has_rules: boolean;
  solved: Solved | null;
}

export interface Card {
  problems: Problem[];
  kind: Kind | "";
  search: string;
  title: Html | null;
  tags: string[];
  nodes: number;
  points: number;
  figure: string | null;
  reveals: Revealed[] | null;
  can_vary: boolean;
}

export interface Listed {
  id: string;
  points: number | null;
  is_same_for_all: boolean;
}

export interface Plan {
  id: string;
  title: string;
  due: string;
  /** In percent. With a `most`, the rate is for each day. */
  late: { rate: number; most: number | null } | null;
  exercises: (Listed & { file: Text })[];
}

export interface Imported {
  exercises: Text[];
  homeworks: { plan: Plan; set: number | null }[];
  refused: string[];
  undecoded: string[];
  skipped: string[];
  saved_work: string | null;
}

export interface Prepared {
  /** `points` has the whole under no name, and each question as the column `part` names it. */
  exercises: { id: string; neighbours_share: number | null; varies_little: boolean; points: Record<string, number> }[];
  warnings: string[];
}

/** A row of the table that `--adjust` reads. */
export interface Decided {
  student?: string;
  exercise?: string;
  part?: string;
  score?: number;
  max_score?: number;
  late_days?: number;
  excused?: boolean;
  answer?: string;
  transcript?: string;
  reason?: string;
  text?: string;
}

export interface Dispute {
  ours: number[];
  theirs: Decided[];
  earns: [number | null, number | null];
}

export interface Paper {
  source: string;
  text: string | null;
}

export interface Case {
  kind: "whose" | "which" | "exercise" | "score" | "reply" | "late" | "doubt";
  student: string;
  name: string;
  exercises: string[];
  why: string;
  papers: Paper[];
  candidates: string[];
  part: string;
  text: string | null;
  draft: string | null;
  version: string | null;
  max: number | null;
  rest: number | null;
}

export interface Standing {
  student: string;
  name: string;
  is_in_class: boolean;
  scores: (number | null)[];
  /** For each exercise, the `text` that a decision on it must have. */
  answers: string[];
  late: number;
  total: number | null;
  status: "graded" | "missing" | "excused" | "late" | "unreadable" | "conflict" | "pending";
  doubts: string[];
}

export type Platform = "canvas" | "moodle" | "moodle-worksheet";

export interface Overview {
  exercises: { id: string; title: string | null; max: number }[];
  students: Standing[];
  queue: Case[];
  warnings: string[];
  platform: Platform | null;
  left_out: { platform: Platform; of_column: string | null; of_zip: string | null }[];
}

export interface Sheet {
  version: string | null;
  form: Html;
  /** The key, as SVG and in words. */
  figure: string | null;
  key: string[];
}

/** One student's exercise. */
export interface Own {
  set: Upload;
  student: string;
  exercise: string;
}

/** The value of a reply whose file is to be saved. */
export interface Download {
  warnings: string[];
}

export type Handed =
  | "sheets"
  | "one-sheet"
  | "entry-table"
  | "moodle"
  | { exam: { is_key: boolean; is_letter: boolean } }
  | { practice: { app: Upload; is_scorm: boolean } };

export interface Class {
  set: Upload;
  roster: Upload | null;
  answers: Upload[];
  tables: Upload[];
  decisions: Decided[];
  missing_is_zero: boolean;
  lang: Lang;
}

export type Result =
  "report" | "everything" | { page: string } | { file: string } | { column: Platform } | { return: Platform } | { original: string };

export interface Drawing {
  view: "solution" | "question" | "steps";
  format: "png" | "svg" | "pdf" | "pptx" | "html" | "tex" | "dot";
  page: "usual" | "figure" | "slide" | "a4" | "letter";
  style: "course" | "aima";
  theme: "light" | "dark" | "print";
  lang: Lang;
}

/** Each job, with what it takes and the value that it gives. */
export interface Jobs {
  look: [{ file: Text; shows_key: boolean }, { problems: Problem[]; loaded: Loaded | null }];
  edit: [{ file: Text; edit: Edit }, { text: string; next: string | null; dropped: string[] }];
  card: [{ file: Text }, Card];
  render: [Drawing & { file: Text; fonts: Upload[] }, Download];
  import: [{ uploads: Upload[] }, Imported];
  roster: [{ roster: Upload }, [string, string][]];
  prepare: [{ plan: Plan; roster: Upload | null; versions: string; seed: string; lang: Lang; earlier: Upload | null }, Prepared];
  "hand-out": [{ from: { set: Upload } | { plan: Plan }; what: Handed; roster: Upload | null; lang: Lang; fonts: Upload[] }, Download];
  sort: [{ uploads: Upload[] }, ("paper" | "decisions" | "other")[]];
  grade: [Class, Overview];
  result: [{ class: Class; want: Result }, Download];
  sheets: [Own, Sheet[]];
  try: [{ own: Own; version: string | null; transcript: string }, { score: number }];
  decisions: [{ rows: Decided[]; homework: string }, Download];
  merge: [{ set: Upload; ours: Decided[]; heard: Decided[]; table: Upload; students: string[] }, { added: Decided[]; disputes: Dispute[] }];
  pack: [{ uploads: Upload[] }, Download];
  unpack: [{ upload: Upload }, null];
}

export interface Reply<T> {
  value: T;
  files: File[];
}

/** With `font`, the message is the characters that no font has. */
export interface Failed {
  kind: "said" | "earlier" | "font" | "crash" | "cancelled";
  message: string;
}

/** The engine and its unpacker, as base64. */
export interface Start {
  engine: string;
  brotli: string;
}

export type ToWorker = Start | { request: string; blobs: Map<string, Blob> };
export type FromWorker = { progress: number } | { failure: Failed } | Reply<unknown>;
