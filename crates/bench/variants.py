"""The peer of `variants`: draws leaves until as many are read and as many cuts are made.

It checks neither the best move nor what a tree reveals, and writes no file.
"""

import json
import math
import random
import sys
from collections import Counter

Tree = int | list["Tree"]


def alpha_beta(
    tree: Tree, alpha: float, beta: float, is_max: bool, work: Counter[str]
) -> float:
    if isinstance(tree, int):
        work["leaves"] += 1
        return tree
    for index, child in enumerate(tree):
        value = alpha_beta(child, alpha, beta, not is_max, work)
        alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if beta <= alpha:
            work["beta" if is_max else "alpha"] += index + 1 < len(tree)
            break
    return alpha if is_max else beta


def work_of(tree: Tree) -> Counter[str]:
    work: Counter[str] = Counter()
    alpha_beta(tree, -math.inf, math.inf, True, work)
    return work


def drawn(tree: Tree) -> Tree:
    if isinstance(tree, int):
        return random.randint(-9, 9)
    return [drawn(child) for child in tree]


def main() -> None:
    random.seed(0)
    template: Tree = json.loads(sys.argv[1])
    wanted = work_of(template)
    for _ in range(int(sys.argv[2])):
        while work_of(tree := drawn(template)) != wanted:
            pass
        print(tree)


if __name__ == "__main__":
    main()
