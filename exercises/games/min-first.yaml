title: MIN moves first
prompt: The root is a MIN node. Search the tree with alpha-beta.
tags: [alpha-beta]
layers: [min, max]
tree:
  A:
    B:
      E: [6, 9]
      F: [2, 7]
    C:
      G: [8, 7]
      H: [1, 3]
    D:
      I: [4, 5]
      J: [3, 0]
expect:
  pruned: [F.2, H, J.2]
  cuts: {F: alpha, C: beta, J: alpha}
  values: {A: 4, B: 6, E: 6, F: ≤2, C: ≥7, G: 7, D: 4, I: 4, J: ≤3}
  move: D
