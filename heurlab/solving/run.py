"""Run one search, and report honestly on it."""

import gc
from collections.abc import Callable
from functools import cached_property
from inspect import Parameter
from math import inf
from time import perf_counter
from typing import Any

from ..progress import expansion_counter
from ..search.checks import is_cost, known, whole_number
from ..search.custom import Custom, as_domain
from ..search.domain import Domain
from ..search.monitor import Direction, LimitReached, Monitor, QuickMonitor, Tally
from ..search.problem import Heuristic
from ..search.result import Result, out_of_time
from .guards import node_limit, replay, tried_out, two_way
from .names import ALGORITHMS, Algorithm, find_algorithm, name_of, options_of, parameters

TIMEOUT = 60


def solve(
    problem: Any,
    algorithm: str | Algorithm = "fast",
    heuristic: str | Heuristic[Any] | None = None,
    *,
    depth_limit: int | None = None,
    weight: float | None = None,
    max_nodes: int | str | None = "default",
    timeout: float | None = TIMEOUT,
) -> Result:
    """Search for a path from the problem's start to its goal.

    `algorithm` is "fast", a name in ALGORITHMS or your own function. `heuristic` is a name or
    a function h(state, goal); blind searches ignore it. The search stops at `max_nodes` stored
    states or after `timeout` seconds, and None lifts either limit.

    >>> from heurlab import SlidingPuzzle
    >>> solve(SlidingPuzzle("1 2 3 / 0 4 5"), "astar", "manhattan").moves
    ['right', 'right']
    """
    return Run(problem, algorithm, heuristic, depth_limit, weight, max_nodes, timeout)()


