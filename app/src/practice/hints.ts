// A list of hints that grows by one each time that it is asked for.

import { element } from "../markup.js";
import type { Hint } from "./protocol.js";

export class Hints {
  private last = "";
  private shown = 0;

  constructor(private readonly list: HTMLElement) {}

  /** Another `hint` starts from its rule again. It gives the node to point at, once that is named. */
  more(hint: Hint): string | null {
    const texts = hint.texts.join();
    this.shown = texts === this.last ? Math.min(this.shown + 1, hint.texts.length) : 1;
    this.last = texts;
    this.list.replaceChildren(...hint.texts.slice(0, this.shown).map((text) => element("li", text)));
    this.list.classList.toggle("has-more", this.shown < hint.texts.length);
    this.list.lastElementChild?.scrollIntoView({ block: "nearest" });
    return this.shown > 1 ? hint.node : null;
  }

  clear(): void {
    this.last = "";
    this.list.replaceChildren();
    this.list.classList.remove("has-more");
  }
}
