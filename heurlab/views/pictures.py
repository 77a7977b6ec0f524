"""Still pictures of a search and of its path, in matplotlib."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from PIL import Image

from ..experiments.journal import Node
from ..experiments.tracing import Trace
from ..graph.drawing import MARGIN, layout, links
from ..search.custom import as_domain
from ..search.result import Result, number
from ..svg import BLUE, GREEN, INK, MUTED, ORANGE, PALE_BLUE, PAPER
from .film import title
from .scenery import WALL, ground, kind_of
from .style import axes, plain

# Each list's marker, fill and outline. Shape tells them apart as well as colour.
LOOKS = {
    "CLOSED": ("s", "#b9d9ee", "#b9d9ee"),
    "CLOSED, backward": ("D", "#e8c6dc", "#e8c6dc"),
    "OPEN": ("o", PAPER, BLUE),
    "OPEN, backward": ("^", PAPER, "#a23b7c"),
}
GROUND = ListedColormap(["#f5f7fa", "#eadbc8", "#d8bd9a", "#c29b6c", "#3e4c59"])
MOST_TREE_NODES = 1500
MOST_STATES = 24  # of a longer path, the two ends are drawn
CENTRED: dict[str, Any] = {"ha": "center", "va": "center"}
Places = dict[Any, complex]


def search(trace: Trace, step: int | None = None, ax: Axes | None = None) -> Axes:
    """OPEN, CLOSED and the current path after a step, by default the last."""
    if not isinstance(trace, Trace):
        raise TypeError(f"plot.search draws what trace returns, not a {type(trace).__name__}")
    step, ax, result = trace.checked(step), axes(ax, 7, 4.4), trace.result
    event, (waiting, closed) = trace.events[step], trace.lists(step)
    way = event.node.path() if event.node else []
    states = (result.path or []) if event.kind == "end" else [node.state for node in way]
    kind = kind_of(result.problem, {node.state for node in trace.nodes})
    if kind in ("grid", "graph"):
        size, at = draw_map(ax, result.problem, states, {node.state for node in waiting + closed})
        places = {node: at[node.state] for node in waiting + closed}
    else:
        on_path = set(states)
        way = way or [node for node in waiting + closed if node.state in on_path]
        size, places = draw_tree(ax, trace, waiting + closed, set(way))
    keys = []
    for name, (marker, fill, outline) in LOOKS.items():
        nodes = waiting if name.startswith("OPEN") else closed
        points = [places[n] for n in nodes if n.side == ("backward" in name) and n in places]
        look: dict[str, Any] = {"marker": marker, "mfc": fill, "mec": outline, "ls": ""}
        ax.plot(np.real(points), np.imag(points), ms=size, mew=min(2, size / 6), **look)
        keys += [Line2D([], [], ms=8, label=name, **look)] if points else []
    keys += [Line2D([], [], color=ORANGE, lw=3, label="path")] if states[1:] else []
    if keys:
        below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "ncols": 3}
        ax.legend(handles=keys, frameon=False, fontsize=9, borderaxespad=0, **below)
    expanded = sum(event.kind == "expand" for event in trace.events[: step + 1])
    news = f"step {step:,}: {expanded:,} expanded, {len(waiting):,} in OPEN"
    if event.kind == "end":
        news = f"{result.verdict.partition(' (')[0]}; {result.expanded:,} expanded"
        news += f"\n{trace.warning}" if trace.warning else ""
    bound = "" if event.bound is None else f", bound {number(event.bound)}"
    ax.set_title(plain(f"{title(trace)}{bound}\n{news}"), size=11)
    return ax


def path(result: Result, ax: Axes | None = None) -> Axes:
    """The solution: a line across a grid or a graph, or else its states one after another."""
    if not isinstance(result, Result):
        raise TypeError(f"plot.path draws what solve returns, not a {type(result).__name__}")
    states = result.path or [result.problem.start]
    if kind_of(result.problem, states) in ("grid", "graph"):
        draw_map(ax := axes(ax, 7, 4.4), result.problem, states, set())
    else:
        steps = list(range(len(states)))
        if len(steps) > MOST_STATES:
            steps = [*steps[: MOST_STATES // 2], -1, *steps[1 - MOST_STATES // 2 :]]
        across, down = min(8, len(steps)), ceil(len(steps) / 8)
        ax = axes(ax, max(5, 1.15 * across), 0.6 + 1.35 * down)
        for place, step in enumerate(steps):
            corner = complex(place % across * 1.15, place // across * 1.35)
            if step < 0:
                write(ax, corner + 0.5 + 0.5j, "…", size=20)
                continue
            draw_state(ax, result.problem, states[step], corner)
            move = f"{step}. {result.moves[step - 1]}" if step and result.moves else "start"
            write(ax, corner + 0.5 + 1.13j, move[:14], size=9)
        ax.set(xlim=(-0.1, 1.15 * across), ylim=(1.35 * down, -0.1), aspect="equal")
        ax.set_axis_off()
    ax.set_title(plain(f"{result.method}\n{result.verdict}"), size=11)
    return ax


def draw_state(ax: Axes, problem: Any, state: Any, corner: complex) -> None:
    """A board, or a state's text, in a square of side 1."""
    if kind_of(problem, [state]) != "puzzle":
        box = {"boxstyle": "round", "fc": PALE_BLUE, "ec": "none"}
        write(ax, corner + 0.5 + 0.7j, as_domain(problem).describe(state)[:14], size=9, bbox=box)
        return
    rows, columns = problem.shape
    side = 1 / max(rows, columns)
    shades = [
        (tile != 0) + (0 != tile != home) for tile, home in zip(state, problem.goal, strict=True)
    ]
    xs, ys = corner.real + side * np.arange(columns + 1), corner.imag + side * np.arange(rows + 1)
    colours = ListedColormap([PAPER, PALE_BLUE, BLUE])
    ax.pcolormesh(
        xs, ys, np.reshape(shades, (rows, columns)), cmap=colours, vmin=0, vmax=2, ec=PAPER
    )
    for cell, tile in enumerate(state if side > 0.1 else ()):
        middle = corner + side * complex(cell % columns + 0.5, cell // columns + 0.5)
        write(
            ax, middle, tile or "", size=min(12, 34 * side), color=[INK, INK, PAPER][shades[cell]]
        )


def draw_map(ax: Axes, problem: Any, way: list[Any], states: set[Any]) -> tuple[float, Places]:
    """A grid or a graph with a path on it. Gives the size of a marker, and the states' places."""
    ax.set_axis_off()
    if kind_of(problem, []) == "grid":
        (shades, block), (rows, columns) = ground(problem), problem.shape
        bottom, right = np.multiply(shades.shape, block) - 0.5
        ax.imshow(shades, GROUND, vmin=0, vmax=WALL, extent=(-0.5, right, bottom, -0.5))
        at = {cell: complex(*cell[::-1]) for cell in {*states, *way, problem.start, problem.goal}}
        size = max(0.5, 0.75 * scale(ax, columns, rows))
        draw_lines(ax, [[at[cell] for cell in way]], ORANGE, min(3, max(1.5, size / 3)), 3)
        for cell, letter, colour in [(problem.start, "S", BLUE), (problem.goal, "G", GREEN)]:
            box = {"boxstyle": "circle,pad=0.15", "fc": colour, "ec": PAPER}
            write(ax, at[cell], letter, color=PAPER, weight="bold", size=9, bbox=box)
        return size, at
    at, taken = layout(problem), set(pairwise(way))
    for a, b, strokes, cost, middle in links(problem, at):
        on_path = (a, b) in taken or (not problem.directed and (b, a) in taken)
        draw_lines(ax, strokes, ORANGE if on_path else MUTED, 3.5 if on_path else 1.2)
        write(ax, middle, cost, bbox={"fc": PAPER, "ec": "none", "pad": 1})
    width, height = (max(part(list(at.values()))) + MARGIN for part in (np.real, np.imag))
    ax.set(xlim=(0, width), ylim=(height, 0), aspect="equal")
    size = 28 * scale(ax, width, height)
    for node, point in at.items():
        if node not in states:
            ax.plot(point.real, point.imag, "o", ms=size, color="#e4e7eb")
        write(ax, point, problem.describe(node)[:14], weight="bold")
        if node in problem.estimates:
            write(ax, point - 26j, f"h = {number(problem.estimates[node])}", color=BLUE)
        if node in (problem.start, problem.goal):
            write(ax, point + 26j, "start" if node == problem.start else "goal")
    return size, at


def draw_tree(ax: Axes, trace: Trace, alive: list[Node], way: set[Node]) -> tuple[float, Places]:
    """The search tree, with room for each leaf. Of a large one, the oldest part and the path."""
    oldest = sorted(alive, key=lambda node: node.number)[:MOST_TREE_NODES]
    shown: set[Node] = set()
    for node in [*oldest, *way]:
        ancestor: Node | None = node
        while ancestor and ancestor not in shown:
            shown.add(ancestor)
            ancestor = ancestor.parent
    nodes = sorted(shown, key=lambda node: node.number)
    leaves: dict[Node | None, int] = dict.fromkeys([None, *nodes], 0)
    for node in reversed(nodes):
        leaves[node] = leaves[node] or 1
        leaves[node.parent] += leaves[node]
    free: dict[Node | None, complex] = {None: 0}  # where a node's next child goes
    at: Places = {}
    for node in nodes:
        at[node], free[node] = free[node.parent] + leaves[node] / 2, free[node.parent] + 1j
        free[node.parent] += leaves[node]
    draw_lines(ax, [[at[n.parent], at[n]] for n in nodes if n.parent], "#cbd2d9", 0.8)
    draw_lines(ax, [[at[n.parent], at[n]] for n in nodes if n.parent and n in way], ORANGE, 3)
    width, depth = max(leaves[None], 1), max([point.imag for point in at.values()], default=0) + 1
    ax.set(xlim=(0, width), ylim=(depth - 0.5, -0.5))
    ax.set_axis_off()
    size = float(np.clip(0.8 * scale(ax, width, depth), 2.5, 22))
    for node in nodes if size >= 13 else []:
        label, value = trace.run.problem.describe(node.state), node.g if node.f is None else node.f
        write(ax, at[node], label if len(label) <= 5 else number(value), size=min(10, size / 2))
    if len(alive) > len(oldest):
        ax.text(
            1,
            1,
            f"the first {len(oldest):,} nodes",
            size=9,
            ha="right",
            va="top",
            transform=ax.transAxes,
        )
    return size, at


def draw_lines(ax: Axes, lines: list[list[complex]], colour: str, width: float, z: int = 1) -> None:
    points = [[(point.real, point.imag) for point in line] for line in lines if line]
    ax.add_collection(LineCollection(points, colors=colour, lw=width, zorder=z), autolim=False)


def write(ax: Axes, point: complex, text: Any, **style: Any) -> None:
    ax.text(point.real, point.imag, plain(text), zorder=4, **CENTRED, **style)


def scale(ax: Axes, width: float, height: float) -> float:
    """The typographic points to a unit, when this many units fill the axes."""
    return float(min(ax.bbox.width / width, ax.bbox.height / height) * 72 / ax.figure.dpi)


def snapshot(traces: Sequence[Trace], step: int | None = None) -> Image.Image:
    """The searches side by side, drawn without pyplot so that a notebook shows no stray figure."""
    across, down = min(2, len(traces)), ceil(len(traces) / 2)
    figure = Figure(figsize=(9, 3.6 * down) if across == 2 else (7, 4.6), dpi=90)
    figure.subplots_adjust(0.02, 0.13 / down, 0.98, 1 - 0.19 / down, 0.06, 0.5)
    for place, one in enumerate(traces, 1):
        search(one, step, figure.add_subplot(down, across, place))
    (canvas := FigureCanvasAgg(figure)).draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def poster(traces: Sequence[Trace]) -> str:
    """A small PNG of the finished searches, in base 64, for readers without a kernel."""
    file = BytesIO()
    snapshot(traces).quantize(48, Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
    return b64encode(file.getvalue()).decode()
