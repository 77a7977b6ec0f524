"""The exercises of chapter 9, the lab report."""

from math import isclose
from statistics import median
from typing import Any

from .. import SlidingPuzzle, compare, examples, lab, solve
from . import FreeForm, HeuristicFunction, Value, same


def repeatable_columns() -> set[str]:
    first, again = (compare(lab.boards(0), "astar") for _ in range(2))
    columns = ["length", "expanded", "stored", "seconds"]
    return {name for name in columns if first[name].equals(again[name])}


def manhattan_by_hand(answer: Any) -> str | None:
    assert isinstance(answer, list | tuple) and len(answer) == 2, "Give [board, distance]."
    board, distance = answer
    assert isinstance(board, SlidingPuzzle), "Give [board, distance]."
    tiles, blank = (board.heuristic(h)(board.start, board.goal) for h in ("manhattan", "blank"))
    if same(distance, tiles):
        return None
    return "That may count the blank." if same(distance, tiles + blank) else "That is not the sum."


def summarises(function: Any) -> str | None:
    boards = lab.boards(0)
    for room in (200_000, 40_000):  # in the smaller, BFS is stopped on the deep boards
        pairs = [(solve(board, "bfs", max_nodes=room), solve(board, "astar")) for board in boards]
        for given in (pairs, pairs[::-1], [(b, a) for a, b in pairs]):
            fair = [(a, b) for a, b in given if a.status == b.status == "solved"]
            truth, got = median(a.expanded / b.expanded for a, b in fair), function(list(given))
            if not isinstance(got, int | float) or not isclose(got, truth, rel_tol=0.01):
                runs = f"{len(given)} pairs, {len(given) - len(fair)} of them with a stopped search"
                return f"On {runs}, it gave {got!r:.30} and not {truth:.4g}."
    return None


EXERCISES = {
    "1": Value(repeatable_columns, hint="Which columns count steps, and which measure a machine?"),
    "2": FreeForm(manhattan_by_hand, hint="For tiles 1 to 8, add the rows and columns from home."),
    "3": FreeForm(
        summarises, hint="Keep the pairs that both solved. Divide, then take the median."
    ),
    "4": HeuristicFunction(
        audit_on=examples.eight_easy,
        problems=lambda: lab.boards(0),
        tiers={"bronze": "misplaced", "silver": "manhattan", "gold": "linear-conflict"},
        hint="Up and down moves are one part of a solution. What can you say of the other part?",
    ),
}
