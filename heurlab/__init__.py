"""heurlab: heuristic search, to read, watch and measure."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import leetcode
from .experiments.true_distances import distances
from .graph import Graph
from .grid import Grid, read_scenarios
from .puzzle import PatternDatabase, SlidingPuzzle
from .search import path_to, watch
from .search.result import Result
from .solving import solve

if TYPE_CHECKING:
    from . import examples, lab
    from .experiments.comparing import compare
    from .experiments.feedback.auditing import audit
    from .experiments.feedback.checking import check
    from .experiments.feedback.diagnosis import check_search
    from .experiments.tracing import trace
    from .views import plot
    from .views.explorer import explore
    from .views.player import race
    from .views.source_code import source

# These load when first used, so that `import heurlab` waits for no pandas or matplotlib.
_LAZY = {
    "audit": ".experiments.feedback.auditing",
    "check": ".experiments.feedback.checking",
    "check_search": ".experiments.feedback.diagnosis",
    "compare": ".experiments.comparing",
    "examples": ".examples",
    "explore": ".views.explorer",
    "lab": ".lab",
    "plot": ".views.plot",
    "race": ".views.player",
    "trace": ".experiments.tracing",
    "source": ".views.source_code",
}

__all__ = [
    "Graph",
    "Grid",
    "PatternDatabase",
    "Result",
    "SlidingPuzzle",
    "audit",
    "check",
    "check_search",
    "compare",
    "distances",
    "examples",
    "explore",
    "lab",
    "leetcode",
    "path_to",
    "plot",
    "race",
    "read_scenarios",
    "solve",
    "trace",
    "source",
    "watch",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'heurlab' has no attribute {name!r}")
    module = import_module(_LAZY[name], __name__)
    return module if _LAZY[name].endswith(f".{name}") else getattr(module, name)


def __dir__() -> list[str]:
    return __all__
