title: Four plies that tell the misconceptions apart
prompt: MAX moves first. Search the tree with alpha-beta.
tags: [alpha-beta, diagnostic]
convention: {ties: prune}
tree:
  A:
    B:
      E: {K: [4, 3], L: [-2, 8]}
      F: {M: [9, -4], N: [7, 7]}
    C:
      G: {O: [7, 4], P: [0, -4]}
      H: {Q: [7, 4], R: [3, 7]}
    D:
      I: {S: [-2, 3], T: [4, 4]}
      J: {U: [1, 5], V: [-2, 7]}
expect:
  pruned: [L.2, P.2, R, S.2, T.2, J]
  cuts: {L: alpha, P: alpha, H: beta, S: alpha, T: alpha, D: alpha}
  values: {A: 4, B: 3, E: 3, K: 3, L: ≤-2, F: 7, M: -4, N: 7,
           C: 4, G: 4, O: 4, P: ≤0, H: ≥4, Q: 4,
           D: ≤4, I: ≤4, S: ≤-2, T: ≤4}
  move: C
