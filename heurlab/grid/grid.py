"""The grid as a search problem."""

from collections.abc import Sequence
from operator import index
from pathlib import Path
from typing import Any, Self

from ..search.checks import is_cost, known, read_shape, seeded
from ..search.domain import Domain
from ..search.problem import Heuristic, Step
from ..search.result import Result
from ..text import FilePath, read_text
from . import generators, heuristics
from .drawing import grid_svg
from .packed import PackedGrid
from .reading import MOST_BYTES, read_plan
from .terrain import MOST_CELLS, RULES, Cell, Terrain, Walls, steps_by_byte

SMALL = 2000  # cells: the readable A* crosses so few before Numba has even loaded


class Grid(Domain[Cell]):
    """A map of open cells and walls. A state is (row, column).

    `cells` is rows of 0 and 1 (a wall), an array or a drawn maze. The ends default to the
    drawing's marks, else to the top left and the bottom right. `moves` is "four" (the default,
    but for Moving AI maps), "king" (eight ways, all of cost 1) or "octile" (diagonals cost √2
    and cut no corners). `costs` multiplies the cost of entering each cell.

    >>> Grid("S.# / ..G").successors((0, 0))
    [('down', (1, 0), 1), ('right', (0, 1), 1)]
    """

    heuristics = tuple(heuristics.DISTANCES)
    why_unsolvable = "The start or the goal is on a wall."
    backwards = False  # if so, a step costs what entering the cell that it leaves would

    def __init__(
        self,
        cells: Any,
        start: Any = None,
        goal: Any = None,
        moves: str | None = None,
        costs: Any = None,
    ) -> None:
        plan = read_plan(cells)
        rule = plan.rule if moves is None else known(moves, RULES, "moves")
        self.terrain = Terrain(plan.walls, rule, costs)
        self.shape = rows, columns = plan.walls.shape
        self.equal_costs = self.terrain.equal_costs
        self.default_heuristic = heuristics.TIGHTEST[rule]
        self._steps = steps_by_byte(rule)
        start = only_mark(plan.starts, "start", (0, 0)) if start is None else start
        goal = only_mark(plan.goals, "goal", (rows - 1, columns - 1)) if goal is None else goal
        vars(self).update(self._ends(start, goal))

    @classmethod
    def read(cls, path: FilePath, *arguments: Any, **options: Any) -> Self:
        """The grid in a text file. The other arguments are those of `Grid`."""
        return cls(read_text(path, MOST_BYTES), *arguments, **options).named(Path(path).stem)

    @classmethod
    def random(cls, shape: Any, density: float = 0.25, seed: Any = None, **options: Any) -> Self:
        """Walls scattered at the given density. The ends are open, but may not be joined."""
        if not is_cost(density) or density > 1:
            raise ValueError(f"density must be between 0 and 1, not {density!r}")
        walls = generators.scattered(*read_shape(shape, 1, MOST_CELLS), density, seeded(seed))
        ends = cls(walls, **options)
        walls[ends.start] = walls[ends.goal] = False
        return cls(walls, **options)

    @classmethod
    def maze(cls, shape: Any, seed: Any = None, **options: Any) -> Self:
        """A maze with one way from the top left to the bottom right."""
        return cls(generators.maze(*read_shape(shape, 1, MOST_CELLS), seeded(seed)), **options)

    def between(self, start: Any, goal: Any) -> Self:
        """The same map with other ends, sharing all that was prepared."""
        return self.but(**self._ends(start, goal), published_cost=None)

    def _ends(self, start: Any, goal: Any) -> dict[str, Any]:
        start, goal = cell_in(self.shape, start, "start"), cell_in(self.shape, goal, "goal")
        on_wall = self.walls[start] or self.walls[goal]
        return {"start": start, "goal": goal, "solvable": False if on_wall else None}

    @property
    def walls(self) -> Walls:
        return self.terrain.walls

    @property
    def moves(self) -> str:
        return self.terrain.rule

    @property
    def costs(self) -> Any:
        return self.terrain.costs

    def successors(self, state: Cell) -> Sequence[Step[Cell]]:
        row, column = state
        costs = self.terrain.costs
        steps = [
            (move, (row + down, column + right), length)
            for move, down, right, length in self._steps[self.terrain.legal.item(state)]
        ]
        if costs is None:
            return steps
        return [
            (move, cell, length * costs.item(state if self.backwards else cell))
            for move, cell, length in steps
        ]

    def reversed(self) -> Self:
        return self.but(start=self.goal, goal=self.start, backwards=not self.backwards)

    def named_heuristic(self, name: str) -> Heuristic[Cell]:
        distance = heuristics.scaled(name, self.terrain.least_cost)
        return lambda cell, goal: distance(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))

    def packed(self) -> Domain[Any]:
        suits = self.costs is None and max(self.shape) <= 10_000  # it lists the rows and columns
        return PackedGrid(self.terrain, self.start, self.goal) if suits else self

    def admissible(self, choice: str | Heuristic[Cell]) -> bool | None:
        return None if callable(choice) else heuristics.is_admissible(choice, self.moves)

    def solve_compiled(self, heuristic: Any, timeout: float | None) -> Result | None:
        if self.terrain.walls.size <= SMALL or heuristic not in (None, self.default_heuristic):
            return None
        return self.terrain.solver.solve(self, timeout)

    def svg(self, state: Cell) -> str:
        return grid_svg(self.terrain, state, self.goal)

    def path_svg(self, path: Sequence[Cell]) -> str:
        return grid_svg(self.terrain, self.start, self.goal, path)

    def __str__(self) -> str:
        """The map as a drawing, which `Grid` reads back."""
        rows = [[".#"[wall] for wall in row] for row in self.walls.tolist()]
        for (row, column), mark in [(self.goal, "G"), (self.start, "S")]:
            if not self.walls[row, column]:
                rows[row][column] = mark
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        rows, columns = self.shape
        return f"{rows}×{columns} grid from {self.start} to {self.goal}, {self.moves} moves"


def only_mark(marks: tuple[Cell, ...], name: str, default: Cell) -> Cell:
    if len(marks) > 1:
        raise ValueError(
            f"the drawing marks more than one {name}, at {marks[0]} and {marks[1]}: "
            f"choose with {name}=(row, column)"
        )
    return marks[0] if marks else default


def cell_in(shape: tuple[int, ...], cell: Any, name: str) -> Cell:
    try:
        row, column = map(index, cell)
    except (TypeError, ValueError):
        raise TypeError(f"the {name} must be (row, column), not {cell!r}") from None
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        raise ValueError(f"the {name} {row, column} is outside the {shape[0]}×{shape[1]} grid")
    return row, column
