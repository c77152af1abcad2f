title: Symbolic integration
prompt: The integral has been reduced as shown. Give the solution tree and its cost.
tags: [reduction, rules]
from: {rules: integral, integrand: "x^4/(1-x^2)^(5/2)"}
ask: {solution: 3, cost: 1}
expect:
  solution: {n0: n1, n1: n2, n2: n3, n3: [n4, n5, n6]}
  cost: 6
