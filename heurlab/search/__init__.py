"""The textbook: what a problem is, and one short function per algorithm."""

from .bidirectional import bidirectional_a_star, bidirectional_breadth_first
from .blind import breadth_first, depth_first, iterative_deepening
from .informed import a_star, best_first, greedy, ida_star, uniform_cost
from .problem import Heuristic, Problem, path_to, watch

__all__ = [
    "Heuristic",
    "Problem",
    "a_star",
    "best_first",
    "bidirectional_a_star",
    "bidirectional_breadth_first",
    "breadth_first",
    "depth_first",
    "greedy",
    "ida_star",
    "iterative_deepening",
    "path_to",
    "uniform_cost",
    "watch",
]
