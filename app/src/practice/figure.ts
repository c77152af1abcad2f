// Shows one of the engine's pictures. One that is too wide pans, and opens on what it is about.

import { all, one } from "../sheet.js";
import { put } from "../markup.js";
import type { Frame } from "./protocol.js";

/** So many pixels stay in sight above a node, for its parent and a bar of tools. */
const HEADROOM = 140;

/** `root` has a `.view` with a `.figure` in it, and a `.wide`. It must not be hidden. */
export function showFigure(root: HTMLElement, { svg, width, focus }: Frame): void {
  const [view, figure] = [one(".view", root), one(".figure", root)];
  figure.style.setProperty("--width", String(width));
  put(figure, svg);
  one(".wide", root).hidden = view.scrollWidth <= view.clientWidth && !view.matches(".fitted");
  view.scrollLeft = ((focus ?? width / 2) / width) * view.scrollWidth - view.clientWidth / 2;
}

/** Shrinks the figure in `root` to the screen, or gives it its size again. */
export function toggleFit(root: HTMLElement): void {
  one(".fit", root).setAttribute("aria-pressed", String(one(".view", root).classList.toggle("fitted")));
}

export const nodeIn = (root: ParentNode, name: string): SVGElement | undefined =>
  all<SVGElement>("g[data-node]", root).find(({ dataset }) => dataset.node === name);

/** Lights one node of the figure in `root`, or none. */
export function pointAt(root: HTMLElement, name: string | null): void {
  for (const lit of all(".lit", root)) lit.classList.remove("lit");
  const node = name === null ? undefined : nodeIn(root, name);
  if (!node) return;
  node.classList.add("lit");
  const view = one(".view", root);
  const [box, frame] = [node.getBoundingClientRect(), view.getBoundingClientRect()];
  view.scrollLeft += box.x + box.width / 2 - (frame.x + frame.width / 2);
  uncover(root, box);
}

/** Scrolls the figure out from under the deck, as far as leaves `node` in sight. */
export function uncover(root: HTMLElement, node?: DOMRect): void {
  const view = one(".view", root).getBoundingClientRect();
  const covered = view.bottom - one(".deck", root).getBoundingClientRect().top;
  scrollBy(0, Math.min(Math.max(covered, 0), (node?.top ?? view.top + HEADROOM) - HEADROOM));
}
