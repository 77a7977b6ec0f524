"""The graph as a search problem."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Self

from ..search.checks import is_cost
from ..search.custom import checked
from ..search.domain import Domain
from ..search.problem import Heuristic, Step
from .drawing import MOST_NODES_DRAWN, graph_svg

Node = Hashable
Edge = tuple[Node, Node, float]


class Graph(Domain[Node]):
    """Nodes joined by `(a, b, cost)` edges, or a networkx graph. A move names the next node.

    `estimates` maps a node to its h (0 if left out), and is then the default heuristic.
    `positions` maps a node to (x, y) for drawing; without it the graph lays itself out.

    >>> Graph([("S", "A", 2), ("A", "G", 3)], "S", "G").successors("A")
    [('S', 'S', 2), ('G', 'G', 3)]
    """

    def __init__(
        self,
        edges: Any,
        start: Node,
        goal: Node,
        directed: bool = False,
        estimates: Mapping[Any, float] | None = None,
        positions: Mapping[Any, tuple[float, float]] | None = None,
    ) -> None:
        nodes = [start] if start == goal else []
        if hasattr(edges, "is_directed"):  # networkx
            nodes, directed = list(edges), directed or edges.is_directed()
            edges = edges.edges(data="weight", default=1)
        self.edges = tuple(map(read_edge, edges))
        self.nodes = tuple(dict.fromkeys(nodes + [end for edge in self.edges for end in edge[:2]]))
        self.start, self.goal, self.directed = checked(start), checked(goal), directed
        self.equal_costs = len({cost for _, _, cost in self.edges}) <= 1
        self.estimates, self.positions = dict(estimates or {}), dict(positions or {})
        self._steps = steps_of(self.nodes, self.edges, directed)
        for node in [start, goal, *self.estimates]:
            if node not in self._steps:
                raise ValueError(f"{node!r} is not a node of the graph")
        for node, estimate in self.estimates.items():
            if not is_cost(estimate) and estimate != float("inf"):
                raise ValueError(f"the estimate for {node!r} is {estimate!r}, not 0 or more")
        if self.positions and (missing := [n for n in self.nodes if n not in self.positions]):
            raise ValueError(f"positions has no place for {missing[0]!r}")
        if self.estimates:
            self.heuristics, self.default_heuristic = ("zero", "estimates"), "estimates"

    def successors(self, state: Node) -> Sequence[Step[Node]]:
        return self._steps[state].copy()

    def reversed(self) -> Self:
        edges = tuple((b, a, cost) for a, b, cost in self.edges)
        steps = steps_of(self.nodes, edges, self.directed)
        return self.but(start=self.goal, goal=self.start, edges=edges, _steps=steps, estimates={})

    def named_heuristic(self, name: str) -> Heuristic[Node]:
        estimates = self.estimates if name == "estimates" else {}
        return lambda node, goal: estimates.get(node, 0) if goal == self.goal else 0

    def admissible(self, choice: str | Heuristic[Node]) -> bool | None:
        return True if choice == "zero" else None

    def svg(self, state: Node) -> str | None:
        return self.path_svg([state])

    def path_svg(self, path: Sequence[Node]) -> str | None:
        return graph_svg(self, path) if len(self.nodes) <= MOST_NODES_DRAWN else None

    def __repr__(self) -> str:
        return f"graph of {len(self.nodes)} nodes from {self.start!r} to {self.goal!r}"


def read_edge(edge: Any) -> Edge:
    if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
        raise ValueError(f"an edge is (a, b, cost), not {edge!r}")
    a, b, cost = edge if len(edge) == 3 else (*edge, 1)
    if not is_cost(cost):
        raise ValueError(
            f"the edge from {a!r} to {b!r} costs {cost!r}, "
            "but a cost must be a finite number, 0 or more"
        )
    return checked(a), checked(b), cost


def steps_of(
    nodes: Sequence[Node], edges: Sequence[Edge], directed: bool
) -> dict[Node, list[Step[Node]]]:
    steps: dict[Node, list[Step[Node]]] = {node: [] for node in nodes}
    for a, b, cost in edges:
        steps[a].append((b, b, cost))
        if not directed and a != b:
            steps[b].append((a, a, cost))
    return steps
