"""`explore`: controls above a player. Any change reruns the search."""

import traceback
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import ipywidgets as widgets

from .. import examples
from ..experiments.comparing import labelled, problem_label
from ..experiments.tracing import Trace
from ..grid import Grid
from ..grid.terrain import RULES
from ..puzzle import SlidingPuzzle
from ..search.custom import as_domain
from ..search.domain import Domain
from ..search.result import Result
from ..solving import ALGORITHMS, Run, name_of, node_limit, options_of
from . import editing
from .film import Outcome
from .player import MOST_RACERS, Player, bundle
from .style import title_of

MAX_NODES, TIMEOUT, MAX_STEPS = 100_000, 2, 10_000  # for each search
YARDSTICKS = ["bfs", "dfs", "astar"]  # always in the chart
MOST_BARS = 8
TYPED = "type your own…"


def explore(
    problem: Any = None,
    algorithm: Any = "astar",
    heuristic: Any = None,
    *,
    algorithms: Iterable[Any] = (),
    heuristics: Iterable[Any] = (),
    depth_limit: int | None = None,
) -> "Explorer":
    """Choose, edit and watch a search. Your own functions, given here, join the dropdowns."""
    problem = examples.pocket if problem is None else problem
    run = Run(problem, algorithm, heuristic)
    algorithm = algorithm if run.is_students else "astar" if run.name == "fast" else run.name
    own_algorithms, own_heuristics = own([algorithm], algorithms), own([heuristic], heuristics)
    return Explorer(problem, own_algorithms, own_heuristics, algorithm, run.heuristic, depth_limit)


def own(chosen: list[Any], others: Any) -> list[tuple[str, Any]]:
    """The user's functions, each with its name."""
    given = [*chosen, *([others] if callable(others) else others)]
    functions = list(dict.fromkeys(filter(callable, given)))
    return labelled(functions, name_of, "functions") if functions else []


def control(kind: Any, description: str, width: int, **traits: Any) -> Any:
    style, layout = {"description_width": "initial"}, {"width": f"{width}px"}
    return kind(description=description, style=style, layout=layout, **traits)


def reveal(widget: Any, shown: bool) -> None:
    widget.layout.display = None if shown else "none"


class Entrant(widgets.HBox):
    """One row of controls: an algorithm with its heuristic and depth limit."""

    def __init__(self, algorithms: list[tuple[str, Any]], algorithm: Any) -> None:
        self.algorithm = control(
            widgets.Dropdown, "Algorithm", 215, options=algorithms, value=algorithm
        )
        self.heuristic = control(widgets.Dropdown, "Heuristic", 195)
        self.depth_limit = control(
            widgets.Text, "Depth limit", 135, placeholder="none", continuous_update=False
        )
        self.button = control(widgets.Button, "Remove", 80)
        super().__init__([self.algorithm, self.heuristic, self.depth_limit, self.button])

    def offer(self, problem: Domain[Any], functions: list[tuple[str, Any]], wanted: Any) -> None:
        """List the heuristics for this problem, and keep the `wanted` one if it is among them."""
        self.heuristic.options = [(name, name) for name in problem.heuristics] + functions
        offered = callable(wanted) or wanted in problem.heuristics
        self.heuristic.value = wanted if offered else problem.default_heuristic

    def arguments(self) -> dict[str, Any]:
        """What `Run` needs. The controls that this algorithm does not use are greyed out."""
        takes, limit = options_of(self.algorithm.value), self.depth_limit.value.strip()
        self.heuristic.disabled = "h" not in takes
        self.depth_limit.disabled = "depth_limit" not in takes
        chosen = {"algorithm": self.algorithm.value, "heuristic": self.heuristic.value}
        if limit.lower() not in ("", "none") and "depth_limit" in takes:
            chosen["depth_limit"] = int(limit) if limit.isdecimal() else limit
        return chosen


