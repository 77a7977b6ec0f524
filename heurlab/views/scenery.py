"""What stays still in a picture of a search: the map, the graph or the board."""

from cmath import phase
from collections.abc import Iterable
from functools import partial
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..graph import Graph
from ..graph.drawing import MOST_NODES_DRAWN, layout, links
from ..grid import Grid
from ..puzzle import SlidingPuzzle
from ..search.result import number

MOST_BLOCKS = 400  # along a side. A larger map is drawn in blocks of several cells.
ROUGHEST, WALL = 3, 7  # shades: ground up to the dearest, then blocks up to solid wall


def kind_of(problem: Any, states: Iterable[Any]) -> str:
    """Which picture suits these states: "grid", "graph", "puzzle", or else "tree"."""
    if isinstance(problem, Graph):
        small = len(problem.nodes) <= MOST_NODES_DRAWN
        return "graph" if small and set(states) <= set(problem.nodes) else "tree"
    if isinstance(problem, Grid | SlidingPuzzle):
        size = len(problem.start)
        if all(type(state) is tuple and len(state) == size for state in states):
            return "grid" if isinstance(problem, Grid) else "puzzle"
    return "tree"


def ground(grid: Grid) -> tuple[NDArray[np.uint8], int]:
    """The shade of each block of the map, and the number of cells along a block's side."""
    block = ceil(max(grid.shape) / MOST_BLOCKS)
    walls = grid.walls[::block, ::block]
    costs = np.ones(walls.shape) if grid.costs is None else grid.costs[::block, ::block]
    extra = (costs - grid.terrain.least_cost).clip(0) * ~walls
    rough = np.ceil(ROUGHEST * extra / (extra.max() or 1))
    padded = np.pad(grid.walls, [(0, -side % block) for side in grid.shape], "edge")
    share = padded.reshape(len(walls), block, -1, block).mean(axis=(1, 3))
    walled = np.round((WALL - ROUGHEST) * share)
    return np.where(walled, ROUGHEST + walled, rough).astype(np.uint8), block


def graph_places(graph: Graph) -> tuple[dict[Any, complex], dict[Any, complex]]:
    """Where each node goes on a wide screen, and its caption: in the widest gap between edges."""
    at = {node: complex(1.5 * p.real + 10, p.imag + 14) for node, p in layout(graph).items()}
    taken: dict[Any, list[complex]] = {node: [] for node in at}
    for a, b, *_ in links(graph, at):
        taken[a].append(at[b] - at[a])
        taken[b].append(at[a] - at[b])

    def room(node: Any, way: complex) -> float:
        return min([1.4, *(abs(phase(edge / way)) for edge in taken[node])])

    ways = [-36j, 36j, -43, 43, -33 - 29j, 33 - 29j, -33 + 29j, 33 + 29j]
    return at, {node: at[node] + max(ways, key=partial(room, node)) for node in at}


def scenery(problem: Any, kind: str, ids: dict[Any, int]) -> dict[str, Any]:
    """The same for the browser, where `ids` numbers the states."""
    if kind == "grid":
        shades, block = ground(problem)
        rows = [(row + ord("0")).tobytes().decode() for row in shades]
        return {"ground": rows, "block": block, "cells": list(ids)}
    if kind == "graph":
        at, captions = graph_places(problem)
        estimates = {ids[node]: number(h) for node, h in problem.estimates.items()}
        edges = [(ids[a], ids[b], *rest) for a, b, *rest in links(problem, at)]
        places = [(at[node], captions[node]) for node in ids]
        return {"places": places, "links": edges, "directed": problem.directed, "h": estimates}
    return {"shape": problem.shape} if kind == "puzzle" else {}
