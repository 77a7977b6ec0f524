"""A full audit of a plain Python heuristic on the 8-puzzle, beside one BFS over the same states.

Usage: python benchmarks/audit.py
"""

from harness import HEADER, row, side_by_side

import heurlab as hl
from heurlab.search import breadth_first

BOARD = hl.SlidingPuzzle("1 2 3 / 4 5 6 / 7 8 0")
NO_WAY = hl.SlidingPuzzle(BOARD.start, goal="1 2 3 / 4 5 6 / 8 7 0")  # BFS must see every state


def manhattan(state, goal):
    total = 0
    for cell, tile in enumerate(state):
        if tile:
            home = goal.index(tile)
            total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total


def bfs():
    assert breadth_first(NO_WAY) is None


def audit():
    found = hl.audit(BOARD, manhattan)
    assert found.states == 181_440 and found.consistent


if __name__ == "__main__":
    print(HEADER)
    ratio = row("Audit of 181,440 states", "one bare `breadth_first`", *side_by_side(bfs, audit))
    print(f"\nThe audit takes {1 / ratio:.1f} times as long as the BFS.")
