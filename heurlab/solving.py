"""`solve`: turn names into an algorithm and a heuristic, run them, and report honestly."""

import gc
import os
from collections.abc import Callable
from functools import lru_cache
from inspect import Parameter, signature
from itertools import pairwise
from math import inf
from numbers import Real
from time import perf_counter
from typing import Any

from . import search
from .search.checks import is_cost, known, whole_number
from .search.custom import Custom, as_domain
from .search.domain import Domain
from .search.monitor import LimitReached, Monitor, QuickMonitor, Tally
from .search.problem import Heuristic
from .search.result import Result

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
MAX_NODES = 2_000_000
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
    options = {"depth_limit": depth_limit, "weight": weight}
    return Run(problem, algorithm, heuristic, max_nodes=max_nodes, timeout=timeout, **options)()


class Run:
    """One search with its arguments checked. Calling it runs the search."""

    def __init__(
        self,
        problem: Any,
        algorithm: str | Algorithm,
        heuristic: str | Heuristic[Any] | None = None,
        *,
        depth_limit: Any = None,
        weight: Any = None,
        max_nodes: Any = "default",
        timeout: Any = TIMEOUT,
    ) -> None:
        self.given, self.problem = problem, as_domain(problem)
        self.name, self.function = find_algorithm(algorithm)
        self.is_students = self.function not in ALGORITHMS.values()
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
        self.max_nodes = node_limit(max_nodes, self.problem)
        if timeout is not None and not is_cost(timeout) and timeout != inf:
            raise ValueError(f"timeout must be a number of seconds or None, not {timeout!r}")
        self.timeout = timeout

    def __call__(self, monitor: Callable[[Any, Tally], Monitor[Any]] = Monitor) -> Result:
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
        vars(tally).clear()  # frees the states now, without waiting for the garbage collector
        return result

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

    def search(self, problem: Monitor[Any], arguments: dict[str, Any]) -> tuple[Any, str]:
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
        return {"status": "unsolvable", "hint": f"{self.name} returned None."}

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
            cause = f"Out of time after {self.timeout:g} seconds (timeout)."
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


def find_algorithm(algorithm: Any) -> tuple[str, Algorithm]:
    """The name and the function. Where no compiled solver applies, "fast" is A*."""
    if callable(algorithm):
        names = (name for name, function in ALGORITHMS.items() if function is algorithm)
        return next(names, name_of(algorithm)), algorithm
    name = known(algorithm, ["fast", *ALGORITHMS], "algorithm")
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


def replay(problem: Domain[Any], path: Any, author: str) -> tuple[list[Any], float]:
    """The moves along a path and their cost. Refuses what is not a path from start to goal."""
    if isinstance(path, str) or not hasattr(path, "__getitem__") or not len(path):
        raise TypeError(f"{author} returned {path!r:.60}, not a list of states or None")
    if path[0] != problem.start:
        raise ValueError(f"the path from {author} begins with {path[0]!r:.60}, not with the start")
    moves: list[Any] = []
    total: float = 0
    for state, after in pairwise(path):
        steps = [step for step in problem.successors(state) if step[1] == after]
        if not steps:
            raise ValueError(f"the path from {author} jumps from {state!r} to {after!r}")
        move, _, cost = min(steps, key=lambda step: step[2])
        moves.append(move)
        total += cost
    if not problem.is_goal(path[-1]):
        raise ValueError(f"the path from {author} ends with {path[-1]!r:.60}, not with a goal")
    return moves, total
