kind: and-or
title: "Homework: AO* on Nilsson's graph"
prompt: >-
  Search the graph with AO*, and draw it after each cycle with its estimates and marked connectors.
tags: [ao-star, homework]
algorithm: ao-star
# The lecture expands n5 before n4. The other order is as legal, and earns as much.
convention: {tip: last}
# `at` only places the nodes in the figure.
nodes:
  n0: {h: 0, connectors: [[n1], [n4, n5]], at: [5.2, 0]}
  n1: {h: 2, or: [n2, n3], at: [1.8, 0.8]}
  n2: {h: 4, connectors: [[n3], [n4, n5]], at: [3.4, 1.6]}
  n3: {h: 4, and: [n5, n6], at: [0, 2.3]}
  n4: {h: 1, or: [n5, n8], at: [9, 2.2]}
  n5: {h: 1, connectors: [[n6], [n7, n8]], at: [5.4, 3]}
  n6: {h: 2, and: [n7, n8], at: [1.8, 3.7]}
  n7: {terminal: true, at: [3.8, 4.7]}
  n8: {terminal: true, at: [8, 4.7]}
expect:
  expanded: [n0, n1, n5, n4]
  estimates: [3, 4, 5, 5]
  solution: {n0: [n4, n5], n4: [n8], n5: [n7, n8]}
  cost: 5
