title: Grundy's game with seven coins
prompt: MIN moves first. Back up the value of each position, and say who wins.
tags: [minimax, rules]
from: {rules: grundy, coins: 7}
layers: [min, max]
# MIN loses whatever it does, so there is no move to ask for.
ask: {values: 10}
expect:
  values:
    {7: 1, 6-1: 1, 5-2: 1, 4-3: 1, 5-1-1: 0, 4-2-1: 1, 3-2-2: 0, 3-3-1: 1, 4-1-1-1: 0, 3-2-1-1: 1,
     3-1-1-1-1: 0}
