"""Writes the journal of a running search, from its calls and from the containers it shows."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any

from ..search.monitor import Monitor, Tally
from ..search.problem import Step
from ..solving import Run
from .journal import NEVER, Event, Node, Note, rank

NOTES_PER_STEP = 10  # on average. A bushier search fills the journal sooner.


class Recording:
    """The journal of one run. Pass `monitor` to the run, then call `finish`."""

    def __init__(self, run: Run, max_steps: int) -> None:
        self.run, self.max_steps = run, max_steps
        self.events, self.generated = [Event("start")], 0
        self.nodes: list[Node] = []
        self.sides: list[Side] = []
        self.full = False
        self.h: Any = None

    def monitor(self, problem: Any, tally: Tally) -> "Recorder":
        self.h = self.run.arguments(problem).get("h")
        recorder = Recorder(problem, tally)
        recorder._side = self.side(0, problem)
        return recorder

    def side(self, number: int, problem: Any) -> "Side":
        if number == len(self.sides):
            self.sides.append(Side(self, number, problem))
        return self.sides[number]

    @property
    def step(self) -> int:
        return len(self.events) - 1

    def has_room(self) -> bool:
        """Complete the step under way, and say whether another may begin."""
        for side in self.sides:
            side.settle()
        self.full = self.step >= self.max_steps or self.generated > NOTES_PER_STEP * self.max_steps
        return not self.full

    def finish(self, path: list[Any] | None) -> list[str]:
        """Add the last step, and name the order of each side's OPEN."""
        for side in self.sides:
            side.settle()
        if not self.sides:  # the problem was known to be unsolvable, so no search began
            self.events = [Event("end")]
            return []
        from_open = path and len(self.sides) == 1 and not (self.full or self.sides[0].handing_out)
        if path and from_open and self.sides[0].waiting.get(path[-1]):
            self.sides[0].take(path[-1], "end")
        else:
            self.events.append(Event("end", bound=self.events[-1].bound))
        return [side.order() for side in self.sides]


class Recorder(Monitor[Any]):
    """The problem that the algorithm is given. It passes each call on to its `Side`."""

    _side: "Side"

    def on_watch(self, frontier: Any, came_from: Any, bound: float | None) -> None:
        super().on_watch(frontier, came_from, bound)
        if not self._side.journal.full:
            self._side.watch(frontier, came_from, bound)

    def is_goal(self, state: Any) -> bool:
        found = super().is_goal(state)
        if not found and not self._side.journal.full:
            self._side.tested(state)
        return found

    def successors(self, state: Any) -> Sequence[Step[Any]]:
        steps = super().successors(state)
        return steps if self._side.journal.full else self._side.expand(state, steps)

    def reversed(self) -> "Recorder":
        other = super().reversed()
        other._side = self._side.journal.side(1 - self._side.number, other)
        return other


class Successors(list[Step[Any]]):
    """A list that lets its side look at OPEN after the algorithm has dealt with each item."""

    def __init__(self, steps: Iterable[Step[Any]], side: "Side") -> None:
        super().__init__(steps)
        self.side = side

    def __iter__(self) -> Iterator[Step[Any]]:
        return self.side.hand_out(super().__iter__())

    def __getitem__(self, where: Any) -> Any:
        found = super().__getitem__(where)
        return Successors(found, self.side) if isinstance(where, slice) else found

    def __reversed__(self) -> Iterator[Step[Any]]:
        return self.side.hand_out(super().__reversed__())


