kind: state-space
title: Breadth-first search
prompt: Search from S for G, breadth first.
tags: [breadth-first]
algorithm: breadth-first
convention: {goal-test: [expansion, generation]}
start: S
goals: [G]
nodes:
  S: {to: [A, B, C], at: [4, 0]}
  A: {to: [B, D], at: [1, 1.2]}
  B: {to: [E], at: [4, 2.3]}
  C: {to: [E, G], at: [7.4, 1.4]}
  D: {to: [G], at: [1, 3.1]}
  E: {to: [C, G], at: [4, 3.3]}
  G: {at: [4, 4.6]}
expect:
  expanded: [S, A, B, C, D, E, G]
  path: [S, C, G]
  cost: 2
