"""Exercises for chapter 0, Start here."""

from .. import SlidingPuzzle, solve
from . import Value

BY_HAND = SlidingPuzzle("1 2 3 / 0 4 6 / 7 5 8")
BY_SEARCH = SlidingPuzzle("7 2 4 / 5 0 6 / 8 3 1")
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def moves_of_the_tiles() -> list[str]:
    return [OPPOSITE[move] for move in solve(BY_HAND).moves or []]


EXERCISES = {
    "1": Value(
        lambda: solve(BY_HAND).moves,
        hint="Tiles 4, 5 and 8 each slide once. Which way does the blank go each time?",
        wrong={moves_of_the_tiles: "Those are the ways the tiles go. Name the blank's moves."},
    ),
    "2": Value(
        lambda: solve(BY_SEARCH).length,
        hint='Make the board with hl.SlidingPuzzle, and run hl.solve on it with "astar".',
        wrong={
            lambda: len(solve(BY_SEARCH).path or []): "That counts the boards, not the moves.",
            lambda: solve(BY_SEARCH).expanded: "That is the search's work. Count the moves.",
        },
    ),
}
