// The panel on which the worked solution is watched.

import { on, one } from "../sheet.js";
import { showFigure, uncover } from "./figure.js";
import { put } from "../markup.js";
import { attempt, type Sitting } from "./sitting.js";

/** A frame that plays by itself stays for this many milliseconds, and longer for each character. */
const PAUSE = 1200;
const PAUSE_PER_CHARACTER = { en: 35, zh: 110 };

export class Solution {
  private readonly root = one("#solution");
  private index = 0;
  private last = 0;
  private timer: number | null = null;

  constructor(private readonly sitting: Sitting) {
    const moves: Record<string, () => number> = { first: () => 0, back: () => this.index - 1, on: () => this.index + 1, last: () => this.last };
    const move = (name = ""): void => {
      const to = moves[name];
      if (!to) return;
      this.pause();
      attempt(() => this.show(to()));
    };
    const keys: Record<string, string> = { Home: "first", ArrowLeft: "back", ArrowRight: "on", End: "last" };
    on<HTMLButtonElement>(this.root, "button[value]", "click", ({ value }) => move(value));
    on(this.root, "#play", "click", () => (this.timer === null ? this.play(0) : this.pause()));
    one(".deck", this.root).addEventListener("keydown", (event) => {
      if (event.key in keys) event.preventDefault();
      move(keys[event.key]);
    });
  }

  open(): Promise<void> {
    return this.show(this.index);
  }

  rewind(): void {
    this.index = 0;
  }

  pause(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    one("#play").setAttribute("aria-pressed", "false");
  }

  private play(wait: number): void {
    one("#play").setAttribute("aria-pressed", "true");
    this.timer = setTimeout(async () => {
      await attempt(() => this.show(this.index === this.last ? 0 : this.index + 1));
      if (this.timer === null || this.index === this.last) this.pause();
      else this.play(PAUSE + PAUSE_PER_CHARACTER[this.sitting.lang] * one("#caption").textContent.length);
    }, wait);
  }

  private async show(index: number): Promise<void> {
    const frame = await this.sitting.ask({ do: "solution", frame: Math.max(index, 0) });
    this.last = frame.count - 1;
    this.index = Math.min(Math.max(index, 0), this.last);
    showFigure(this.root, frame);
    put(one("#caption"), frame.caption);
    one("#frame").textContent = `${this.index} / ${this.last}`;
    uncover(this.root);
  }
}
