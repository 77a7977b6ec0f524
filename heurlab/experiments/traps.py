"""Small graphs that each bring out one mistake, and random ones for all other mistakes.

A judge names the mistake that a trial shows, or gives "". The traps are tried in order, so each
may count on the search having got through those before it.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, count, pairwise, permutations
from math import inf
from random import Random
from typing import Any

from ..search import best_first
from .trials import Case, Trial
from .true_distances import distances

Judge = Callable[[Trial], str]
Trap = tuple[Case, Judge]


def case(text: str, **options: Any) -> Case:
    """A case from text: "SAG SG5" is the path S, A, G in steps of cost 1, and S to G for 5."""
    words = [(word.rstrip("0123456789"), word.lstrip("ABCDEFGMNSTUVWXYZ")) for word in text.split()]
    edges = [(a, b, int(cost or 1)) for path, cost in words for a, b in pairwise(path)]
    return Case(tuple(edges), **options)


def by_outcome(trial: Trial) -> str:
    """The symptom, or its cause where the order of expansion shows one."""
    if trial.kind == "bibfs" and trial.symptom == "path missed" and not trial.expanded(True):
        return "one direction" if trial.graph.goal in trial.expanded() else trial.symptom
    if trial.kind == "astar" or trial.symptom != "not shortest":
        return trial.symptom
    hops = replace(trial.case, edges=tuple((a, b, 1) for a, b, _ in trial.case.edges)).graph
    depth = {False: distances(hops.reversed()), True: distances(hops)}
    steps = [(side, depth[side].get(state, inf)) for side, state in dict.fromkeys(trial.calls)]
    done = Counter[tuple[bool, float]]()
    layers = Counter((side, layer) for side in depth for layer in depth[side].values())
    mistake = trial.symptom
    for (side, layer), (next_side, _) in pairwise([*steps, *steps[-1:]]):
        done[side, layer] += 1
        if done[side, layer - 1] < layers[side, layer - 1]:
            return "stack for queue" if skips_ahead(trial) else trial.symptom
        if next_side != side and done[side, layer] < layers[side, layer]:
            mistake = "mid-layer"
    return mistake


def skips_ahead(trial: Trial) -> bool:
    """With unequal costs, going deep early may be uniform-cost search and not a stack."""
    return trial.graph.equal_costs


def means(symptom: str, mistake: str) -> Judge:
    """On this trap, that symptom can only be that mistake."""
    return lambda trial: mistake if trial.symptom == symptom else by_outcome(trial)


def any_fault(mistake: str) -> Judge:
    return lambda trial: trial.symptom and mistake


def by_repeats(trial: Trial) -> str:
    return "no visited set" if max(Counter(trial.calls).values(), default=0) > 12 else ""


def by_dive(trial: Trial) -> str:
    order = "".join(dict.fromkeys(f"{state}" for _, state in trial.calls[::-1]))[::-1]
    return "queue for stack" if order.startswith("S") and set(order[1:4]) == set("AMX") else ""


def by_sides(trial: Trial) -> str:
    return by_outcome(trial) or ("" if trial.expanded(backwards=True) else "one direction")


def by_order(trial: Trial) -> str:
    """Compare the order of expansion on a tree with the order that each wrong f would give."""
    h, ticket = trial.graph.estimates, count()
    step = {child: cost for _, child, cost in trial.case.edges}
    calls = (state for _, state in trial.calls)
    if all(state in calls for state in a_star_order(trial.case)):
        return ""
    wrong_fs: list[tuple[str, Callable[[float, Any], float]]] = [
        ("largest f first", lambda g, state: -g - h[state]),
        ("h left out", lambda g, state: g),
        ("g left out", lambda g, state: h[state]),
        ("g left out", lambda g, state: step.get(state, 0) + h[state]),
        ("stack for OPEN", lambda g, state: -next(ticket)),
    ]
    matches = (name for name, f in wrong_fs if order_by(f, trial.case) == trial.expanded())
    complete = len(trial.expanded()) == len(a_star_order(trial.case))
    return next(matches, "wrong order" if complete else by_outcome(trial))


def order_by(f: Callable[[float, Any], float], case: Case) -> list[Any]:
    return Trial(lambda problem: best_first(problem, f), "astar", case).expanded()


def a_star_order(case: Case) -> list[Any]:
    return order_by(lambda g, state: g + case.h.get(state, 0), case)


def by_excess(trial: Trial) -> str:
    excess = set(trial.expanded()) - {*a_star_order(trial.case), "G"}
    return by_outcome(trial) or ("does not stop" if excess else "")


@dataclass(frozen=True, repr=False)
class Place:
    """A state that, like many, cannot be sorted."""

    name: str

    def __repr__(self) -> str:
        return self.name


def renamed(old: Case, name: Callable[[Any], Any]) -> Case:
    edges = tuple((name(a), name(b), cost) for a, b, cost in old.edges)
    return replace(old, edges=edges, start=name(old.start), goal=name(old.goal))


def cliques(*groups: str) -> Case:
    pairs = [a + b for group in groups for a, b in combinations(group, 2)]
    return case(" ".join(pairs), directed=False)


# Without cycles or a choice of paths, only the path itself can be wrong.
BASICS: list[Trap] = [
    (case("SAG"), by_outcome),
    (case("SAG"), any_fault("remembers")),
    *((case(text), by_outcome) for text in ["SG", "SABG", "SABCG", "SA SMG SX", "SAB SMNG SXY"]),
    (renamed(case("SAG"), lambda node: divmod("SAG".index(node), 2)), by_outcome),
]
EDGE_CASES: list[Trap] = [
    (case("SA", goal="S", directed=False), any_fault("start is goal")),
    (case("SA BG"), any_fault("no path")),
    (renamed(case("SAG SBG"), Place), by_outcome),
]
CYCLES = (cliques("SABCD", "GWXYZ"), by_repeats)
DETOURS = (case("SABCDG SMNG SWXYZG"), by_outcome)
ORDER_H = {"S": 3, "A": 5, "B": 9, "C": 1, "D": 6, "E": 4, "F": 2}
TRAPS: dict[str, list[Trap]] = {
    "bfs": [CYCLES, DETOURS],
    "bibfs": [
        (case("SAB SMNCG SXY AD XE"), by_sides),
        CYCLES,
        DETOURS,
        *(
            (case(f"S{a} S{b} {c}G {d}G AXC BD", directed=False), by_outcome)
            for a, b in permutations("AB")
            for c, d in permutations("CD")
        ),
    ],
    "dfs": [
        (case("SABCG", limit=1), by_outcome),
        (case("SAG", limit=3), by_outcome),
        (case("SAG", limit=2), means("path missed", "limit off by one")),
        (case("SAG", limit=1), means("limit ignored", "limit off by one")),
        (case("SABC SMNT SXYZ"), by_dive),
        (case("SABCD SMNG SWXYZ", limit=3), by_outcome),
        (case("SABT SMTUG SXYT", limit=4), means("path missed", "global visited set")),
    ],
    "astar": [
        (case("SA3 SB1 SC9 SD5 AE6 DF2", h=ORDER_H), by_order),
        CYCLES,
        (case("SB5 SABG"), means("not shortest", "cheaper path ignored")),
        (case("SA SB2 AB5 BG"), means("not shortest", "dearer path accepted")),
        (case("SG5 SAG"), means("not shortest", "goal on generation")),
        (case("SB9 SG5 SABG"), means("not shortest", "cheaper path ignored")),
        (case("SG SA2 AB"), by_excess),
    ],
}
REOPENING = [case(f"SB3 SAB BG4 {rival}", h={"A": 5}) for rival in ("", "SG7")]


def random_cases(kind: str, number: int, consistent: bool = True) -> Iterator[Case]:
    """Always the same graphs, from 3 nodes up. Their h never overestimates."""
    random = Random(0)
    for i in range(number):
        nodes = "SGABCDEFHIJKLM"[: 3 + i * (6 if kind == "dfs" else 12) // number]
        directed = random.random() < 0.5
        pairs = list((permutations if directed else combinations)(nodes, 2))
        pairs = [pair for pair in pairs if set(pair) != {"S", "G"} or len(nodes) < 5]
        density = random.uniform(1, 3 if kind == "astar" else 1.5) + directed / 2
        chosen = random.sample(pairs, min(len(pairs), int(density * len(nodes))))
        costs = [1, 1, 2, 3, 5, 8, 13, 0.5, 1.5] if kind == "astar" or i % 4 == 0 else [1]
        edges = tuple((a, b, random.choice(costs)) for a, b in chosen)
        new = Case(edges, limit=random.randrange(6), directed=directed)
        if kind == "astar":
            truth, share = distances(new.graph), random.choice([0, 0.5, 1])
            shares = {node: share if consistent else random.choice([0, 1]) for node in nodes}
            farthest = max(truth.values())
            new = replace(new, h={n: shares[n] * truth.get(n, farthest) for n in nodes})
        yield new
