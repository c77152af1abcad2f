// Shows which ideas are mastered, and which of the instructor's exercises are solved.

import { all, filled, one } from "../sheet.js";
import { nodesOf } from "../markup.js";
import type { Standing } from "./protocol.js";

let shown = "";

export function showStanding(standing: Standing): void {
  // Drawing the same again would close the rule that is being read.
  if (JSON.stringify(standing) === shown) return;
  shown = JSON.stringify(standing);

  const { ideas, topics, wins_needed, percent, counts } = standing;
  one("#ideas ul").replaceChildren(...ideas.map((idea) => ideaItem(idea, wins_needed)));
  one("#ideas").hidden = ideas.length === 0;
  one("#topics").replaceChildren(...topics.map(topicItem));
  for (const each of all(".percent")) each.textContent = `${percent}%`;
  one("#all-done").hidden = percent < 100;
  one("#counts").hidden = !counts || ideas.length === 0;
  one("#spent").hidden = counts || ideas.length === 0;
}

function ideaItem({ name, rule, wins, has_mistake }: Standing["ideas"][number], needed: number): HTMLElement {
  const item = filled("idea", nodesOf(name), "●".repeat(wins) + "○".repeat(needed - wins), nodesOf(rule));
  item.dataset.state = wins === needed ? "mastered" : has_mistake ? "mistaken" : "open";
  return item;
}

function topicItem({ link, title, is_solved, is_in_hand }: Standing["topics"][number]): HTMLElement {
  const item = filled("topic", nodesOf(title));
  item.dataset.state = is_solved ? "mastered" : "open";
  const button = one<HTMLButtonElement>("button", item);
  button.value = link;
  button.setAttribute("aria-current", String(is_in_hand));
  return item;
}
