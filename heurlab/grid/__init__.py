"""Grids: rules, heuristics, reading, generators and the compiled solver."""

from .grid import Grid
from .scenarios import read_scenarios

__all__ = ["Grid", "read_scenarios"]
