"""What `solve` needs to know about a problem beyond its moves."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Generic, Self

from .checks import known
from .problem import Heuristic, S, Step
from .result import Result


class Domain(Generic[S]):
    """The base of `SlidingPuzzle`, `Grid` and `Graph`. Instances are immutable."""

    start: S
    goal: Any
    name = ""  # labels the problem in tables and charts
    equal_costs = False  # does every move cost the same?
    reversible = True  # can it be searched backwards?
    solvable: bool | None = None  # None: only a search can tell
    why_unsolvable = "The goal cannot be reached from the start."
    heuristics: Sequence[str] = ("zero",)
    default_heuristic = "zero"
    published_cost: float | None = None  # the answer that came with a benchmark problem
    state_bulk = 1.0  # states this many times the usual size get a lower default node limit

    def successors(self, state: S) -> Sequence[Step[S]]:
        raise NotImplementedError

    def is_goal(self, state: S) -> bool:
        return state == self.goal

    def reversed(self) -> "Domain[S]":
        """The problem from the goal to the start. Swapping the ends suits two-way moves."""
        return self.but(start=self.goal, goal=self.start)

    def heuristic(self, choice: str | Heuristic[S] | None = None) -> Heuristic[S]:
        """The function h(state, goal) for a name. A function stands for itself."""
        if callable(choice):
            return choice
        name = self.default_heuristic if choice is None else choice
        return self.named_heuristic(known(name, self.heuristics, "heuristic"))

    def named_heuristic(self, name: str) -> Heuristic[S]:
        return lambda state, goal: 0

    def admissible(self, choice: str | Heuristic[S]) -> bool | None:
        """Does this heuristic never overestimate here? None where only its author knows."""
        return None if callable(choice) else True

    def packed(self) -> "Domain[Any]":
        """The same problem with states that are quicker to make and to look up, if it has such.

        `solve` searches that one when none of the user's code will see the states.
        """
        return self

    def unpack(self, state: Any) -> Any:
        """What a state of a packed problem stands for."""
        return state

    def solve_compiled(self, heuristic: Any, timeout: float | None) -> Result | None:
        """Solve with a compiled solver, or return None to leave it to the readable A*."""
        return None

    def describe(self, state: S) -> str:
        """A state in one line of text."""
        return str(state)

    def svg(self, state: S) -> str | None:
        """A picture of one state, if the domain can draw."""
        return None

    def path_svg(self, path: Sequence[S]) -> str | None:
        """One picture of a whole path, if that says more than a picture of each state."""
        return None

    def named(self, name: str) -> Self:
        """The same problem with a label for tables and charts."""
        return self.but(name=name)

    def but(self, **changes: Any) -> Self:
        """A copy with some attributes changed, unchecked."""
        other = copy(self)
        vars(other).update(changes)
        return other

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("start", "goal", "shape") and name in vars(self):
            raise AttributeError(f"a problem's {name} cannot be changed: make a new problem")
        super().__setattr__(name, value)

    def _repr_html_(self) -> str:
        from ..views.html import problem_html

        return problem_html(self)
