// The panel on which a whole answer is given, as on a sheet, and checked.

import { all, ask, Board, Draft, flagOddFields, gaps, json, keepInSight, on, one, type State } from "../sheet.js";
import { pointAt } from "./figure.js";
import { Hints } from "./hints.js";
import { hideMarks, outdateMarks, showMarks } from "./marks.js";
import { put } from "../markup.js";
import type { Html } from "./protocol.js";
import { attempt, type Sitting } from "./sitting.js";

/** The answers to so many exercises are kept. */
const KEPT_ANSWERS = 20;

export class Answering {
  private board: Board | null = null;
  private leave = new AbortController();
  /** The field whose typing is the last step to undo. */
  private lastTyped: Element | undefined;
  /** The answer whose marks are shown. */
  private checked: string | null = null;
  private readonly hints = new Hints(one("#answer .hints"));

  constructor(private readonly sitting: Sitting) {
    on(document, "#check", "click", () => this.checkUnlessBlank());
    on(document, "#answer .hint", "click", () => attempt(() => this.hint()));
    on(document, "#answer .hide", "click", () => {
      this.dropHints();
      one("#answer .hint").focus();
    });
    on(document, "#mend", "click", () => {
      one("#form").focus({ preventScroll: true });
      one("#form").scrollIntoView();
    });
  }

  open(form: Html): void {
    put(one("#form"), form);
    const root = one("#form .exercise");
    // The other panels need the prompt and the rules too.
    one("#rules").replaceChildren(...all(":scope > p:has(~ .tools)", root));

    this.leave.abort();
    this.leave = new AbortController();
    const board = new Board(root, (changes, typedIn) => this.change(changes, typedIn), this.leave.signal);
    on(root, ".undo", "click", () => this.update((draft, key) => draft.move(key, "earlier", "later")));
    on(root, ".redo", "click", () => this.update((draft, key) => draft.move(key, "later", "earlier")));
    on(root, ".clear", "click", () => this.update((draft, key) => draft.set(key, {}, false)));
    root.addEventListener("focusout", () => flagOddFields(board.answer));
    keepInSight(root);

    [this.board, this.checked] = [board, null];
    this.update(() => {});
    this.hints.clear();
    hideMarks();
  }

  /** Takes the same exercise in the other language, and words its marks again. */
  async translate(form: Html): Promise<void> {
    const wasChecked = this.checked === this.text();
    this.open(form);
    if (wasChecked) await this.check();
  }

  /** Whether there is an answer that has never been checked. */
  isHalfDone(): boolean {
    const answer = this.board?.answer;
    return this.checked === null && answer !== undefined && answer.parts.some(answer.isAnswered);
  }

  private text(): string {
    return json(Object.fromEntries(this.board?.answer.entries() ?? []));
  }

  private change(changes: State, typedIn?: Element): void {
    const isSameStep = typedIn !== undefined && typedIn === this.lastTyped;
    this.update((draft, key) => draft.set(key, { ...draft.of(key).state, ...changes }, isSameStep));
    this.lastTyped = typedIn;
  }

  private update(act: (draft: Draft, key: string) => void): void {
    if (!this.board) return;
    const { root, answer } = this.board;
    const [draft, key] = [new Draft({ work: structuredClone(this.sitting.kept.work) }), root.dataset.draft ?? ""];
    act(draft, key);
    const { state, earlier, later } = draft.of(key);
    const latestLast = Object.entries(draft.toJSON().work).sort(([a], [b]) => Number(a === key) - Number(b === key));
    this.sitting.keep({ work: Object.fromEntries(latestLast.slice(-KEPT_ANSWERS)) });

    this.lastTyped = undefined;
    this.board.show(state);
    flagOddFields(answer);
    one<HTMLButtonElement>(".undo", root).disabled = earlier.length === 0;
    one<HTMLButtonElement>(".redo", root).disabled = later.length === 0;
    outdateMarks(this.checked !== this.text());
  }

  /** Only the first check counts, so it is not spent on an oversight. */
  private async checkUnlessBlank(): Promise<void> {
    const items = this.board && this.checked === null ? gaps(this.board.answer) : [];
    one("#gaps ul").replaceChildren(...items);
    if (items.length > 0 && !(await ask("gaps"))) return;
    await attempt(async () => {
      await this.check();
      one("#marks h3").focus({ preventScroll: true });
      one("#marks").scrollIntoView();
    });
  }

  private async check(): Promise<void> {
    const answer = this.text();
    showMarks(await this.sitting.ask({ do: "check", answer }));
    this.checked = answer;
    outdateMarks(answer !== this.text());
    this.dropHints();
  }

  private dropHints(): void {
    this.hints.clear();
    pointAt(one("#answer"), null);
  }

  private async hint(): Promise<void> {
    pointAt(one("#answer"), this.hints.more(await this.sitting.ask({ do: "hint", answer: this.text() })));
  }
}
