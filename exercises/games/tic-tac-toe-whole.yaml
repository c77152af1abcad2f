title: "Tic-tac-toe: the whole game"
prompt: With the best play on both sides, which first move should X make?
tags: [minimax, rules, demonstration]
# The 765 distinct positions. Without `merge` and `symmetry` it is the tree of 549,946 nodes.
from: {rules: tic-tac-toe, merge: true, symmetry: true}
ask: [move]
# The game is a draw, whatever X opens with.
allow: [several-best-moves]
expect: {move: x5}
