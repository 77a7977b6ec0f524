"""The exercises of chapter 5, grids."""

from typing import Any

from .. import Grid, audit, leetcode, solve
from . import Finding, FreeForm, HeuristicFunction, Report, Value

matrix = Grid("..#... / #.#.#. / .##.#. / ..#.#. / .#.##. / ..#.#.", moves="king")
roads = Grid(
    [[0] * 24] * 15,
    moves="octile",
    costs=[
        [0.5 if row % 7 == 2 or column % 9 == 3 else 1 for column in range(24)] for row in range(15)
    ],
).named("roads")


def is_admissible(p: float) -> bool:
    field = Grid([[0] * 8] * 8, moves="octile")
    found = audit(field, lambda a, b: (abs(a[0] - b[0]) ** p + abs(a[1] - b[1]) ** p) ** (1 / p))
    return found.admissible


def misleads(drawing: Any) -> str | None:
    try:
        grid = Grid(drawing, moves="king")
    except (TypeError, ValueError) as error:
        return f"That is not a map: {error}."
    assert grid.walls.size <= 16, f"That map has {grid.walls.size} cells, and 16 is the most."
    fewest, found = solve(grid, "bfs").length, solve(grid, "astar", "manhattan").length
    assert fewest is not None, "That map has no path."
    return f"A* finds a shortest path there, of {fewest} moves." if found == fewest else None


def solves_1091(function: Any) -> Finding | None:
    cases: list[Any] = [[[0]], [[1]], [[0, 1], [1, 0]], [[1, 0], [0, 0]], [[0, 0], [0, 1]]]
    cases += [Grid.random((n // 20, n // 20), 0.4, n).walls * 1 for n in range(60, 260)]
    for cells in [*cases, matrix.walls * 1]:
        rows = [list(map(int, row)) for row in cells]
        given, truth = repr(rows), leetcode.shortest_path_binary_matrix(rows, "bfs")
        if (got := function(rows)) != truth:
            hint = "Count cells, not moves. Try all eight ways, stay inside, and test the start."
            return Finding("It gives a wrong answer.", hint, "", given, str(truth), f"{got!r:.60}")
    return None


def suits_roads(answer: Any) -> Report:
    trips = [roads, roads.between((7, 0), (5, 20)), roads.between((14, 8), (0, 15))]
    tiers = {  # with a margin, since rounding decides some ties
        tier: int(1.07 * sum(solve(trip, "astar", name).expanded for trip in trips))
        for tier, name in [("bronze", "chebyshev"), ("silver", "euclidean"), ("gold", "octile")]
    }
    hint = "What would the trip cost if there were a road through every cell?"
    return HeuristicFunction(trips, trips, tiers, hint)(answer)


EXERCISES = {
    "1": Value(
        lambda: set(filter(is_admissible, [1, 1.5, 2, 3])),
        hint="What does each say about one diagonal step, and what does that step cost?",
    ),
    "2": Value(
        lambda: leetcode.shortest_path_binary_matrix(matrix.walls),
        hint="Number the cells layer by layer. A diagonal move may squeeze between two walls.",
        wrong={lambda: solve(matrix).length: "That counts moves, and the problem counts cells."},
    ),
    "3": FreeForm(misleads, hint="One wall is enough, on a map wider than it is tall."),
    "4": FreeForm(solves_1091, hint="Check the bounds before you index: -1 wraps round."),
    "5": suits_roads,
}
