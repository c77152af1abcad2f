title: A first alpha-beta search
prompt: MAX moves first. Search the tree with alpha-beta.
tags: [alpha-beta]
tree:
  A:
    B: [3, 12, 8]
    C: {H: 2, I: 4, J: 6}
    D: [14, 5, 2]
expect:
  pruned: [I, J]
  cuts: {C: alpha}
  values: {A: 3, B: 3, C: ≤2, D: 2}
  move: B
