"""`explore`: controls above a player. Any change reruns the search."""

import traceback
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from ipywidgets import HTML, VBox

from .. import examples
from ..experiments.comparing import labelled, problem_label
from ..experiments.tracing import Trace
from ..grid import Grid
from ..puzzle import SlidingPuzzle
from ..search.checks import whole_number
from ..search.custom import as_domain
from ..search.result import Result
from ..solving import ALGORITHMS, Run, name_of, node_limit
from . import editing
from .controls import TYPED, Named, ProblemControls, SearchControls
from .film import Outcome
from .player import MOST_RACERS, Player, bundle
from .style import title_of

MAX_NODES, TIMEOUT, MAX_STEPS = 250_000, 2, 10_000  # for each search
YARDSTICKS = ["bfs", "dfs", "astar"]  # always in the chart
MOST_OTHER_BARS = 5


def explore(
    problem: Any = None,
    algorithm: Any = "astar",
    heuristic: Any = None,
    *,
    algorithms: Any = (),
    heuristics: Any = (),
    depth_limit: int | None = None,
) -> "Explorer":
    """Choose, edit and watch a search. Your own functions, given here, join the dropdowns."""
    run = Run(examples.pocket if problem is None else problem, algorithm, heuristic)
    limit = "" if depth_limit is None else str(whole_number(depth_limit, "depth_limit"))
    return Explorer(run, own(algorithm, algorithms), own(heuristic, heuristics), limit)


def own(chosen: Any, others: Any) -> Named:
    """The user's functions, each with its name. `others` is one, a list, or a dict of them."""
    if not isinstance(others, Mapping):
        given = dict.fromkeys([chosen, *([others] if callable(others) else others)])
        others = dict(labelled(list(given), name_of, "functions"))
    named = {item: str(name) for name, item in [(name_of(chosen), chosen), *others.items()]}
    return [(name, f) for f, name in named.items() if callable(f) and f not in ALGORITHMS.values()]


