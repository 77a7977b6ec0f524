"""The Python side of the compiled grid search: prepare a map once, then drive the kernel."""

from struct import iter_unpack
from time import perf_counter
from typing import Any

import numpy as np

from ..search.domain import Domain
from ..search.result import Result, Status
from . import pruning
from .heuristics import DISTANCES, TIGHTEST
from .kernel import BUCKETS, ENTRY, FULL, MARK, PAUSED, SEARCH, UNSOLVABLE, Counts, advance
from .pruning import Array
from .terrain import STEPS, Terrain, steps_by_byte

MOVES = np.array(list(STEPS), dtype=object)


class Solver:
    """One map, prepared. Threads share its tables, but each search borrows a workspace."""

    def __init__(self, terrain: Terrain) -> None:
        rule, columns = terrain.rule, terrain.walls.shape[1]
        jumping = rule == "octile" and terrain.costs is None
        self.name = "jump point search" if jumping else "compiled astar"
        self.unit_steps = rule != "octile" and terrain.costs is None
        offsets, onward = (
            pruning.DOWN * columns + pruning.RIGHT,
            pruning.onward_steps(rule, jumping),
        )
        ways = terrain.legal.flatten()
        pruning.peel_dead_ends(ways, offsets)
        jumps = np.zeros((len(STEPS) if jumping else 0, len(ways)), np.int8)
        for step in range(len(jumps)):
            pruning.measure_jumps(jumps, step, offsets[step], ways, onward)
        costs = np.empty(0) if terrain.costs is None else terrain.costs.flatten()
        self.tables = ways, jumps, costs

        self.blank = np.zeros(1, SEARCH)
        search = self.blank[0]
        search["columns"], search["offsets"], search["onward"] = columns, offsets, onward
        search["lengths"] = [length for *_, length in steps_by_byte(rule)[255]]
        search["unit_steps"] = self.unit_steps
        search["long_side"] = terrain.least_cost
        search["short_side"] = terrain.least_cost * (DISTANCES[TIGHTEST[rule]](1, 1) - 1)
        dearest = float(costs[ways > 0].max(initial=0) if len(costs) else abs(jumps).max(initial=1))
        # A move costs at most √2 * dearest, and raises f by at most twice its cost.
        search["buckets_per_cost"] = BUCKETS / 3 / max(dearest, 1e-300)
        self.spare = [self.workspace()]
        advance(*self.spare[0], 0, 0, False, True)  # compiles before any clock starts

    def workspace(self) -> tuple[Array, ...]:
        """The kernel's arrays. Memory that no search touches costs next to nothing."""
        cells = len(self.tables[0])
        marks, entries = np.zeros(cells, MARK), np.empty(1024, ENTRY)
        steps, path = np.empty(2 * cells, np.uint8), np.empty(2 * cells, np.int32)
        return self.blank.copy(), *self.tables, marks, entries, steps, path

    def solve(self, grid: Any, timeout: float | None) -> Result:
        try:
            state, ways, jumps, costs, marks, entries, steps, cells = self.spare.pop()
        except IndexError:  # another thread has it, or an interrupt lost it
            state, ways, jumps, costs, marks, entries, steps, cells = self.workspace()
        columns = grid.shape[1]
        start, goal = grid.start[0] * columns + grid.start[1], grid.goal[0] * columns + grid.goal[1]
        counts: Counts
        started, fresh = perf_counter(), True
        while True:
            space = state, ways, jumps, costs, marks, entries, steps, cells
            length, cost, counts = advance(*space, start, goal, grid.backwards, fresh)
            seconds, fresh = perf_counter() - started, False
            if length == FULL:
                entries = np.concatenate([entries, entries], dtype=ENTRY)
            elif length != PAUSED or (timeout is not None and seconds > timeout):
                break
        status: Status = "solved"
        path, moves, hint = None, None, ""
        if length == UNSOLVABLE:
            status, cost, hint = "unsolvable", None, Domain.why_unsolvable
        elif length == PAUSED:
            status, cost, hint = "limit", None, f"Out of time after {timeout:g} seconds (timeout)."
        else:
            path = list(iter_unpack("ii", cells.data[: 2 * length + 2]))  # quicker than zip
            moves, cost = MOVES.take(steps[:length]).tolist(), length if self.unit_steps else cost
        self.spare.append(space)
        found = grid, self.name, grid.default_heuristic, status, path, moves, cost, length >= 0
        return Result(*(found + counts + (seconds, hint)))
