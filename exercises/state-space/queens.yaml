title: Four queens, by backtracking
prompt: Place four queens so that none attacks another.
tags: [backtracking, rules]
from: {rules: queens, size: 4}
ask: {expanded: 7, path: 3}
expect:
  expanded: [start, q1, q13, q14, q142, q2, q24, q241, q2413]
  path: [start, q2, q24, q241, q2413]
