"""Traces as JSON for the player. The long parts are columns of numbers, which stay small."""

import gzip
import json
from collections.abc import Hashable, Sequence
from itertools import accumulate
from math import ceil, isfinite
from typing import Any

import pandas as pd

from ..experiments.journal import NEVER
from ..experiments.tracing import Trace
from ..search.result import Result
from .charts import described
from .listing import listing
from .scenery import kind_of, scenery
from .style import colour_of, title_of

MOST_MOVES = 2000  # a longer solution is thinned out, and is drawn but not played
Outcome = tuple[Result, dict[str, Any]]  # with the options that it was given


def film(trace: Trace) -> dict[str, Any]:
    result, nodes, events, problem = trace.result, trace.nodes, trace.events, trace.run.problem
    notes = [note for event in events for note in event.notes]
    path, moves = result.path or [], result.moves or []
    if len(moves) > MOST_MOVES:
        path, moves = path[:: ceil(len(path) / MOST_MOVES)] + path[-1:], []
    goal = problem.goal if isinstance(problem.goal, Hashable) else None  # is_goal may use a set
    ends = [problem.start] + ([] if goal is None else [goal])
    states = [*ends, *(node.state for node in nodes), *(note.state for note in notes), *path]
    kind = kind_of(result.problem, set(states))
    states += result.problem.nodes if kind == "graph" else []
    ids = {state: number for number, state in enumerate(dict.fromkeys(states))}
    return {
        "title": title(trace),
        "colour": colour_of(result.algorithm),
        "heuristic": result.heuristic,
        "kind": kind,
        "scenery": scenery(result.problem, kind, ids),
        "labels": [problem.describe(state)[: None if kind == "puzzle" else 80] for state in ids],
        "goal": ids.get(goal, -1),
        "complete": trace.complete,
        "orders": trace.orders,
        "source": [] if trace.run.is_students else listing(trace.run.function),
        "nodes": {
            "state": [ids[node.state] for node in nodes],
            "parent": [node.parent.number if node.parent else -1 for node in nodes],
            **{
                name: [step if (step := getattr(node, name)) < NEVER else -1 for node in nodes]
                for name in ("side", "rank", "born", "taken", "gone")
            },
            **{name: [short(getattr(node, name)) for node in nodes] for name in "ghf"},
        },
        "steps": {
            "kind": [event.kind for event in events],
            "node": [event.node.number if event.node else -1 for event in events],
            "bound": [short(event.bound) for event in events],
            "expanded": list(accumulate(int(event.kind == "expand") for event in events)),
            "generated": list(accumulate(event.generated for event in events)),
            "notes": list(accumulate(len(event.notes) for event in events)),
        },
        "notes": {
            "verdict": [note.verdict for note in notes],
            "state": [ids[note.state] for note in notes],
            "g": [short(note.g) for note in notes],
            "other": [short(note.other) for note in notes],
        },
        "result": {
            **{
                name: getattr(result, name)
                for name in ("status", "expanded", "generated", "stored")
            },
            "verdict": result.verdict,
            "hint": f"{result.hint} {trace.warning}".strip(),
            "path": [ids[state] for state in path],
            "moves": [str(move)[:40] for move in moves],
        },
    }


def title(trace: Trace) -> str:
    result = trace.result
    parts = [
        title_of(result.algorithm),
        *([] if result.heuristic == "none" else [result.heuristic]),
    ]
    parts += [f"{name.split('_')[-1]} {value}" for name, value in trace.run.options.items()]
    return ", ".join(parts)


def table_of(outcomes: Sequence[Outcome]) -> pd.DataFrame:
    """Results in the form that the charts take."""
    fields = ["algorithm", "heuristic", "status", "length", "cost", "expanded"]
    rows = [{name: getattr(result, name) for name in fields} | given for result, given in outcomes]
    return pd.DataFrame(rows).assign(problem="").astype({"cost": float, "length": float})


def bars(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    """The node-count chart, with the names, colours and remarks of `plot.comparison`."""
    runs = described(table_of(outcomes), "expanded").to_dict("records") if outcomes else []
    return [
        {name: run[name] for name in ("expanded", "remark")}
        | {"method": run["method"].replace(r"\$", "$"), "colour": colour_of(run["algorithm"])}
        for run in runs
    ]


def short(value: Any) -> float | str | None:
    """A number in few characters. JSON has no infinity."""
    if value is None or type(value) is int:
        return value
    if not isfinite(value):
        return "∞" if value > 0 else str(value)
    return int(value) if value == int(value) else float(f"{float(value):.7g}")


def packed(traces: Sequence[Trace]) -> bytes:
    """The films as gzipped JSON, in which a point, x + yj, becomes [x, y]."""

    def plain(value: Any) -> Any:
        return [value.real, value.imag] if isinstance(value, complex) else value.item()

    text = json.dumps(list(map(film, traces)), separators=(",", ":"), default=plain)
    return gzip.compress(text.encode(), compresslevel=2, mtime=0)
