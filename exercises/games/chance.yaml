title: A game of chance
prompt: MAX moves, a die is thrown, and MIN replies. Back the values up with expectimax.
tags: [expectimax]
algorithm: expectimax
layers: [max, chance, min]
nodes:
  A: {children: [B, C]}
  B: {children: {D: 1/2, E: 1/2}}
  C: {children: {F: 1/3, G: 2/3}}
  D: {children: [H, I]}
  E: {children: [J, K]}
  F: {children: [L, M]}
  G: {children: [N, O]}
  H: {value: 2}
  I: {value: 4}
  J: {value: 7}
  K: {value: 3}
  L: {value: 0}
  M: {value: 6}
  N: {value: 5}
  O: {value: 4}
expect:
  values: {A: 8/3, B: 2.5, C: 8/3, D: 2, E: 3, F: 0, G: 4}
  move: C
