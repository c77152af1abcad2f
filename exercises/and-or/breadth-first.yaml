kind: and-or
title: Breadth-first search of an AND/OR tree
prompt: Search the tree breadth first, and pass labels upward after each expansion.
tags: [breadth-first]
algorithm: breadth-first
convention: {ties: listed}
nodes:
  A: {connectors: [[B], [C, D]]}
  B: {and: [E, F]}
  C: {or: [G, t1]}
  D: {or: [H, I]}
  E: {}
  F: {or: [t2]}
  G: {or: [t3]}
  H: {and: [t4, t5]}
  I: {or: [t6]}
  t1: {terminal: true}
  t2: {terminal: true}
  t3: {terminal: true}
  t4: {terminal: true}
  t5: {terminal: true}
  t6: {terminal: true}
expect:
  expanded: [A, B, C, D, E, H]
  solved: [A, C, D, H]
  solution: {A: [C, D], C: [t1], D: [H], H: [t4, t5]}
