"""One colour and one name for each algorithm, in every chart."""

from zlib import crc32

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

# From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol.
ALGORITHMS = {
    "bfs": ("BFS", "#0072b2"),
    "dfs": ("DFS", "#d55e00"),
    "iddfs": ("IDDFS", "#e69f00"),
    "ucs": ("Uniform-cost", "#56b4e9"),
    "greedy": ("Greedy", "#cc79a7"),
    "astar": ("A*", "#009e73"),
    "idastar": ("IDA*", "#882255"),
    "bibfs": ("Bidirectional BFS", "#332288"),
    "biastar": ("Bidirectional A*", "#999933"),
    "fast": ("Fast", "#222222"),
}
OWN_COLOURS = ["#777777", "#8c6d4f", "#5f7a8a"]  # for users' own algorithms


def title_of(algorithm: str) -> str:
    return ALGORITHMS[algorithm][0] if algorithm in ALGORITHMS else algorithm


def colour_of(algorithm: str) -> str:
    if algorithm in ALGORITHMS:
        return ALGORITHMS[algorithm][1]
    return OWN_COLOURS[crc32(algorithm.encode()) % len(OWN_COLOURS)]


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """`ax`, or else the axes of a new figure of this size in inches."""
    return ax or plt.subplots(figsize=(width, height), layout="constrained")[1]


def plain(text: object) -> str:
    """Users' text, with its dollar signs kept from turning into mathematics."""
    return str(text).replace("$", r"\$")
