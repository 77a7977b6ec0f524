"""The `heurlab` command."""

from .commands import app

__all__ = ["app"]
