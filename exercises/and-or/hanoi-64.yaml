title: The Tower of Hanoi with 64 disks
prompt: How many moves does it take to bring the tower from peg 1 to peg 3?
tags: [reduction, rules, demonstration]
from: {rules: hanoi, disks: 64}
ask: [cost]
expect: {cost: 18446744073709551615}
