// What the page and the tutor say to each other. crates/tutor defines and explains these shapes.

export type Lang = "en" | "zh";
import type { Html } from "../markup.js";

export type { Html };

/** What `treemark practice` puts into the page. */
export interface Setup {
  id: string;
  title: Html;
  lang: Lang;
  is_scorm: boolean;
  course: unknown;
}

export type Request =
  | { do: "open"; link: string | null }
  | { do: "next"; seed: number }
  | { do: "check" | "hint"; answer: string }
  | { do: "step"; taken: string[]; reply: string | null }
  | { do: "solution"; frame: number };

export interface Results {
  open: Opened;
  next: Opened;
  check: Marks;
  hint: Hint;
  step: Step;
  solution: Frame;
}

export interface Reply<R extends Request = Request> {
  result: Results[R["do"]];
  standing: Standing;
}

export interface Opened {
  heading: Html;
  remark: Html | null;
  form: Html;
  has_steps: boolean;
  task: Html | null;
}

export interface Frame {
  svg: Html;
  width: number;
  focus: number | null;
  caption: Html;
  count: number;
}

export interface Marks {
  is_right: boolean;
  headline: Html;
  causes: { id: string; message: Html; rule: Html }[];
  parts: { title: Html; is_right: boolean; findings: Html[] }[];
  notes: Html[];
  figure: Frame | null;
}

export interface Hint {
  texts: Html[];
  node: string | null;
}

export interface Step {
  verdict: { is_right: boolean; why: Html } | null;
  figure: Frame;
  question: Question | null;
  taken: string[];
  count: number;
}

export interface Question {
  text: Html;
  choices: { value: string; label: Html; node: string | null }[];
  node: string | null;
  hint: Hint;
}

export interface Standing {
  link: string;
  ideas: { name: Html; rule: Html; wins: number; has_mistake: boolean }[];
  topics: { link: string; title: Html; is_solved: boolean; is_in_hand: boolean }[];
  wins_needed: number;
  percent: number;
  counts: boolean;
  saved: string;
}

/** The first message to the worker. `engine` is gzipped WebAssembly, as base64. */
export interface Start {
  engine: string;
  course: string;
}

/** Each later message. `link` is the exercise that the page shows. */
export interface Job {
  request: Request;
  lang: Lang;
  saved: string;
  link: string | null;
}

export type Done = { reply: Reply } | { error: string };
