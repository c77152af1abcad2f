title: A deep cut-off
prompt: The bound that stops a node need not come from its parent. Search the tree with alpha-beta.
tags: [alpha-beta]
convention: {cutoffs: deep}
ask: {pruned: 3, cuts: 1, values: 2, windows: 3, move: 1}
tree:
  A:
    B: 5
    C:
      D:
        E: {F: 4, G: 9}
        H: 7
      I: 8
expect:
  pruned: [G]
  cuts: {E: alpha}
  values: {A: 7, C: 7, D: 7, E: ≤4}
  windows: {A: [-inf, inf], C: [5, inf], D: [5, inf], E: [5, inf]}
  move: C
