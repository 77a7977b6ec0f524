"""Lower bounds on the number of moves between two boards."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import fsum, sqrt
from operator import getitem

from ..search import Heuristic
from .rules import Shape, State

Estimate = Callable[[State], float]  # a heuristic for one fixed goal

# What a tile adds to each heuristic, given the rows and columns between it and its home.
TILE_COSTS: dict[str, Callable[[int, int], float]] = {
    "misplaced": lambda rows, columns: int(rows + columns > 0),
    "euclidean": lambda rows, columns: sqrt(rows**2 + columns**2),
    "manhattan": lambda rows, columns: rows + columns,
}
NAMES = ("zero", "blank", *TILE_COSTS, "linear-conflict", "pattern-db")


def heuristic(name: str, shape: Shape) -> Heuristic[State]:
    return for_any_goal(partial(estimate, name, shape))


def for_any_goal(prepare: Callable[[State], Estimate]) -> Heuristic[State]:
    """Make h(state, goal) from a function that prepares the tables for one goal."""
    prepare = lru_cache(maxsize=4)(prepare)
    latest: tuple[State | None, Estimate] = (None, len)

    def h(state: State, goal: State) -> float:
        nonlocal latest
        known_goal, estimate = latest
        if goal is not known_goal:  # quicker than looking the goal up for every state
            known_goal, estimate = latest = goal, prepare(tuple(goal))
        return estimate(state)

    return h


@lru_cache(maxsize=16)
def estimate(name: str, shape: Shape, goal: State) -> Estimate:
    if name == "zero":
        return lambda state: 0
    if name == "linear-conflict":
        return linear_conflict(shape, goal)
    tiles = [0] if name == "blank" else range(1, len(goal))  # the blank is not a tile
    table = tile_table(TILE_COSTS.get(name, TILE_COSTS["manhattan"]), tiles, shape, goal)
    add = fsum if name == "euclidean" else sum  # fsum rounds alike on every Python
    return lambda state: add(map(getitem, table, state))


def tile_table(
    cost: Callable[[int, int], float], tiles: Iterable[int], shape: Shape, goal: State
) -> list[list[float]]:
    """table[cell][tile] is what `tile` adds to the heuristic when it lies in `cell`."""
    places = [divmod(cell, shape[1]) for cell in range(len(goal))]
    table: list[list[float]] = [[0] * len(goal) for _ in goal]
    for tile in tiles:
        home_row, home_column = places[goal.index(tile)]
        for cell, (row, column) in enumerate(places):
            table[cell][tile] = cost(abs(row - home_row), abs(column - home_column))
    return table


def linear_conflict(shape: Shape, goal: State) -> Estimate:
    """Manhattan distance, plus two moves for each tile that must leave its own row or column."""
    rows, columns = shape
    manhattan = estimate("manhattan", shape, goal)
    lines = [slice(row * columns, (row + 1) * columns) for row in range(rows)]
    lines += [slice(column, None, columns) for column in range(columns)]
    counters = [(line, lru_cache(4096)(partial(must_step_aside, goal[line]))) for line in lines]
    return lambda state: manhattan(state) + 2 * sum([count(state[at]) for at, count in counters])


def must_step_aside(home_line: State, line: State) -> int:
    """Of the tiles at home in this line, how many must leave it to let the others pass?

    Those that stay must be in order already, so the most that can stay are a longest
    increasing subsequence.
    """
    homes = [home_line.index(tile) for tile in line if tile and tile in home_line]
    least_ends: list[int] = []  # of an increasing subsequence of each length
    for home in homes:
        length = bisect_left(least_ends, home)
        least_ends[length : length + 1] = [home]
    return len(homes) - len(least_ends)
