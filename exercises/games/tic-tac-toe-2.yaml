title: "Tic-tac-toe: the second move"
prompt: X looks two plies ahead. Back up the values, and name a best move for X.
tags: [minimax, rules]
from: {rules: tic-tac-toe, board: ".O./.X./...", plies: 2, symmetry: true}
algorithm: minimax
allow: [several-best-moves]
expect:
  values: {start: 1, x1: 1, x4: 0, x7: 1, x8: 0}
  move: x7
