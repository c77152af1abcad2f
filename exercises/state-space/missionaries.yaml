title: Missionaries and cannibals
prompt: >-
  Three missionaries and three cannibals are to cross a river in a boat for two. Missionaries must
  never be outnumbered. Find a shortest plan.
tags: [breadth-first, rules]
from: {rules: missionaries, missionaries: 3, cannibals: 3, boat: 2}
ask: {path: 9, cost: 1}
# Any of the four shortest plans earns the marks.
expect:
  path: [3-3-1, 3-1-0, 3-2-1, 3-0-0, 3-1-1, 1-1-0, 2-2-1, 0-2-0, 0-3-1, 0-1-0, 0-2-1, 0-0-0]
  cost: 11
