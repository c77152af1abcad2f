title: "Tic-tac-toe: the third move"
prompt: X looks two plies ahead. Back up the values, and name X's move.
tags: [minimax, rules]
from: {rules: tic-tac-toe, board: ".OO/.X./X..", plies: 2, symmetry: true}
algorithm: minimax
expect:
  values: {start: 1, x1: 1, x4: -inf, x6: -inf, x8: -inf, x9: -inf}
  move: x1