class Explorer(VBox):
    """`problem` is what is on the screen. `result` is the first search's, or None if it raised."""

    def __init__(self, run: Run, algorithms: Named, heuristics: Named, depth_limit: str) -> None:
        self.problem, self.heuristics = run.given, heuristics
        self.algorithms = [(title_of(name), name) for name in ALGORITHMS] + algorithms
        self.result: Result | None = None
        self.tried: dict[Any, Outcome] = {}  # on this problem, for the chart
        self.stroke = "walls"  # what the drag under way does
        self.updating = True  # while set, a change to a control starts nothing
        self.picker = picker = ProblemControls(run.given)
        self.searches, self.message, self.small_print = VBox(), HTML(), HTML()
        self.player = Player(finished=True)
        rows = [picker, self.searches, self.message, self.player, self.small_print]
        super().__init__(rows, _dom_classes=["hl-explorer"])

        picker.board.observe(self.reacting(self.choose_board), "value")
        picker.moves.observe(self.reacting(self.change_moves), "value")
        picker.read.on_click(self.reacting(self.read_board))
        picker.shuffle.on_click(self.reacting(self.shuffle_board))
        self.player.on_msg(self.receive)
        names = {function: name for name, function in ALGORITHMS.items()}
        first = self.add_search(names.get(run.function, run.function))
        self.use(run.given)
        first.offer(run.given, run.heuristic)
        first.limit.value = depth_limit
        self.updating = False
        self.reacting()()

    def reacting(self, action: Callable[[], object] = lambda: None) -> Callable[..., None]:
        """A callback for a control: do `action`, search, and redo the chart."""
        return lambda *_: self.attempt(action, self.search, self.chart)

    def receive(self, _: Any, message: dict[str, Any], buffers: Any) -> None:
        """The player sends edits, and asks for the chart once they pause."""
        if "edits" in message:
            self.attempt(lambda: self.edit(message["edits"]), self.search)
        else:
            self.attempt(self.chart)

    def attempt(self, *actions: Callable[[], object]) -> None:
        """Do each in turn, and show any error, which Jupyter would hide."""
        if self.updating:
            return
        self.updating = self.player.busy = True
        try:
            for action in actions:
                action()
            self.message.value = ""
        except (Exception, KeyboardInterrupt) as error:
            self.message.value = f'<div class="hl-error" role="alert">{explain(error)}</div>'
            self.player.stale = False  # or the player would ask for the chart again and again
        finally:
            self.updating = self.player.busy = False

    def add_search(self, algorithm: Any) -> SearchControls:
        """Add a row of controls. The first row's button adds more, and theirs remove them."""
        row = SearchControls(self.algorithms, self.heuristics, algorithm)
        row.offer(self.problem)
        for choice in (row.algorithm, row.heuristic, row.limit):
            choice.observe(self.reacting(), "value")
        if self.searches.children:
            row.button.on_click(self.reacting(lambda: self.remove_search(row)))
        else:
            row.button.description, row.button.tooltip = "+ Race", "Race another search"
            row.button.on_click(self.reacting(self.add_rival))
        self.searches.children += (row,)
        return row

    def add_rival(self) -> None:
        racing = [row.algorithm.value for row in self.searches.children]
        if len(racing) < MOST_RACERS:
            self.add_search(next(a for a in ("bfs", "astar", "greedy", "dfs") if a not in racing))

    def remove_search(self, row: SearchControls) -> None:
        self.searches.children = [other for other in self.searches.children if other is not row]

    def use(self, problem: Any, typing: bool = False) -> None:
        """Take up a problem. A heuristic that was picked stays, unless the kind has changed."""
        default, same_kind = as_domain(self.problem).default_heuristic, type(self.problem)
        for row in self.searches.children:
            keep = type(problem) is same_kind and row.heuristic.value != default
            row.offer(problem, row.heuristic.value if keep else None)
        self.problem, self.tried = problem, {}
        self.player.editable = type(problem) in (SlidingPuzzle, Grid)
        self.picker.show(problem, typing)

    def choose_board(self) -> None:
        name = self.picker.board.value
        self.use(self.picker.problems.get(name, self.problem), typing=name == TYPED)

    def change_moves(self) -> None:
        self.use(editing.rebuilt(self.problem, moves=self.picker.moves.value))

    def read_board(self) -> None:
        self.use(editing.typed(self.picker.text.value, self.problem), typing=True)

    def shuffle_board(self) -> None:
        shape, goal = self.problem.shape, self.problem.goal
        self.use(SlidingPuzzle.random(shape, self.picker.depth.value, goal=goal))

    def edit(self, edits: list[dict[str, Any]]) -> None:
        """Apply clicks on tiles, or parts of a drag across the grid."""
        problem = self.problem
        for edit in edits:
            if "tile" in edit:
                problem = editing.slid(problem, edit["tile"])
                continue
            cells = [(row, column) for row, column in edit["cells"]]
            if edit["begins"]:
                self.stroke = editing.stroke_for(problem, cells[0], self.picker.brush.value)
            problem = editing.painted(problem, self.stroke, cells)
        self.use(problem)

    def limits(self) -> dict[str, Any]:
        domain = as_domain(self.problem)
        room = min(int(MAX_NODES / domain.state_bulk), node_limit("default", domain))
        return {"max_nodes": room, "timeout": TIMEOUT}

    def search(self) -> None:
        rows, limits = self.searches.children, self.limits()
        self.small_print.value = (
            f"<small>To stay quick, each search here stops at {limits['max_nodes']:,} stored "
            f"states or after {TIMEOUT} seconds. <code>hl.solve</code> goes further.</small>"
        )
        rows[0].button.disabled = len(rows) == MOST_RACERS
        traces: list[Trace] = []
        try:
            runs = [Run(self.problem, **row.arguments() | limits) for row in rows]
            traces = [Trace(run, int(MAX_STEPS / run.problem.state_bulk)) for run in runs]
        finally:  # after an error, the last search must not pass for this one
            self.result = traces[0].result if traces else None
            self.player.show(traces)
            self.player.stale = True

    def chart(self) -> None:
        """Chart a race. Or chart BFS, DFS and A*, and then the latest other searches tried."""
        traces = self.player.traces
        outcomes = [(one.result, one.run.options) for one in traces]
        if len(traces) == 1:
            self.tried.pop(key(traces[0].run), None)  # so that it becomes the latest
            self.tried[key(traces[0].run)] = outcomes[0]
            runs = {key(run := Run(self.problem, a, **self.limits())): run for a in YARDSTICKS}
            self.tried |= {k: (run(), {}) for k, run in runs.items() if k not in self.tried}
            others = [k for k in self.tried if k not in runs][-MOST_OTHER_BARS:]
            outcomes = [self.tried[k] for k in [*runs, *others]]
        self.player.compare(outcomes)
        self.player.stale = False

    def __repr__(self) -> str:
        return f"Explorer: {problem_label(self.problem)}"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return bundle(self, self.player.traces)


def key(run: Run) -> tuple[Any, ...]:
    return run.function, run.choice, *run.options.values()


def explain(error: BaseException) -> str:
    """The error as HTML, with the line of the user's own code that raised it."""
    if isinstance(error, KeyboardInterrupt):
        return "Interrupted. Change any control to search again."
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith("heurlab."):
            where = traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name)
            return escape(f"{text}\nin {where.name}, line {line}:  {where.line}")
    return escape(str(error) if isinstance(error, ValueError | TypeError) else text)
