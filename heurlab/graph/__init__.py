"""Small weighted graphs, to trace by hand."""

from .graph import Graph

__all__ = ["Graph"]
