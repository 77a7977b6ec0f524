"""A grid whose states are cell numbers, which Python adds and hashes quicker than pairs."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..search.domain import Domain
from ..search.problem import Heuristic, Step
from . import heuristics
from .terrain import Cell, Terrain, steps_by_byte


class PackedGrid(Domain[int]):
    """A map without costs, on which cell (row, column) is the number row * width + column."""

    heuristics = tuple(heuristics.DISTANCES)

    def __init__(self, terrain: Terrain, start: Cell, goal: Cell) -> None:
        self.shape, self.width = terrain.walls.shape, terrain.walls.shape[1]
        self.start, self.goal = (row * self.width + column for row, column in (start, goal))
        self.legal = terrain.legal.ravel().data
        self.steps = offsets_by_byte(terrain.rule, self.width)

    def successors(self, state: int) -> Sequence[Step[int]]:
        steps = []
        for move, offset, length in self.steps[self.legal[state]]:
            steps.append((move, state + offset, length))
        return steps

    def named_heuristic(self, name: str) -> Heuristic[int]:
        distance, width = heuristics.DISTANCES[name], self.width
        gaps = {end: self.gaps_to(end) for end in (self.start, self.goal)}

        def h(state: int, goal: int) -> float:
            rows, columns = gaps[goal]
            return distance(rows[state // width], columns[state % width])

        return h

    def gaps_to(self, end: int) -> list[list[float]]:
        """How far each row, and each column, is from this cell's."""
        places = zip(self.unpack(end), self.shape, strict=True)
        return [abs(np.arange(size, dtype=float) - place).tolist() for place, size in places]

    def unpack(self, state: int) -> Cell:
        return divmod(state, self.width)


@lru_cache(maxsize=8)
def offsets_by_byte(rule: str, width: int) -> list[list[tuple[str, int, float]]]:
    return [
        [(move, down * width + right, float(length)) for move, down, right, length in steps]
        for steps in steps_by_byte(rule)
    ]
