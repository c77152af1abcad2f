title: "Tic-tac-toe: the first move"
prompt: X looks two plies ahead. Back up the values, and name X's move.
tags: [minimax, rules]
from: {rules: tic-tac-toe, plies: 2, symmetry: true}
algorithm: minimax
expect:
  values: {start: 1, x1: -1, x2: -2, x5: 1}
  move: x5
