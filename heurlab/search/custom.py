"""A user's own problem, checked as it runs and given the manners of a built-in one."""

from collections.abc import Sequence
from typing import Any

from .checks import is_cost
from .domain import Domain
from .problem import Heuristic, S, Step


def as_domain(problem: Any) -> Domain[Any]:
    """`problem` itself if its rules are the package's, else a `Custom` around it."""
    if isinstance(problem, Domain) and (
        type(problem).__module__.startswith("heurlab.")
        or not (is_users(problem, "successors") or is_users(problem, "is_goal"))
    ):
        return problem
    return Custom(problem)


def is_users(problem: Any, name: str) -> bool:
    """Does the user's own code define this attribute, and not a class of the package?"""
    if not isinstance(problem, Domain):
        return hasattr(problem, name)
    for cls in type(problem).__mro__:
        if name in vars(cls):
            return not cls.__module__.startswith("heurlab.")
    return False


class Custom(Domain[S]):
    """Wraps any object with `start`, `successors`, and `goal` or `is_goal`.

    A subclass of a built-in problem that changes the rules keeps its parent's pictures and
    heuristics, but none of its promises: equal costs, solvability, admissibility, reversal.
    """

    def __init__(self, problem: Any) -> None:
        if isinstance(problem, type):
            raise TypeError(f"give an instance of {problem.__name__}, not the class itself")
        missing = [name for name in ("start", "successors") if not hasattr(problem, name)]
        if getattr(problem, "goal", None) is None and not hasattr(problem, "is_goal"):
            missing.append("goal (or is_goal)")
        if missing:
            raise TypeError(
                f"this {type(problem).__name__} has no {missing[0]}: give a "
                "SlidingPuzzle, a Grid, a Graph, or an object with start, goal and successors"
            )
        self.problem = problem
        self.start, self.goal = checked(problem.start), getattr(problem, "goal", None)
        self.name = str(getattr(problem, "name", "") or type(problem).__name__)
        self.equal_costs = is_users(problem, "equal_costs") and bool(problem.equal_costs)
        self.reversible = is_users(problem, "reversed") and self.goal is not None
        self.looks = problem if isinstance(problem, Domain) else Domain[S]()
        self.heuristics = self.looks.heuristics
        self.state_bulk = self.looks.state_bulk
        self.goal_test = getattr(problem, "is_goal", super().is_goal)
        if not hasattr(problem, "is_goal"):
            checked(self.goal)

    def successors(self, state: S) -> Sequence[Step[S]]:
        steps = self.problem.successors(state)
        if steps is None:
            raise TypeError(f"successors({state!r}) returned None: return or yield its steps")
        steps = list(steps)
        for step in steps:
            if not isinstance(step, tuple | list) or len(step) != 3:
                raise TypeError(f"successors gave {step!r}, not (move, next_state, cost)")
            checked(step[1])
            if not is_cost(step[2]):
                raise ValueError(
                    f"the move from {state!r} to {step[1]!r} costs {step[2]!r}, "
                    "but a cost must be a finite number, 0 or more"
                )
        return steps

    def is_goal(self, state: S) -> bool:
        return bool(self.goal_test(state))

    def reversed(self) -> Domain[S]:
        if not self.reversible:
            raise TypeError(
                f"searching backwards needs {type(self.problem).__name__} to define a single "
                "goal and reversed(), which swaps the ends and turns each move round"
            )
        return as_domain(self.problem.reversed())

    def named_heuristic(self, name: str) -> Heuristic[S]:
        return self.looks.named_heuristic(name)

    def admissible(self, choice: str | Heuristic[S]) -> bool | None:
        return True if choice == "zero" else None

    def describe(self, state: S) -> str:
        return self.looks.describe(state)

    def svg(self, state: S) -> str | None:
        return self.looks.svg(state)

    def path_svg(self, path: Sequence[S]) -> str | None:
        return self.looks.path_svg(path)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "problem"), name)

    def __repr__(self) -> str:
        return f"{self.name} from {self.describe(self.start)}"


def checked(state: S) -> S:
    """A state must serve as a dictionary key, and None stands for "no parent"."""
    try:
        hash(state)
    except TypeError:
        raise TypeError(f"the state {state!r} is not hashable: use tuples, not lists") from None
    if state is None:
        raise TypeError("None cannot be a state")
    return state
