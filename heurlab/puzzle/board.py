"""The sliding puzzle as a search problem."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from ..search.checks import known, read_shape, seeded, whole_number
from ..search.domain import Domain
from ..search.problem import Heuristic, Step
from ..text import FilePath, read_text
from . import heuristics, rules, shuffling
from .drawing import board_svg
from .reading import MOST_BYTES, read_board
from .rules import State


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

    def named_heuristic(self, name: str) -> Heuristic[State]:
        return heuristics.heuristic(name, self.shape)

    def describe(self, state: State) -> str:
        width = self.shape[1]
        rows = (state[first : first + width] for first in range(0, len(state), width))
        return " / ".join(" ".join(map(str, row)) for row in rows)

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
