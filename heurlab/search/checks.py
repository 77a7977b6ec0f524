"""Small checks on arguments, each with its one-sentence refusal."""

from collections.abc import Iterable
from math import inf
from operator import index
from random import Random
from typing import Any


def known(name: Any, names: Iterable[str], kind: str) -> str:
    """The one of `names` that is meant, whatever its case, spaces and hyphens."""
    for candidate in names:
        if candidate == name:
            return candidate
    for candidate in names:
        if isinstance(name, str) and plain(candidate) == plain(name):
            return candidate
    raise ValueError(f"unknown {kind} {name!r:.60}: choose from {', '.join(names)}")


def plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("*", "star")))


def is_cost(value: Any) -> bool:
    """Is this a finite number, 0 or more? Anything else would make least-cost search wrong."""
    try:
        return bool(0 <= value < inf)
    except TypeError:
        return False


def whole_number(value: Any, name: str, least: int = 0) -> int:
    """`value` as an int. 20.0 and 1e6 are whole numbers too."""
    if isinstance(value, bool) or not is_cost(value) or value != int(value) or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)


def seeded(seed: Any) -> Random:
    """A random generator for a seed that is None, text or any kind of integer."""
    return Random(index(seed) if hasattr(seed, "__index__") else seed)


def read_shape(shape: Any, least_side: int, most_cells: int) -> tuple[int, int]:
    """(rows, columns), from such a pair or from the side of a square."""
    sides = list(shape) if hasattr(shape, "__len__") else [shape, shape]
    if len(sides) != 2 or isinstance(shape, str):
        raise ValueError(f"a shape is (rows, columns), not {shape!r}")
    rows, columns = (whole_number(side, "each side", least_side) for side in sides)
    if rows * columns > most_cells:
        raise ValueError(f"{rows}×{columns} is more than the limit of {most_cells:,} cells")
    return rows, columns


def check_options(options: Iterable[str], names: set[str]) -> None:
    if unknown := sorted(set(options) - names):
        raise TypeError(f"unknown option {unknown[0]!r}: choose from {', '.join(sorted(names))}")
