title: A tie
prompt: Search the tree with alpha-beta. Two moves seem to be worth the same. Are they?
tags: [alpha-beta]
convention: {ties: [prune, keep]}
tree:
  A:
    B: [3, 5]
    C: [3, 1]
    D: [2, 6]
expect:
  pruned: [C.2, D.2]
  cuts: {C: alpha, D: alpha}
  values: {A: 3, B: 3, C: ≤3, D: ≤2}
  move: B
