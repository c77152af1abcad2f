// The panel on which a student runs the search, one decision at a time.

import { filled, on, one } from "../sheet.js";
import { nodeIn, pointAt, showFigure, uncover } from "./figure.js";
import { Hints } from "./hints.js";
import { element, nodesOf, put } from "../markup.js";
import type { Question, Step } from "./protocol.js";
import { attempt, type Sitting } from "./sitting.js";

export class Stepping {
  private readonly root = one("#steps");
  private readonly field = one<HTMLInputElement>("#number input");
  private readonly hints = new Hints(one(".hints", this.root));
  private question: Question | null = null;

  constructor(private readonly sitting: Sitting) {
    on(this.root, "#number", "submit", (_, event) => {
      event.preventDefault();
      this.reply(this.field.value);
    });
    on(this.root, "#step-back", "click", () => attempt(() => this.go(this.taken().slice(0, -1), null)));
    on(this.root, "#restart", "click", () => attempt(() => this.go([], null)));
    on(this.root, ".hint", "click", () => this.question && this.hints.more(this.question.hint));
  }

  open(): Promise<void> {
    return this.go(this.taken(), null);
  }

  private taken(): string[] {
    const { walk } = this.sitting.kept;
    return walk?.link === this.sitting.link ? walk.taken : [];
  }

  private reply(reply: string): Promise<void> {
    return attempt(async () => {
      await this.go(this.taken(), reply);
      this.focus(reply);
    });
  }

  private async go(taken: string[], reply: string | null): Promise<void> {
    const step = await this.sitting.ask({ do: "step", taken, reply });
    this.sitting.keep({ walk: { link: this.sitting.link ?? "", taken: step.taken } });
    this.show(step);
  }

  private show({ verdict, figure, question, taken, count }: Step): void {
    const said = verdict && filled(verdict.is_right ? "right-step" : "wrong-step", nodesOf(verdict.why));
    one("#verdict").replaceChildren(said ?? "");
    // After a wrong reply the question stands, with its hints and the figure as the student has panned it.
    if (verdict?.is_right === false) {
      this.point();
      return;
    }

    this.question = question;
    this.hints.clear();
    showFigure(this.root, figure);
    Object.assign(one("progress", this.root), { max: count, value: taken.length });
    for (const id of ["#step-back", "#restart"]) one<HTMLButtonElement>(id).disabled = taken.length === 0;
    one("#ended").hidden = question !== null;
    one("#asking").hidden = question === null;
    if (question) this.ask(question);
    this.point();
  }

  private point(): void {
    if (this.question?.node) pointAt(this.root, this.question.node);
    else uncover(this.root);
  }

  private ask({ text, choices }: Question): void {
    put(one("#question"), text);
    this.field.value = "";
    one("#number").hidden = choices.length > 0;
    one("#choices").replaceChildren();
    for (const { value, label, node } of choices) {
      const button = Object.assign(element("button", label), { value, onclick: () => this.reply(value) });
      one("#choices").append(button);
      const drawn = node === null ? undefined : nodeIn(this.root, node);
      drawn?.classList.add("choice");
      drawn?.addEventListener("click", () => this.reply(value));
    }
  }

  /** The keyboard goes on from where the next reply is given. */
  private focus(reply: string): void {
    const isTyped = this.question?.choices.length === 0;
    if (isTyped) this.field.select();
    const target = this.question ? (isTyped ? this.field : one("#question")) : one("#ended button");
    // A wrong choice keeps the focus, so that Tab leads to the next one.
    if (document.activeElement?.matches(`#choices [value="${CSS.escape(reply)}"]`)) return;
    target.focus({ preventScroll: true });
  }
}
