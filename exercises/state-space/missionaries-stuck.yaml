title: Four missionaries and four cannibals
prompt: Can four of each cross in a boat for two? Search breadth first.
tags: [breadth-first, rules]
from: {rules: missionaries, missionaries: 4, cannibals: 4, boat: 2}
allow: [unsolvable-start]
expect: {path: none, cost: none}