class Run:
    """One search with its arguments checked. Calling it runs the search."""

    def __init__(
        self,
        problem: Any,
        algorithm: str | Algorithm,
        heuristic: str | Heuristic[Any] | None = None,
        depth_limit: Any = None,
        weight: Any = None,
        max_nodes: Any = "default",
        timeout: Any = TIMEOUT,
    ) -> None:
        self.given, self.problem = problem, as_domain(problem)
        self.name, self.function = find_algorithm(algorithm)
        self.is_students = callable(algorithm) and algorithm not in ALGORITHMS.values()
        if heuristic is not None and not callable(heuristic):
            heuristic = known(heuristic, [*self.problem.heuristics, "none"], "heuristic")
        self.heuristic = None if heuristic == "none" else heuristic
        self.options: dict[str, Any] = {}
        if depth_limit is not None:
            self.options["depth_limit"] = whole_number(depth_limit, "depth_limit")
        if weight is not None:
            if not is_cost(weight):
                raise ValueError(f"weight must be a finite number, 0 or more, not {weight!r}")
            self.options["weight"] = weight
        for option in self.options:
            if option not in options_of(algorithm):
                takers = " and ".join(name for name in ALGORITHMS if option in options_of(name))
                raise ValueError(f"{self.name} takes no {option}: that is for {takers}")
        if max_nodes != "default":
            self.max_nodes = node_limit(max_nodes, self.problem)
        if timeout is not None and not is_cost(timeout) and timeout != inf:
            raise ValueError(f"timeout must be a number of seconds or None, not {timeout!r}")
        self.timeout = timeout

    def __call__(self, monitor: Callable[[Any, Tally], Direction[Any]] = Monitor) -> Result:
        """Run the search. `monitor` wraps the problem: pass a subclass to record it."""
        problem = self.problem
        may_compile = self.name == "fast" and monitor is Monitor and problem.solvable is not False
        if may_compile and (compiled := problem.solve_compiled(self.heuristic, self.timeout)):
            return compiled
        name, choice = self.name, self.choice
        if name == "fast":
            name = "ucs" if choice == "zero" else "astar"
        label = "none" if choice is None or name == "ucs" else name_of(choice)
        if problem.solvable is False:
            return Result(self.given, name, label, "unsolvable", hint=problem.why_unsolvable)

        if monitor is Monitor and not self.is_students:  # nobody else will see the states
            monitor = Monitor if name in ("dfs", "iddfs", "idastar") else QuickMonitor
            if not callable(choice):
                problem = problem.packed()
        arguments = self.arguments(problem)
        started = perf_counter()
        tally = Tally(self.max_nodes, inf if self.timeout is None else self.timeout)
        forward = monitor(problem, tally)
        with expansion_counter() as tally.show:
            path, limit = self.search(forward, arguments)
        seconds = perf_counter() - started
        took_goal = path is not None and not self.is_students and len(tally.sides) == 1
        tally.measure(in_hand=int(took_goal))
        if path is not None and problem is not self.problem:
            path = list(map(problem.unpack, path))
        result = Result(
            self.given,
            name,
            label,
            expanded=tally.expanded,
            generated=tally.generated,
            stored=tally.stored,
            max_frontier=None if forward.frontier is None else tally.max_frontier,
            seconds=seconds,
            **self.outcome(path, limit),
        )
        tally.release()
        return result

    @cached_property
    def max_nodes(self) -> float:
        """The default, looked up only if a readable search runs."""
        return node_limit("default", self.problem)

    @property
    def choice(self) -> str | Heuristic[Any] | None:
        """The heuristic that the search uses, or None if it is blind."""
        if "h" not in parameters(self.function):
            return None
        if self.heuristic is not None:
            return self.heuristic
        default = self.problem.default_heuristic
        return "zero" if self.name == "fast" and not self.problem.admissible(default) else default

    def arguments(self, problem: Domain[Any]) -> dict[str, Any]:
        """What the algorithm is given besides the problem."""
        arguments = dict(self.options)
        limit = parameters(self.function).get("depth_limit")
        if limit and limit.default is Parameter.empty:
            arguments.setdefault("depth_limit", None)
        if self.choice is not None:
            arguments["h"] = tried_out(problem.heuristic(self.choice), problem)
        if self.name == "biastar" and problem.reversible:
            arguments["h"] = two_way(arguments["h"], problem)
        return arguments

    def search(self, problem: Direction[Any], arguments: dict[str, Any]) -> tuple[Any, str]:
        """The algorithm's answer, and the limit that stopped it, if one did."""
        # The package's searches make no cycles, so collecting garbage would only slow them.
        pause = gc.isenabled() and not self.is_students and not isinstance(self.problem, Custom)
        try:
            if pause:
                gc.disable()
            return self.function(problem, **arguments), ""
        except LimitReached as limit:
            return None, str(limit)
        finally:
            if pause:
                gc.enable()

    def outcome(self, path: Any, limit: str) -> dict[str, Any]:
        if limit:
            return {"status": "limit", "hint": self.limit_hint(limit)}
        if path is not None:
            moves, cost = replay(self.problem, path, self.name)
            found = {"path": list(path), "moves": moves, "cost": cost, "optimal": self.optimal}
            return {"status": "solved", **found}
        if (depth := self.options.get("depth_limit")) is not None:
            return {"status": "cutoff", "hint": f"No path was found within {depth} moves."}
        if not self.is_students:
            return {"status": "unsolvable", "hint": Domain.why_unsolvable}
        if self.problem.solvable:
            return {"status": "cutoff", "hint": f"{self.name} returned None, but a path exists."}
        own_limit = getattr(parameters(self.function).get("depth_limit"), "default", None)
        status = "cutoff" if isinstance(own_limit, int) else "unsolvable"
        return {"status": status, "hint": f"{self.name} returned None."}

    @property
    def optimal(self) -> bool | None:
        """Is least cost guaranteed? None if that rests on the user's heuristic."""
        if self.is_students or self.name in ("dfs", "greedy") or self.options.get("weight", 1) > 1:
            return False
        if self.name in ("bfs", "bibfs", "iddfs"):
            return self.problem.equal_costs
        return self.choice is None or self.problem.admissible(self.choice)

    def limit_hint(self, limit: str) -> str:
        if limit == "duplicates":
            return "It met the same states millions of times. Does it remember where it has been?"
        if limit == "timeout":
            cause = f"{out_of_time(self.timeout)}."
        else:
            cause = f"Out of room at {self.max_nodes:,} stored states (max_nodes)."
        if self.name in ("iddfs", "idastar"):
            return (
                f"{cause} A deepening search forgets where it has been, so it explodes where many "
                'paths lead to one state, as on grids, or where f takes many values. Try "astar".'
            )
        if self.name == "fast" or "weight" in self.options:
            return f'{cause} Try "astar" with a larger weight, which gives up on the shortest path.'
        return (
            f'{cause} Try "fast", "astar" with a stronger heuristic or weight=2, or a higher limit.'
        )
