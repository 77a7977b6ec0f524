"""A map without its ends: walls, costs, and the moves that are legal from each cell."""

from functools import cache, cached_property
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from .compiled import Solver

Cell = tuple[int, int]  # row, column
Walls = NDArray[np.bool_]

# √2, rounded up in the twelfth digit so that sums of steps are exact. Two routes of equal
# length then tie, where rounding would make one look cheaper and have A* reopen its cells.
DIAGONAL = ceil(sqrt(2) * 2**38) / 2**38

STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up-left": (-1, -1),
    "up-right": (-1, 1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}
RULES = ("four", "king", "octile")
MOST_CELLS = 25_000_000


class Terrain:
    """All that grids on the same map share."""

    def __init__(self, walls: Walls, rule: str, costs: Any = None) -> None:
        self.walls, self.rule = walls, rule
        self.walls.flags.writeable = False
        self.costs = None if costs is None else checked_costs(costs, walls)
        floor = np.ones(1) if self.costs is None or walls.all() else self.costs[~walls]
        self.least_cost = 1 if self.costs is None else float(floor.min())
        self.equal_costs = rule != "octile" and bool(floor.min() == floor.max())

    @cached_property
    def legal(self) -> NDArray[np.uint8]:
        """A byte for each cell, in which bit i is set if step i of STEPS is legal from there."""
        rows, columns = self.walls.shape
        padded = np.zeros((rows + 2, columns + 2), np.uint8)
        padded[1:-1, 1:-1] = ~self.walls

        def is_open(down: int, right: int) -> NDArray[np.uint8]:
            return padded[1 + down : 1 + down + rows, 1 + right : 1 + right + columns]

        legal = np.zeros((rows, columns), np.uint8)
        for down, right in reversed(list(STEPS.values())[: 4 if self.rule == "four" else 8]):
            allowed = is_open(down, right)
            if self.rule == "octile" and down and right:  # no cutting of corners
                allowed = allowed & is_open(down, 0) & is_open(0, right)
            legal += legal  # shifts the later steps up by a bit
            legal |= allowed
        legal *= is_open(0, 0)
        return legal

    @cached_property
    def solver(self) -> "Solver":
        from .compiled import Solver  # importing Numba takes a while

        return Solver(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "solver"}


@cache
def steps_by_byte(rule: str) -> list[list[tuple[str, int, int, float]]]:
    """For each value of a `legal` byte, its steps as (move, down, right, length)."""
    steps = [
        (move, down, right, DIAGONAL if rule == "octile" and down and right else 1)
        for move, (down, right) in STEPS.items()
    ]
    return [[step for bit, step in enumerate(steps) if byte >> bit & 1] for byte in range(256)]


def checked_costs(costs: Any, walls: Walls) -> NDArray[np.float64]:
    try:
        table = np.array(costs, dtype=float, order="C")
    except (TypeError, ValueError):
        raise ValueError("costs must be rows of numbers, all of the same length") from None
    if table.shape != walls.shape:
        raise ValueError(f"costs has the shape {table.shape}, but the grid has {walls.shape}")
    table[walls] = 1  # never entered, so whatever was given there does not matter
    if not (good := np.isfinite(table) & (table > 0)).all():
        cell = first_cell(~good)
        raise ValueError(f"the cost of cell {cell} is {table[cell]:g}, not positive and finite")
    table.flags.writeable = False
    return table


def first_cell(marked: Walls) -> Cell:
    return divmod(int(marked.argmax()), marked.shape[1])


def check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise ValueError(f"a grid has at most {MOST_CELLS:,} cells, not {cells:,}")
