kind: and-or
title: Solvable and unsolvable nodes
prompt: >-
  An arc joins the sub-problems that are all needed, and terminal nodes have a double ring. Label the
  graph from the bottom up.
tags: [labels]
nodes:
  A: {connectors: [[B, C], [D, E]]}
  B: {and: [F, G]}
  C: {or: [G, H]}
  D: {connectors: [[H], [I, t4]]}
  E: {or: [t4, J]}
  F: {}
  G: {or: [t1]}
  H: {and: [t2, t3]}
  I: {}
  J: {}
  t1: {terminal: true}
  t2: {terminal: true}
  t3: {terminal: true}
  t4: {terminal: true}
expect:
  solved: [A, C, D, E, G, H]
  costs: {A: 6, B: inf, C: 2, D: 3, E: 1, G: 1, H: 2}
  solution: {A: [D, E], D: [H], E: [t4], H: [t2, t3]}
  cost: 6
