"""Distances between cells, and the moves for which each is a lower bound."""

from math import sqrt

from ..search import Heuristic
from .terrain import DIAGONAL, Cell


def zero(cell: Cell, goal: Cell) -> float:
    return 0


def manhattan(cell: Cell, goal: Cell) -> float:
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def euclidean(cell: Cell, goal: Cell) -> float:
    return sqrt((cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2)


def chebyshev(cell: Cell, goal: Cell) -> float:
    return max(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))


def octile(cell: Cell, goal: Cell) -> float:
    rows, columns = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    if rows > columns:
        return rows - columns + DIAGONAL * columns
    return columns - rows + DIAGONAL * rows


# From the smallest to the largest. So a rule admits its tightest distance and all before it.
DISTANCES = {h.__name__: h for h in (zero, chebyshev, euclidean, octile, manhattan)}
TIGHTEST = {"four": "manhattan", "king": "chebyshev", "octile": "octile"}


def is_admissible(name: str, rule: str) -> bool:
    names = list(DISTANCES)
    return names.index(name) <= names.index(TIGHTEST[rule])


def scaled(name: str, least_cost: float) -> Heuristic[Cell]:
    """The distance as if every cell on the way were of the cheapest kind."""
    distance = DISTANCES[name]
    return distance if least_cost == 1 else lambda cell, goal: least_cost * distance(cell, goal)
