"""The states that an audit looks at, with their true distances and the moves between them."""

from array import array
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import inf
from random import Random
from typing import Any

import numpy as np

from ..graph import Graph
from ..grid import Grid
from ..puzzle import SlidingPuzzle
from ..search.checks import seeded, whole_number
from ..search.custom import Custom
from ..search.domain import Domain
from ..solving import node_limit, solve
from .true_distances import nearest, too_many

MOST_STATES = 250_000  # of a space that may have no end
NEAR_GOAL = 30_000  # states of a puzzle that is known to be too large
WALKS = range(12, 72, 3)  # the lengths of the random walks that end in the sampled states


class Space:
    """States, nearest the goal first. Move i leads from state `tails[i]` to state `heads[i]`."""

    def __init__(self, problem: Domain[Any], max_states: int | None = None, seed: Any = 0) -> None:
        most = node_limit("default", problem)
        if max_states is not None:
            most = whole_number(max_states, "max_states", least=1)
        elif not isinstance(problem, Grid | Graph):
            most = min(most, MOST_STATES / problem.state_bulk)
        if too_many(problem, most):
            most = min(most, NEAR_GOAL / problem.state_bulk)
        truth, self.complete = nearest(problem, most)
        if not self.complete:
            truth |= dict(solved_states(problem, seeded(seed)))
            truth = dict(sorted(truth.items(), key=lambda item: item[1]))
        elif isinstance(problem, Graph | Custom):  # a search also meets states that lead nowhere
            others = problem.nodes if isinstance(problem, Graph) else [problem.start]
            truth |= {state: inf for state in others if state not in truth}
        self.problem, self.states = problem, list(truth)
        self.list_moves(2 * most if self.complete else len(truth))
        # A state found only by a move has no way to the goal, or in a sample no known distance.
        self.distances = np.full(len(self.states), inf if self.complete else np.nan)
        self.distances[: len(truth)] = list(truth.values())

    def list_moves(self, most: float) -> None:
        """Note the moves out of the first `most` states. A new state joins the end of the list."""
        states, successors = self.states, self.problem.successors
        index = {state: i for i, state in enumerate(states)}
        tails, heads, costs = array("i"), array("i"), array("d")
        for tail, state in enumerate(states):
            if tail >= most:
                self.complete = False
                break
            for _, child, cost in successors(state):
                if (head := index.get(child)) is None:
                    head = index[child] = len(states)
                    states.append(child)
                tails.append(tail)
                heads.append(head)
                costs.append(cost)
        self.tails, self.heads, self.costs = map(np.asarray, (tails, heads, costs))


def solved_states(problem: Domain[Any], random: Random) -> Iterator[tuple[Any, float]]:
    """The states on least-cost paths from the start and from random states, with their costs."""
    if problem.goal is not None:
        yield problem.goal, 0
    # No compiled solver is sure to be quick beyond the 15-puzzle, and they obey no node limit.
    large = isinstance(problem, SlidingPuzzle) and len(problem.start) > 16
    outward = problem.reversed() if problem.reversible else problem
    failures = 0
    for start in [problem.start, *(wander(outward, length, random) for length in WALKS)]:
        solvable = problem.solvable if start == problem.start else None
        variant = problem.but(start=start, solvable=solvable)
        result = solve(variant, "astar" if large else "fast", max_nodes=NEAR_GOAL)
        if result.path and result.optimal:
            costs = [step_cost(problem, *move) for move in pairwise(result.path)]
            yield from zip(result.path[::-1], accumulate(costs[::-1], initial=0), strict=True)
        elif (failures := failures + 1) == 3:
            return


def step_cost(problem: Domain[Any], state: Any, after: Any) -> float:
    return min(cost for _, child, cost in problem.successors(state) if child == after)


def wander(problem: Domain[Any], length: int, random: Random) -> Any:
    """Where a random walk from the start ends. It never returns to a state."""
    walk = [problem.start]
    for _ in range(length):
        if children := [step[1] for step in problem.successors(walk[-1]) if step[1] not in walk]:
            walk.append(random.choice(children))
    return walk[-1]
