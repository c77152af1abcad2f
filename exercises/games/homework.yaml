title: "Homework: alpha-beta on four plies"
prompt: >-
  Squares are MAX nodes, circles are MIN nodes, and static values stand under the leaves.
  Search the tree with alpha-beta.
tags: [alpha-beta, homework]
convention:
  ties: prune
  # The lecture first words the rule with the parent alone, and asks for values "by the minimax
  # principle". A student who follows either reading is right.
  cutoffs: [deep, shallow]
  values: [fail-soft, minimax]
tree:
  1:
    2:
      4:
        8: {a: 3, b: 4}
        9: {c: 9, d: 0, e: 7}
      5:
        10: {f: 5, g: 8}
        h: 7
    3:
      6:
        11: {i: 3, j: -1, k: 0}
        l: -3
      7: {m: 8, n: 6}
expect:
  pruned: [e, h, j, k, 7]
  cuts: {9: alpha, 5: beta, 11: alpha, 3: alpha}
  values: {1: 3, 2: 3, 4: 3, 8: 3, 9: ≤0, 5: ≥5, 10: 5, 3: ≤3, 6: ≤3, 11: ≤3}
  move: 2
