title: "Tic-tac-toe: the first move, with pruning"
prompt: X looks two plies ahead, with alpha-beta.
tags: [alpha-beta, rules]
from: {rules: tic-tac-toe, plies: 2, symmetry: true}
convention: {ties: prune}
expect:
  pruned: [x2o4, x2o5, x2o7, x2o8]
  cuts: {x2: alpha}
  values: {start: 1, x1: -1, x2: ≤-1, x5: 1}
  move: x5
