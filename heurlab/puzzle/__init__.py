"""Sliding puzzles: rules, heuristics, reading and solvers."""

from .board import SlidingPuzzle
from .patterns import PatternDatabase

__all__ = ["PatternDatabase", "SlidingPuzzle"]
