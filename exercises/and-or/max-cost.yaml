kind: and-or
title: "Two solution trees: max cost"
prompt: The problem S has two solution trees. Find the cheaper by max cost.
tags: [costs]
cost: max
nodes:
  S: {or: {a: 5, c: 6}}
  a: {or: {b: 4, x: 3}}
  b: {and: {t1: 6, t2: 5}}
  c: {or: {d: 4, y: 2}}
  d: {and: {t3: 7, t4: 1}}
  x: {}
  y: {}
  t1: {terminal: true}
  t2: {terminal: true}
  t3: {terminal: true}
  t4: {terminal: true}
expect:
  solved: [S, a, b, c, d]
  costs: {S: 15, a: 10, b: 6, c: 11, d: 7}
  solution: {S: [a], a: [b], b: [t1, t2]}
  cost: 15
