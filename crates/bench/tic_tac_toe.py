"""The peer for `just bench rules`: OpenSpiel's alpha-beta on the whole of tic-tac-toe.

It prints the seconds that the search alone takes.
"""

import time

import pyspiel  # type: ignore[import-not-found]
from open_spiel.python.algorithms import minimax  # type: ignore[import-not-found]


def main() -> None:
    game = pyspiel.load_game("tic_tac_toe")
    start = time.perf_counter()
    value, _ = minimax.alpha_beta_search(game)
    seconds = time.perf_counter() - start
    assert value == 0, "the game is a draw"
    print(seconds)


if __name__ == "__main__":
    main()
