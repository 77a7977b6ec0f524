"""Exercises for chapter 7, The 15-puzzle."""

from itertools import count
from typing import Any

from .. import SlidingPuzzle, examples, solve
from . import Finding, FreeForm, Value, same

BY_HAND = SlidingPuzzle("1 2 3 4 / 5 11 0 7 / 9 6 10 8 / 13 14 15 12")
THIRD = SlidingPuzzle("1 2 7 3 / 5 0 4 8 / 9 6 10 11 / 13 14 15 12")
manhattan, blank = BY_HAND.heuristic("manhattan"), BY_HAND.heuristic("blank")


def lengths(stride: int) -> set[int]:
    return set(range(solve(examples.lab_hard, "astar").length or 0, 46 + 1, stride))


def one_step(answer: Any) -> None:
    start, goal = BY_HAND.start, BY_HAND.goal
    after = {move: manhattan(state, goal) for move, state, _ in BY_HAND.successors(start)}
    assert isinstance(answer, dict) and set(answer) == {"h", *after}, "Keep the five keys as given."
    h = manhattan(start, goal)
    assert not same(answer["h"], h + blank(start, goal)), "h counts the blank, which is not a tile."
    assert same(answer["h"], h), "h is not right. Add up the rows and columns for each dark tile."
    for move, h in after.items():
        assert not same(answer[move], h), f"For {move!r} you gave h. f counts the move made too."
        assert same(answer[move], 1 + h), f"f for {move!r} is not right. Which tile slides, where?"


def first_wasteful_limit() -> int:
    best = solve(THIRD, "astar").length or 0
    return next(n for n in count(best) if solve(THIRD, "dfs", depth_limit=n).length != best)


def is_manhattan(answer: Any) -> Finding | str | None:
    if not callable(answer):
        return "Give the function's name, without calling it."
    boards = [SlidingPuzzle.random((4, 4), depth, seed=1) for depth in range(6)]
    for goal in ("blank-last", "blank-first", "snail"):
        boards += [SlidingPuzzle.random((4, 4), seed=seed, goal=goal) for seed in range(20)]
    for board in boards:
        got, wanted = answer(board.start, board.goal), manhattan(board.start, board.goal)
        if got != wanted:
            hint = "For each tile, add the rows and the columns to its home. Neither is negative."
            if got == wanted + blank(board.start, board.goal):
                hint = "The blank is not a tile: leave it out."
            elif board.goal != BY_HAND.goal:
                hint = "This goal is not the usual one. Look up each tile's home in `goal`."
            message = "That is not the Manhattan distance of this board."
            return Finding(message, hint, "wrong answer", repr(board), str(wanted), str(got), board)
    return None


EXERCISES = {
    "1": Value(
        lambda: lengths(2),
        hint="No solution is shorter than A*'s, and DFS may return any that is within its limit.",
        wrong={lambda: lengths(1): "The blank changes colour with each move. Can all those occur?"},
    ),
    "2": FreeForm(one_step),
    "3": Value(
        first_wasteful_limit,
        hint="Sweep depth_limit with hl.compare, and find the first length above the optimal one.",
        wrong={lambda: solve(THIRD, "astar").length: "At that limit, the solution is optimal."},
    ),
    "4": FreeForm(is_manhattan),
}
