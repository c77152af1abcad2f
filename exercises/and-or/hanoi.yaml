title: The Tower of Hanoi with three disks
prompt: The tower is to go from peg 1 to peg 3. How many moves does each problem take?
tags: [reduction, rules]
from: {rules: hanoi, disks: 3}
ask: {costs: 3, cost: 1}
expect:
  costs: {n0: 7, n1: 3, n3: 3}
  cost: 7
