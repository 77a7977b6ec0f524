"""LeetCode problems 1091 and 773, in their own signatures."""

from typing import Any

from .grid import Grid
from .puzzle import SlidingPuzzle
from .solving import Algorithm, solve


def shortest_path_binary_matrix(grid: Any, algorithm: str | Algorithm = "fast") -> int:
    """1091: the cells on the shortest eight-way path between the corners, or -1.

    >>> shortest_path_binary_matrix([[0, 1], [1, 0]])
    2
    """
    moves = fewest_moves(Grid(grid, moves="king"), algorithm)
    return -1 if moves is None else moves + 1


def sliding_puzzle(board: Any, algorithm: str | Algorithm = "fast") -> int:
    """773: the fewest moves that solve the board, or -1.

    >>> sliding_puzzle([[4, 1, 2], [5, 0, 3]])
    5
    """
    moves = fewest_moves(SlidingPuzzle(board), algorithm)
    return -1 if moves is None else moves


def fewest_moves(problem: Any, algorithm: str | Algorithm) -> int | None:
    if algorithm in ("dfs", "greedy"):
        raise ValueError(f"{algorithm} does not find shortest paths, so it cannot give this answer")
    result = solve(problem, algorithm)
    if result.status == "limit":  # -1 would claim that there is no path
        raise RuntimeError(result.hint)
    return result.length
