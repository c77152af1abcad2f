// Shows what Check has found.

import { filled, one } from "../sheet.js";
import { showFigure } from "./figure.js";
import { element, nodesOf, put } from "../markup.js";
import type { Marks } from "./protocol.js";

/** A small tree can fit many misconceptions, which would push the figure out of sight. */
const OPEN_CAUSES = 2;

export function showMarks({ is_right, headline, causes, parts, notes, figure }: Marks): void {
  const root = one("#marks");
  root.hidden = false;
  root.dataset.verdict = figure === null ? "unread" : is_right ? "right" : "wrong";
  put(one("h3", root), headline);
  const cause = ({ id, message, rule }: Marks["causes"][number]): HTMLElement => {
    const item = filled("cause", nodesOf(message), nodesOf(rule));
    item.dataset.misconception = id;
    return item;
  };
  one("#causes").replaceChildren(...causes.slice(0, OPEN_CAUSES).map(cause));
  one("#others div").replaceChildren(...causes.slice(OPEN_CAUSES).map(cause));
  Object.assign(one("#others"), { hidden: causes.length <= OPEN_CAUSES, open: false });
  one("#several").hidden = causes.length < 2;
  one("#notes").replaceChildren(...notes.map((note) => element("li", note)));
  one("#findings").replaceChildren(...parts.map(findingsOf));
  one("#marked").hidden = figure === null;
  if (figure) showFigure(one("#marked"), figure);
}

function findingsOf({ title, is_right, findings }: Marks["parts"][number]): HTMLElement {
  const item = filled("part", nodesOf(title));
  item.className = is_right ? "right" : "wrong";
  one("ul", item).append(...findings.map((finding) => element("li", finding)));
  return item;
}

/** Marks stay while the answer is mended, and say that they are of an earlier one. */
export function outdateMarks(isOutdated: boolean): void {
  one("#outdated").hidden = !isOutdated;
}

export function hideMarks(): void {
  one("#marks").hidden = true;
}
