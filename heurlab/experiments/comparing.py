"""Many searches, one table."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from joblib import Parallel, delayed

from ..progress import progress_bar
from ..puzzle import SlidingPuzzle
from ..search.checks import check_options
from ..search.custom import as_domain
from ..solving import Run, name_of, options_of
from .table import Table

LIMITS = {"max_nodes", "timeout"}  # every algorithm takes these
OPTIONS = {"depth_limit", "weight", *LIMITS}
COUNTS = ["expanded", "generated", "stored", "max_frontier"]
FIELDS = ["status", "length", "cost", "optimal", *COUNTS]
WHOLE_NUMBERS = ["depth_limit", "length", *COUNTS]


def compare(
    problems: Any, algorithms: Any, heuristics: Any = None, *, n_jobs: int = 1, **options: Any
) -> Table:
    """Run each algorithm with each heuristic on each problem, and give one row for each run.

    Each of the three may be one item, a list, or a dict that names its items. An option of
    `solve` goes to the algorithms that take it, and a list of values is swept. A run that raises
    becomes a row with its `error`. An interrupt returns the rows that are finished.

    >>> from heurlab import examples
    >>> compare(examples.six_cells, ["bfs", "astar"]).expanded.tolist()
    [24, 5]
    """
    check_options(options, OPTIONS)
    plan = list(planned(problems, algorithms, heuristics, options))
    tasks = (delayed(measured)(index, run) for index, (_, run) in enumerate(plan))
    finished = {}
    try:
        outcomes = Parallel(n_jobs, return_as="generator_unordered")(tasks)
        for index, outcome in progress_bar("Searching", len(plan), outcomes, delay=1):
            finished[index] = outcome
    except KeyboardInterrupt:
        warnings.warn(f"interrupted after {len(finished)} of {len(plan)} runs", stacklevel=2)
    columns = ["problem", "algorithm", "heuristic", *options, *FIELDS, "branching", "seconds"]
    columns += ["error"] if any("error" in outcome for outcome in finished.values()) else []
    table = Table([finished[i] | plan[i][0] for i in sorted(finished)], columns=columns)
    types = {name: "Int64" for name in WHOLE_NUMBERS if name in columns and table[name].hasnans}
    return Table(table.astype(types | {"cost": "float", "branching": "float"}))


def planned(
    problems: Any, algorithms: Any, heuristics: Any, options: dict[str, Any]
) -> Iterator[tuple[dict[str, Any], Run]]:
    """Each run, with the columns that say which it is. Bad arguments fail here, before any run."""
    estimators = labelled(heuristics, name_of, "heuristics")
    options = {name: listed(values, name) for name, values in options.items()}
    for (problem_name, problem), (algorithm_name, algorithm) in product(
        labelled(problems, problem_label, "problems"), labelled(algorithms, name_of, "algorithms")
    ):
        takes = options_of(algorithm) | LIMITS
        swept = {name: values for name, values in options.items() if name in takes}
        for label, heuristic in estimators if "h" in takes else [("none", None)]:
            for values in product(*swept.values()):
                chosen = dict(zip(swept, values, strict=True))
                run = Run(problem, algorithm, heuristic, **chosen)
                names: dict[str, Any] = {
                    "problem": problem_name,
                    "algorithm": run.name if algorithm_name == algorithm else algorithm_name,
                }
                if heuristic is not None:  # else the result says which was used
                    names["heuristic"] = run.heuristic if label == heuristic else label
                yield names | chosen, run


def measured(index: int, run: Run) -> tuple[int, dict[str, Any]]:
    """The scalar results of one run. The path stays behind, in the worker."""
    try:
        result = run()
    except Exception as error:
        heuristic, message = name_of(run.choice or "none"), f"{type(error).__name__}: {error}"
        return index, {"heuristic": heuristic, "status": "error", "error": message}
    outcome = {name: getattr(result, name) for name in ["heuristic", *FIELDS, "seconds"]}
    return index, outcome | {"branching": effective_branching(result.generated, result.length)}


def effective_branching(generated: int, depth: int | None) -> float | None:
    """The b for which a full tree of this depth has as many nodes: b + b² + ... + b^depth."""
    if not depth or not generated:
        return None
    low, high = 0.0, generated ** (1 / depth)
    for _ in range(40):
        b = (low + high) / 2
        nodes = depth if b == 1 else b * (b**depth - 1) / (b - 1)
        low, high = (b, high) if nodes < generated else (low, b)
    return round(high, 3)


def listed(items: Any, what: str) -> list[Any]:
    one = isinstance(items, str) or hasattr(items, "successors") or not hasattr(items, "__iter__")
    if not (found := [items] if one else list(items)):
        raise ValueError(f"the list of {what} is empty")
    return found


def labelled(items: Any, label: Any, what: str) -> list[tuple[str, Any]]:
    """The items with labels that differ, so that no two share a row's name."""
    if isinstance(items, Mapping):
        return [(str(name), item) for name, item in listed(items.items(), what)]
    seen: Counter[str] = Counter()
    pairs = []
    for item in listed(items, what):
        seen[name := label(item)] += 1
        pairs.append((name if seen[name] == 1 else f"{name} ({seen[name]})", item))
    return pairs


def problem_label(problem: Any) -> str:
    domain = as_domain(problem)
    return domain.name or (str(domain) if isinstance(domain, SlidingPuzzle) else repr(domain))
