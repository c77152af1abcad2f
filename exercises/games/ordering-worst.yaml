title: Move ordering, worst first
prompt: This is the game of ordering-best with its moves reversed. Count the leaves that you read.
tags: [alpha-beta, ordering]
allow: [nothing-pruned]
tree:
  A:
    D: [3, 2, 1]
    C: [6, 5, 4]
    B: [9, 8, 7]
expect:
  pruned: none
  cuts: none
  values: {A: 7, B: 7, C: 4, D: 1}
  move: B
