"""The algorithms by name, and what a function asks for."""

from collections.abc import Callable
from functools import lru_cache
from inspect import Parameter, signature
from typing import Any

from .. import search
from ..search.checks import known

Algorithm = Callable[..., Any]

ALGORITHMS: dict[str, Algorithm] = {
    "bfs": search.breadth_first,
    "dfs": search.depth_first,
    "iddfs": search.iterative_deepening,
    "ucs": search.uniform_cost,
    "greedy": search.greedy,
    "astar": search.a_star,
    "idastar": search.ida_star,
    "bibfs": search.bidirectional_breadth_first,
    "biastar": search.bidirectional_a_star,
}
NAMES = ("fast", *ALGORITHMS)


def find_algorithm(algorithm: Any) -> tuple[str, Algorithm]:
    """The name and the function. Where no compiled solver applies, "fast" is A*."""
    if callable(algorithm):
        names = (name for name, function in ALGORITHMS.items() if function is algorithm)
        return next(names, name_of(algorithm)), algorithm
    name = known(algorithm, NAMES, "algorithm")
    return name, ALGORITHMS.get(name, search.a_star)


def options_of(algorithm: Any) -> set[str]:
    """Which of h, depth_limit and weight the algorithm takes."""
    name, function = find_algorithm(algorithm)
    return {"h"} if name == "fast" else {"h", "depth_limit", "weight"} & set(parameters(function))


@lru_cache(maxsize=64)
def parameters(function: Algorithm) -> dict[str, Parameter]:
    return dict(signature(function).parameters)


def name_of(choice: Any) -> str:
    """What to call a heuristic or an algorithm in results."""
    function = getattr(choice, "func", choice)  # looks inside functools.partial
    name = choice if isinstance(choice, str) else getattr(function, "__name__", None)
    return "lambda" if name == "<lambda>" else name or type(choice).__name__
