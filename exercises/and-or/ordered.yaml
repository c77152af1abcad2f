kind: and-or
title: Ordered search, two layers at a step
prompt: Keep growing the potential solution tree whose estimated cost is least.
tags: [ordered]
algorithm: ordered
levels: 2
nodes:
  S: {h: 4, or: [A, B]}
  A: {h: 5, and: [C, D]}
  B: {h: 6, and: [E, F]}
  C: {h: 2, or: [G]}
  D: {h: 2, and: [t3, t4]}
  E: {h: 3, or: [J, K]}
  F: {h: 2, and: [t7, t8]}
  G: {h: 3, and: [H, I]}
  H: {h: 1, or: [t1]}
  I: {h: 1, or: [t2]}
  J: {h: 2, and: [t5, t6]}
  K: {h: 3, or: [L]}
  L: {h: 3}
  t1: {terminal: true}
  t2: {terminal: true}
  t3: {terminal: true}
  t4: {terminal: true}
  t5: {terminal: true}
  t6: {terminal: true}
  t7: {terminal: true}
  t8: {terminal: true}
expect:
  expanded: [S, C, E, F]
  estimates: [7, 8, 8, 8]
  solution: {S: [B], B: [E, F], E: [J], F: [t7, t8], J: [t5, t6]}
  cost: 8
