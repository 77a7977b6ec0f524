"""What a search did, as nodes with lifetimes: OPEN at any step is the nodes then waiting."""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Any, NamedTuple

NEVER = 2**30  # the step of something that does not happen


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """One way to a state. It enters OPEN, moves to CLOSED, and may be replaced or forgotten."""

    number: int
    state: Any
    side: int  # 0 is forward, 1 backward
    parent: "Node | None"
    g: float
    h: float | None
    f: float | None
    entry: Any  # what the search put in its container, if that was seen
    born: int
    taken: int = NEVER
    gone: int = NEVER
    rank: int = 0  # of two nodes in OPEN, the lower is taken first

    def is_open(self, step: int) -> bool:
        return self.born <= step < self.taken and step < self.gone

    def is_closed(self, step: int) -> bool:
        return self.taken <= step < self.gone

    def path(self) -> list["Node"]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


class Note(NamedTuple):
    """What became of one successor. `other` is the number that its g lost to, or beat."""

    verdict: str
    state: Any
    g: float
    other: float = 0


@dataclass(slots=True)
class Event:
    """One step: "start", "round" (of deepening), "expand", "cut" (taken, not expanded) or "end"."""

    kind: str
    node: Node | None = None
    bound: float | None = None
    generated: int = 0
    notes: list[Note] = field(default_factory=list)


def rank(nodes: list[Node], rules: list[str]) -> str:
    """Rank one side's nodes by the first rule that explains the whole run, and name that rule."""
    for rule in rules:
        ordered = [node for node in nodes if node.parent and node.born < node.taken]
        if rule == "stack":
            ordered.reverse()
        if rule == "heap":
            if any(node.entry is None for node in ordered):
                continue
            try:
                ordered.sort(key=lambda node: node.entry)
            except TypeError:
                continue
        if explains(ordered):
            for place, node in enumerate(ordered, 1):
                node.rank = place
            return rule
    return "unordered"


def explains(ordered: list[Node]) -> bool:
    """Was each node the first of those waiting when it was taken?"""
    unborn = sorted(range(len(ordered)), key=lambda place: -ordered[place].born)
    waiting: list[int] = []
    for step in sorted(node.taken for node in ordered if node.taken < NEVER):
        while unborn and ordered[unborn[-1]].born < step:
            heappush(waiting, unborn.pop())
        while not (first := ordered[heappop(waiting)]).is_open(step - 1):
            pass
        if first.taken != step:
            return False
    return True
