title: Move ordering, best first
prompt: Search the tree with alpha-beta, and count the leaves that you read. Then try ordering-worst.
tags: [alpha-beta, ordering]
tree:
  A:
    B: [7, 8, 9]
    C: [4, 5, 6]
    D: [1, 2, 3]
expect:
  pruned: [C.2, C.3, D.2, D.3]
  cuts: {C: alpha, D: alpha}
  values: {A: 7, B: 7, C: ≤4, D: ≤1}
  move: B