class Side:
    """One direction of the search."""

    def __init__(self, journal: Recording, number: int, problem: Any) -> None:
        self.journal, self.number = journal, number
        self.start, self.goal = problem.start, problem.goal
        self.frontier: Any = None
        self.came_from: Any = None
        self.parent_of: Any = {}.get
        self.bound: float | None = None  # a deepening search has one, and keeps only its path
        self.size = 0  # of the frontier, when last seen
        self.entries: dict[int, Any] = {}  # every entry seen in the frontier, by its id
        self.latest: dict[Any, Node] = {}
        self.waiting: dict[Any, list[Node]] = {}
        self.offered: dict[Any, tuple[Node, float]] = {}  # the last parent and g of each state
        self.path: list[Node] = []
        self.pending: dict[int, tuple[Step[Any], Any]] = {}  # successors, with their old parents
        self.added: dict[int, Any] = {}  # the entries that some of those were given
        self.event, self.handing_out = journal.events[0], False  # the expansion under way
        self.root = self.add(self.start, None, 0)

    def watch(self, frontier: Any, came_from: Any, bound: float | None) -> None:
        journal = self.journal
        if self.frontier is not None and (came_from is not self.came_from or bound != self.bound):
            if not journal.has_room():
                return
            journal.events.append(Event("round"))
            for node in journal.nodes[self.root.number :]:
                if node.side == self.number:
                    node.gone = min(node.gone, journal.step)
            self.latest, self.waiting, self.path = {}, {}, []
            self.root = self.add(self.start, None, 0)
        self.frontier, self.came_from, self.bound = frontier, came_from, bound
        self.parent_of = came_from.get if isinstance(came_from, Mapping) else {}.get
        journal.events[-1].bound, self.size = bound, len(frontier)
        if self.root.entry is None and self.size:
            self.root.entry = self.newest_entry()

    def tested(self, state: Any) -> None:
        """A goal test just after OPEN has shrunk is of a state taken from it."""
        if self.frontier is not None:
            shrunk, self.size = len(self.frontier) < self.size, len(self.frontier)
            if shrunk and self.journal.has_room() and self.waiting.get(state):
                self.take(state, "cut")

    def expand(self, state: Any, steps: Sequence[Step[Any]]) -> Sequence[Step[Any]]:
        journal, event = self.journal, self.journal.events[-1]
        if not (event.kind == "cut" and event.node and event.node.state == state):
            if not journal.has_room():
                return steps
            event = self.take(state, "cut")
        event.kind, event.generated = "expand", len(steps)
        journal.generated += len(steps)
        self.event, self.added, self.handing_out = event, {}, False
        self.pending = {id(step): (step, self.parent_of(step[1])) for step in steps}
        self.size = 0 if self.frontier is None else len(self.frontier)
        return Successors(steps, self)

    def hand_out(self, steps: Iterable[Step[Any]]) -> Iterator[Step[Any]]:
        """Whatever OPEN gains while the algorithm holds a successor is that successor's entry."""
        self.handing_out = True
        for step in steps:
            yield step
            if self.frontier is not None and id(step) in self.pending:
                if len(self.frontier) > self.size:
                    self.added[id(step)] = self.newest_entry()
                self.size = len(self.frontier)
                self.pending[id(step)] = self.pending.pop(id(step))  # in the order dealt with
        self.handing_out = False

    def newest_entry(self) -> Any:
        """The last entry, or in a heap the one above it that has not been seen before."""
        place = len(self.frontier) if isinstance(self.frontier, list) else 0
        while place:
            if id(entry := self.frontier[place - 1]) not in self.entries:
                self.entries[id(entry)] = entry
                return entry
            place //= 2
        return None

    def settle(self) -> None:
        """Note what became of the successors of the last state expanded."""
        if not self.pending or not (node := self.event.node):
            return
        placed = {self.pending[key][0][1] for key in self.added}
        for key, ((_, child, cost), old_parent) in self.pending.items():
            g = node.g + cost
            # A change of parent also tells of an entry, where none was seen to go in.
            adopted = old_parent != node.state == self.parent_of(child)
            adopted = adopted and (key in self.added or child not in placed)
            if adopted:
                placed.add(child)
            note = self.judge(child, g, key in self.added, adopted)
            self.event.notes.append(note)
            if note.verdict in ("new", "improved", "reopened"):
                self.add(child, node, g).entry = self.added.get(key)
                for side in self.journal.sides:
                    if side is not self and (other := side.latest.get(child)):
                        self.event.notes.append(Note("meets", child, g, other.g))
            elif self.journal.run.is_students:
                self.offered[child] = node, g
        self.pending = {}

    def judge(self, child: Any, g: float, added: bool, adopted: bool) -> Note:
        old = self.latest.get(child)
        if self.bound is not None:
            if added:
                return Note("new", child, g)
            if any(node.state == child for node in reversed(self.path)):
                return Note("path", child, g)
            f = g + (self.estimate(child) or 0)
            return Note("over" if f > self.bound else "left", child, g, f)
        if not old:
            return Note("new" if added or adopted or self.frontier is None else "left", child, g)
        is_open = old.taken == NEVER
        if self.frontier is None:  # all that is known is the cheapest way seen so far
            replaced = is_open and g < old.g
        else:  # a student's search may add a duplicate that it will skip later
            replaced = adopted or (added and (g < old.g or not self.journal.run.is_students))
        if replaced:
            return Note("improved" if is_open else "reopened", child, g, old.g)
        return Note("copied" if added else "open" if is_open else "closed", child, g, old.g)

    def estimate(self, state: Any) -> float | None:
        return self.journal.h(state, self.goal) if self.journal.h else None

    def add(self, state: Any, parent: Node | None, g: float) -> Node:
        nodes, step, h = self.journal.nodes, self.journal.step, self.estimate(state)
        f = None if h is None else g + h
        node = Node(len(nodes), state, self.number, parent, g, h, f, None, step)
        nodes.append(node)
        if self.bound is None and state in self.latest:
            self.latest[state].gone = step
            self.waiting[state] = []
        self.latest[state] = node
        self.waiting.setdefault(state, []).append(node)
        return node

    def take(self, state: Any, kind: str) -> Event:
        self.journal.events.append(event := Event(kind, bound=self.bound))
        if not self.waiting.get(state):  # expanded again, or never seen to enter OPEN
            known = state != self.start and self.offered.get(state)
            self.add(state, *(known or (None, 0)))
        event.node = node = self.waiting[state].pop()
        node.taken = self.journal.step
        if self.bound is not None:
            while self.path and self.path[-1] is not node.parent:
                self.path.pop().gone = node.taken
            self.path.append(node)
        return event

    def order(self) -> str:
        """Rank the nodes. Where OPEN is a heap, f is whatever its entries begin with."""
        if self.frontier is None:
            return "unordered"
        nodes = [node for node in self.journal.nodes if node.side == self.number]
        keyed = [
            node
            for node in nodes
            if isinstance(node.entry, tuple)
            and node.entry != node.state
            and isinstance(node.entry[0], Real)
        ]
        if isinstance(self.frontier, deque):
            rules = ["queue", "stack"]
        elif keyed and self.bound is None:
            rules = ["heap", "stack", "queue"]
        else:
            rules = ["stack", "queue", "heap"] if isinstance(self.frontier, list) else []
        if (rule := rank(nodes, rules)) == "heap":
            for node in keyed:
                node.f = node.entry[0]
        return rule
