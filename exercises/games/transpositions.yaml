title: Minimax with transpositions
prompt: Some positions are reached by more than one line of play. Back up each of them once.
tags: [minimax]
algorithm: minimax
nodes:
  A: {children: [B, C, D]}
  B: {children: [E, F]}
  C: {children: [F, G]}
  D: {children: [G, H]}
  E: {children: [I, J]}
  F: {children: [J, K]}
  G: {children: [K, L]}
  H: {value: 1}
  I: {value: 2}
  J: {value: -1}
  K: {value: 5}
  L: {value: inf}
expect:
  values: {A: 5, B: 2, C: 5, D: 1, E: 2, F: 5, G: inf}
  move: C
