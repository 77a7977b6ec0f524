"""The sliding puzzle as a search problem."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from ..search import a_star
from ..search.checks import known, read_shape, seeded, whole_number
from ..search.domain import Domain
from ..search.monitor import LimitReached, Monitor, Tally
from ..search.problem import Heuristic, Step
from ..search.result import Result
from ..text import FilePath, read_text
from . import heuristics, patterns, rules, shuffling
from .drawing import board_svg
from .packed import PackedPuzzle
from .patterns import PatternDatabase
from .reading import MOST_BYTES, read_board
from .rules import State

MOST_UNCOMPILED_CELLS = 9
MOST_EASY_STATES = 5000  # the readable A* gets through these in a blink


class SlidingPuzzle(Domain[State]):
    """A rectangle of numbered tiles with one blank.

    `board` is text, rows, an array or a flat sequence. So is `goal`, or it is "blank-last",
    "blank-first" or "snail". A state is a flat tuple with 0 for the blank, and a move names
    where the blank goes.

    >>> SlidingPuzzle("1 2 3 / 4 0 5").successors((1, 2, 3, 4, 0, 5))[0]
    ('up', (1, 0, 3, 4, 2, 5), 1)
    """

    equal_costs = True
    heuristics = heuristics.NAMES
    default_heuristic = "manhattan"
    why_unsolvable = "By parity, no sequence of moves turns this board into the goal."

    def __init__(self, board: Any, goal: Any = "blank-last", shape: Any = None) -> None:
        shape = None if shape is None else read_shape(shape, 2, rules.MOST_CELLS)
        self.start, self.shape = read_board(board, shape)
        self.goal = read_goal(goal, self.shape)
        self.solvable = rules.is_solvable(self.start, self.goal, self.shape)
        self.state_bulk = max(1, len(self.start) / 25)
        self._slides = rules.slides(self.shape)

    @classmethod
    def read(cls, path: FilePath, goal: Any = "blank-last", shape: Any = None) -> Self:
        """The board in a text file."""
        return cls(read_text(path, MOST_BYTES), goal, shape).named(Path(path).stem)

    @classmethod
    def random(
        cls, shape: Any, depth: int | None = None, seed: Any = None, goal: Any = "blank-last"
    ) -> Self:
        """A board exactly `depth` moves from the goal, or any solvable one with equal chance."""
        shape, random = read_shape(shape, 2, rules.MOST_CELLS), seeded(seed)
        goal = read_goal(goal, shape)
        if depth is None:
            return cls(shuffling.any_state(goal, shape, random), goal, shape)
        solved = cls(goal, goal, shape)
        state = shuffling.state_at_depth(solved, whole_number(depth, "depth"), random)
        return cls(state, goal, shape)

    def successors(self, state: State) -> Sequence[Step[State]]:
        return [(move, slide(state), 1) for move, slide in self._slides[state.index(0)]]

    def position(self, state: State, tile: int) -> tuple[int, int]:
        """The (row, column) of `tile` in `state`."""
        return divmod(state.index(tile), self.shape[1])

    def heuristic(self, choice: str | Heuristic[State] | None = None) -> Heuristic[State]:
        if isinstance(choice, PatternDatabase):
            return patterns.heuristic(choice, self.shape, self.goal)
        return super().heuristic(choice)

    def named_heuristic(self, name: str) -> Heuristic[State]:
        if name == "pattern-db":
            return patterns.heuristic(name, self.shape, self.goal)
        return heuristics.heuristic(name, self.shape)

    def admissible(self, choice: str | Heuristic[State]) -> bool | None:
        return isinstance(choice, PatternDatabase) or super().admissible(choice)

    def solve_compiled(self, heuristic: Any, timeout: float | None) -> Result | None:
        if len(self.goal) <= MOST_UNCOMPILED_CELLS or self.start == self.goal:
            return None
        if heuristic in (None, "manhattan"):
            if self.is_easy():
                return None
        elif heuristic == "pattern-db" or isinstance(heuristic, PatternDatabase):
            patterns.homes_of(heuristic, self.goal)  # refuses what does not fit this board
        else:
            return None
        from .compiled import solve

        best = "pattern-db" if len(self.goal) <= patterns.MOST_CELLS else "manhattan"
        return solve(self, heuristic or best, timeout)

    def is_easy(self) -> bool:
        """Would the readable A* be done in a blink? It is tried only if the goal looks near."""
        manhattan = heuristics.estimate("manhattan", self.shape, self.goal)
        if manhattan(self.start) > 1.25 * len(self.goal):
            return False
        try:
            trial = Monitor(self, Tally(MOST_EASY_STATES / self.state_bulk))
            return bool(a_star(trial, lambda state, goal: manhattan(state)))
        except LimitReached:
            return False

    def packed(self) -> Domain[Any]:
        return PackedPuzzle(self) if len(self.start) <= 256 else self

    def describe(self, state: State) -> str:
        row = " ".join(["%s"] * self.shape[1])
        return " / ".join([row] * self.shape[0]) % tuple(state)

    def svg(self, state: State) -> str:
        return board_svg(state, self.goal, self.shape)

    def __str__(self) -> str:
        return self.describe(self.start)

    def __repr__(self) -> str:
        usual = self.goal == rules.named_goal("blank-last", self.shape)
        goal = "" if usual else f", goal={self.describe(self.goal)!r}"
        return f"SlidingPuzzle({str(self)!r}{goal})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(other) == repr(self)

    def __hash__(self) -> int:
        return hash((self.start, self.goal))


def read_goal(goal: Any, shape: rules.Shape) -> State:
    if isinstance(goal, str) and not any(map(str.isdigit, goal)):
        return rules.named_goal(known(goal, rules.GOALS, "goal"), shape)
    try:
        return read_board(goal, shape)[0]
    except ValueError as error:
        raise ValueError(f"in the goal, {error}") from None
