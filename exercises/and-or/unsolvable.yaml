kind: and-or
title: A problem that goes round in a circle
prompt: Label the graph. Nothing is solved by assuming itself.
tags: [labels, cycle]
allow: [unsolvable-start]
nodes:
  S: {connectors: [[C], [A, B]]}
  A: {or: [t1]}
  B: {and: [t2, D]}
  C: {and: [E, A]}
  D: {or: [F, B]}
  E: {}
  F: {}
  t1: {terminal: true}
  t2: {terminal: true}
expect:
  solved: [A]
  costs: {S: inf, A: 1, B: inf, C: inf, D: inf}
  solution: none
  cost: none
