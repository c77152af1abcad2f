kind: and-or
title: "Two solution trees: sum cost"
prompt: The problem S has two solution trees. Find the cheaper by sum cost.
tags: [costs]
cost: sum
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
  costs: {S: 18, a: 15, b: 11, c: 12, d: 8}
  solution: {S: [c], c: [d], d: [t3, t4]}
  cost: 18
