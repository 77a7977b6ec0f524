"""Sliding puzzles: rules, heuristics, reading and solvers."""

from .board import SlidingPuzzle

__all__ = ["SlidingPuzzle"]
