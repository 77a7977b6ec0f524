"""The package's real source, for the chapters to teach from."""

import inspect
from collections.abc import Callable
from typing import Any

from ..solving import find_algorithm


class Listing(str):
    """Python source, which a notebook shows with its syntax coloured."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return f"```python\n{self}\n```"


def source(*functions: str | Callable[..., Any]) -> Listing:
    """The source of algorithms given by name, such as "bfs", or of any functions."""
    sources = [inspect.getsource(find_algorithm(function)[1]) for function in functions]
    return Listing("\n\n".join(sources).rstrip())
