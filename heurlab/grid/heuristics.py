"""Distances across so many rows and columns, and the moves for which each is a lower bound."""

from collections.abc import Callable
from math import sqrt

from .terrain import DIAGONAL


def zero(rows: int, columns: int) -> float:
    return 0


def manhattan(rows: int, columns: int) -> float:
    return rows + columns


def euclidean(rows: int, columns: int) -> float:
    return sqrt(rows * rows + columns * columns)


def chebyshev(rows: int, columns: int) -> float:
    return rows if rows > columns else columns


def octile(rows: int, columns: int) -> float:
    if rows > columns:
        return rows - columns + DIAGONAL * columns
    return columns - rows + DIAGONAL * rows


# From the smallest to the largest. So a rule admits its tightest distance and all before it.
DISTANCES = {h.__name__: h for h in (zero, chebyshev, euclidean, octile, manhattan)}
TIGHTEST = {"four": "manhattan", "king": "chebyshev", "octile": "octile"}


def is_admissible(name: str, rule: str) -> bool:
    names = list(DISTANCES)
    return names.index(name) <= names.index(TIGHTEST[rule])


def scaled(name: str, least_cost: float) -> Callable[[int, int], float]:
    """The distance as if every cell on the way were of the cheapest kind."""
    distance = DISTANCES[name]
    return (
        distance if least_cost == 1 else lambda rows, columns: least_cost * distance(rows, columns)
    )
