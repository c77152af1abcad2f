kind: state-space
title: A* search
prompt: Find the cheapest path from S to G with A*.
tags: [a-star]
algorithm: a-star
convention: {ties: any}
start: S
goals: [G]
nodes:
  S: {h: 7, to: {A: 2, B: 5, C: 4}, at: [4, 0]}
  A: {h: 6, to: {B: 1, D: 6}, at: [1, 1.2]}
  B: {h: 5, to: {E: 4}, at: [4, 2.3]}
  C: {h: 4, to: {E: 6, G: 9}, at: [7.4, 1.4]}
  D: {h: 3, to: {G: 4}, at: [1, 3.1]}
  E: {h: 2, to: {C: 6, G: 2}, at: [4, 3.3]}
  G: {h: 0, at: [4, 4.6]}
expect:
  expanded: [S, A, C, B, E, G]
  path: [S, A, B, E, G]
  cost: 9
