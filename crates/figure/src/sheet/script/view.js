// Keeps an exercise's figure and its focus in sight.

import { one } from "./dom.js";

export function keepInSight(root) {
  const [view, bar] = [one(".view", root), one(".tools", root)];
  // A map may have its start at one side, and that is where a search is begun.
  const start = one(`.node[data-name="${CSS.escape(view.dataset.start)}"]`, view);
  view.scrollLeft = (start?.offsetLeft ?? view.scrollWidth / 2) - view.clientWidth / 2;
  new ResizeObserver(() => {
    one(".wide", root).hidden = view.scrollWidth <= view.clientWidth;
    view.style.scrollMarginTop = `${bar.offsetHeight}px`;
  }).observe(view);

  // The browser takes what lies under the sticky bar for visible.
  root.addEventListener("focusin", ({ target }) => {
    if (bar.contains(target) || !target.matches(":focus-visible")) return;
    requestAnimationFrame(() => {
      const covered = bar.getBoundingClientRect().bottom - target.getBoundingClientRect().top;
      if (covered > 0) scrollBy(0, -covered - 24);
    });
  });
}
