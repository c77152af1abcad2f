kind: and-or
title: Depth-first search within a bound
prompt: Search the tree depth first to depth 3, and pass labels upward after each expansion.
tags: [depth-first]
algorithm: depth-first
depth-limit: 3
convention: {ties: listed}
nodes:
  A: {connectors: [[B], [C, D]]}
  B: {or: [E, F]}
  C: {or: [G]}
  D: {or: [t5, H]}
  E: {and: [I, t1]}
  F: {}
  G: {and: [t3, t4]}
  H: {or: [t6]}
  I: {or: [t2]}
  t1: {terminal: true}
  t2: {terminal: true}
  t3: {terminal: true}
  t4: {terminal: true}
  t5: {terminal: true}
  t6: {terminal: true}
expect:
  expanded: [A, B, E, F, C, G, D]
  solved: [A, C, D, G]
  solution: {A: [C, D], C: [G], D: [t5], G: [t3, t4]}
