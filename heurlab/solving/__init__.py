"""`solve`: turn names into an algorithm and a heuristic, run them, and report honestly."""

from .guards import cheapest_step, node_limit, replay, tried_out
from .names import ALGORITHMS, Algorithm, find_algorithm, name_of, options_of, parameters
from .run import TIMEOUT, Run, solve

__all__ = [
    "ALGORITHMS",
    "TIMEOUT",
    "Algorithm",
    "Run",
    "cheapest_step",
    "find_algorithm",
    "name_of",
    "node_limit",
    "options_of",
    "parameters",
    "replay",
    "solve",
    "tried_out",
]