class Explorer(widgets.VBox):
    """`problem` is what is on the screen, and `result` that of the first search, or None."""

    def __init__(
        self,
        problem: Any,
        algorithms: list[tuple[str, Any]],
        heuristics: list[tuple[str, Any]],
        algorithm: Any,
        heuristic: Any,
        depth_limit: int | None,
    ) -> None:
        self.problem, self.own_heuristics = problem, heuristics
        self.algorithms = [(title_of(name), name) for name in ALGORITHMS] + algorithms
        self.result: Result | None = None
        self.tried: dict[Any, Outcome] = {}  # on this problem, for the chart
        self.stroke, self.updating = "walls", True
        known = [item for item in vars(examples).values() if isinstance(item, Domain)]
        known.append(Grid([[0] * 30] * 17, (8, 4), (8, 25)).named("empty grid"))
        known = known if any(item is problem for item in known) else [problem, *known]
        self.problems = dict(labelled(known, lambda item: problem_label(item)[:40], "problems"))
        self.board = control(widgets.Dropdown, "Board", 215, options=[*self.problems, TYPED])
        self.board.index = [item is problem for item in known].index(True)
        self.text = control(
            widgets.Textarea,
            "",
            330,
            rows=3,
            placeholder="1 2 3 / 4 0 6 / 7 5 8\nor a maze drawn with S G # .",
        )
        self.read = control(widgets.Button, "Use it", 80)
        self.depth = control(widgets.BoundedIntText, "Random at depth", 195, value=12, max=999)
        self.shuffle = control(widgets.Button, "Shuffle", 80)
        self.moves = control(widgets.Dropdown, "Moves", 195, options=RULES)
        brushes = [("walls", "walls"), (f"swamp, cost {editing.SWAMP}", "swamp")]
        self.brush = control(widgets.Dropdown, "Draw", 165, options=brushes)
        self.entrants, self.message = widgets.VBox(), widgets.HTML()
        self.player = Player(finished=True)
        top = [self.board, self.depth, self.shuffle, self.moves, self.brush]
        self.typing = widgets.HBox([self.text, self.read])
        limits = widgets.HTML(
            f"<small>To stay quick, a search here stops at {self.limits()['max_nodes']:,} stored "
            f"states or {TIMEOUT} seconds. <code>hl.solve</code> goes further.</small>"
        )
        rows = [widgets.HBox(top), self.typing, self.entrants, self.message, self.player, limits]
        super().__init__(rows, _dom_classes=["hl-explorer"])

        self.board.observe(self.reacting(self.choose_board), "value")
        self.moves.observe(
            self.reacting(
                lambda: self.use(editing.rebuilt(self.problem, moves=self.moves.value), True)
            ),
            "value",
        )
        self.read.on_click(self.reacting(lambda: self.use(editing.typed(self.text.value))))
        self.shuffle.on_click(self.reacting(self.shuffle_board))
        self.player.on_msg(lambda _, edits, __: self.reacting(lambda: self.edit(edits))())
        first = self.enter(algorithm)
        first.depth_limit.value = "" if depth_limit is None else str(depth_limit)
        self.use(problem)
        first.offer(as_domain(problem), heuristics, heuristic)
        self.updating = False
        self.reacting(lambda: None)()

    def reacting(self, action: Callable[[], object]) -> Callable[..., None]:
        """A callback that does `action`, then searches. Jupyter would hide its errors."""

        def callback(*_: Any) -> None:
            if self.updating:
                return
            self.updating = self.player.busy = True
            try:
                action()
                self.search()
                self.message.value = ""
            except (Exception, KeyboardInterrupt) as error:
                self.message.value = f'<div class="hl-error" role="alert">{explain(error)}</div>'
            finally:
                self.updating = self.player.busy = False

        return callback

    def enter(self, algorithm: Any) -> Entrant:
        """Add a row of controls. The first row's button adds more, and theirs remove them."""
        row = Entrant(self.algorithms, algorithm)
        row.offer(as_domain(self.problem), self.own_heuristics, None)
        for choice in (row.algorithm, row.heuristic, row.depth_limit):
            choice.observe(self.reacting(lambda: None), "value")
        if self.entrants.children:
            row.button.on_click(self.reacting(lambda: self.leave(row)))
        else:
            row.button.description, row.button.tooltip = "+ Race", "Race another search"
            row.button.on_click(self.reacting(self.add_rival))
        self.entrants.children += (row,)
        return row

    def add_rival(self) -> None:
        racing = [row.algorithm.value for row in self.entrants.children]
        if len(racing) < MOST_RACERS:
            self.enter(
                next(name for name in ("bfs", "astar", "greedy", "dfs") if name not in racing)
            )

    def leave(self, row: Entrant) -> None:
        self.entrants.children = [other for other in self.entrants.children if other is not row]

    def use(self, problem: Any, new_rules: bool = False) -> None:
        """Take up a problem, and show the controls that suit it."""
        new_rules = new_rules or type(problem) is not type(self.problem)
        for row in self.entrants.children:
            wanted = row.heuristic.value
            keep = callable(wanted) or not (
                new_rules or wanted == as_domain(self.problem).default_heuristic
            )
            row.offer(as_domain(problem), self.own_heuristics, wanted if keep else None)
        self.problem, self.tried = problem, {}
        self.player.editable = type(problem) in (SlidingPuzzle, Grid)
        for widget in (self.depth, self.shuffle):
            reveal(widget, type(problem) is SlidingPuzzle)
        for widget in (self.moves, self.brush):
            reveal(widget, type(problem) is Grid)
        reveal(self.typing, self.board.value == TYPED)
        if isinstance(problem, Grid):
            self.moves.value = problem.moves

    def choose_board(self) -> None:
        self.use(self.problems.get(self.board.value, self.problem))

    def shuffle_board(self) -> None:
        self.use(SlidingPuzzle.random(self.problem.shape, self.depth.value, goal=self.problem.goal))

    def edit(self, edits: list[dict[str, Any]]) -> None:
        """Apply clicks on tiles, or parts of a drag across the grid."""
        problem = self.problem
        for edit in edits:
            if "tile" in edit:
                problem = editing.slid(problem, edit["tile"])
                continue
            cells = [(row, column) for row, column in edit["cells"]]
            if edit["begins"]:
                self.stroke = editing.stroke_for(problem, cells[0], self.brush.value)
            problem = editing.painted(problem, self.stroke, cells)
        self.use(problem)

    def limits(self) -> dict[str, Any]:
        most = node_limit("default", as_domain(self.problem))
        return {"max_nodes": min(MAX_NODES, most), "timeout": TIMEOUT}

    def search(self) -> None:
        """Show the chosen searches as soon as they end, and then the chart."""
        rows, self.result = self.entrants.children, None
        rows[0].button.disabled = len(rows) == MOST_RACERS
        try:
            runs = [Run(self.problem, **row.arguments(), **self.limits()) for row in rows]
            traces = [Trace(run, int(MAX_STEPS / run.problem.state_bulk)) for run in runs]
        except BaseException:
            self.player.show([])  # the last search must not pass for this one
            self.player.compare([])
            raise
        self.result = traces[0].result
        self.player.show(traces)
        outcomes = [(one.result, one.run.options) for one in traces]
        if len(traces) == 1:
            self.tried.pop(key(runs[0]), None)
            self.tried[key(runs[0])] = outcomes[0]
            quick = self.limits() | {"timeout": TIMEOUT / 4}
            yardsticks = {key(run := Run(self.problem, name, **quick)): run for name in YARDSTICKS}
            self.tried |= {k: (run(), {}) for k, run in yardsticks.items() if k not in self.tried}
            others = [k for k in self.tried if k not in yardsticks][len(YARDSTICKS) - MOST_BARS :]
            outcomes = [self.tried[k] for k in [*yardsticks, *others]]
        self.player.compare(outcomes)

    def __repr__(self) -> str:
        return f"Explorer: {problem_label(self.problem)}"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return bundle(self, self.player.traces)


def key(run: Run) -> tuple[Any, ...]:
    return run.function, run.choice, *run.options.values()


def explain(error: BaseException) -> str:
    """The error as HTML, with the line of the user's own code that raised it."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith("heurlab."):
            where = traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name)
            return escape(f"{text}\nin {where.name}, line {line}:  {where.line}")
    return escape(str(error) if isinstance(error, ValueError | TypeError) else text)
