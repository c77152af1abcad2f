kind: state-space
title: Uniform-cost search
prompt: Find the cheapest path from S to G by uniform-cost search.
tags: [uniform-cost]
algorithm: uniform-cost
convention: {ties: alphabetical}
start: S
goals: [G]
nodes:
  S: {to: {A: 2, B: 5, C: 4}, at: [4, 0]}
  A: {to: {B: 1, D: 6}, at: [1, 1.2]}
  B: {to: {E: 4}, at: [4, 2.3]}
  C: {to: {E: 6, G: 9}, at: [7.4, 1.4]}
  D: {to: {G: 4}, at: [1, 3.1]}
  E: {to: {C: 6, G: 2}, at: [4, 3.3]}
  G: {at: [4, 4.6]}
expect:
  expanded: [S, A, B, C, E, D, G]
  path: [S, A, B, E, G]
  cost: 9
