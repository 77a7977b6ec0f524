"""heurlab: heuristic search, to read, watch and measure."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .puzzle import PatternDatabase, SlidingPuzzle
from .search import path_to, watch
from .search.result import Result
from .solving import solve

if TYPE_CHECKING:  # for editors and mypy; at run time, see _LAZY
    from . import examples, lab, leetcode
    from .experiments.comparing import compare
    from .experiments.feedback.auditing import audit
    from .experiments.feedback.checking import check
    from .experiments.feedback.diagnosis import check_search
    from .experiments.tracing import trace
    from .experiments.true_distances import distances
    from .graph import Graph
    from .grid import Grid, read_scenarios
    from .views import plot
    from .views.explorer import explore
    from .views.player import race
    from .views.source_code import source

# These load when first used, so that nobody waits for NumPy, pandas or matplotlib in vain.
_LAZY = {
    "Graph": ".graph",
    "Grid": ".grid",
    "audit": ".experiments.feedback.auditing",
    "check": ".experiments.feedback.checking",
    "check_search": ".experiments.feedback.diagnosis",
    "compare": ".experiments.comparing",
    "distances": ".experiments.true_distances",
    "examples": ".examples",
    "explore": ".views.explorer",
    "lab": ".lab",
    "leetcode": ".leetcode",
    "plot": ".views.plot",
    "race": ".views.player",
    "read_scenarios": ".grid",
    "source": ".views.source_code",
    "trace": ".experiments.tracing",
}

__all__ = ["PatternDatabase", "Result", "SlidingPuzzle", "path_to", "solve", "watch", *_LAZY]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'heurlab' has no attribute {name!r}")
    module = import_module(_LAZY[name], __name__)
    globals()[name] = module if _LAZY[name].endswith(f".{name}") else getattr(module, name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
