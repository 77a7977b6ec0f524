"""Checks on what goes into a search and what comes out: heuristics, limits and paths."""

import os
from itertools import pairwise
from math import inf
from numbers import Real
from typing import Any

from ..search.checks import whole_number
from ..search.domain import Domain
from ..search.problem import Heuristic
from .names import name_of

MAX_NODES = 2_000_000


def node_limit(max_nodes: Any, problem: Domain[Any]) -> float:
    if max_nodes is None or max_nodes == inf:
        return inf
    if max_nodes != "default":
        return whole_number(max_nodes, "max_nodes", least=1)
    setting = os.environ.get("HEURLAB_MAX_NODES", "").strip() or str(MAX_NODES)
    digits = setting.replace(",", "").replace("_", "")
    lowered = whole_number(int(digits) if digits.isdecimal() else setting, "HEURLAB_MAX_NODES", 1)
    return int(min(lowered, MAX_NODES) / problem.state_bulk)


def tried_out(h: Heuristic[Any], problem: Domain[Any]) -> Heuristic[Any]:
    """Call h once. That catches the usual slips, and builds its tables before the clock starts."""
    try:
        value = h(problem.start, problem.goal)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise  # from inside h
        raise TypeError(f"{name_of(h)} must take two arguments, h(state, goal)") from None
    if not isinstance(value, Real) or not float(value) >= 0:
        raise ValueError(f"{name_of(h)} gave {value!r} for the start, not a number 0 or more")
    return h


def two_way(h: Heuristic[Any], problem: Domain[Any]) -> Heuristic[Any]:
    """An h that ignores its goal holds only forwards, so backwards it is replaced by 0."""
    start, goal = problem.start, problem.goal
    if h(start, start) == 0 and h(goal, start) > 0:
        return h
    return lambda state, target: h(state, target) if target == goal else 0


def cheapest_step(problem: Domain[Any], state: Any, after: Any) -> Any:
    """The (move, after, cost) that costs least, or None if no move leads there."""
    steps = [step for step in problem.successors(state) if step[1] == after]
    return min(steps, key=lambda step: step[2], default=None)


def replay(problem: Domain[Any], path: Any, author: str) -> tuple[list[Any], float]:
    """The moves along a path and their cost. Refuses what is not a path from start to goal."""
    if isinstance(path, str) or not hasattr(path, "__getitem__") or not len(path):
        raise TypeError(f"{author} returned {path!r:.60}, not a list of states or None")
    if path[0] != problem.start:
        raise ValueError(f"the path from {author} begins with {path[0]!r:.60}, not with the start")
    moves: list[Any] = []
    total: float = 0
    for state, after in pairwise(path):
        if not (step := cheapest_step(problem, state, after)):
            raise ValueError(f"the path from {author} jumps from {state!r} to {after!r}")
        move, _, cost = step
        moves.append(move)
        total += cost
    if not problem.is_goal(path[-1]):
        raise ValueError(f"the path from {author} ends with {path[-1]!r:.60}, not with a goal")
    return moves, total
