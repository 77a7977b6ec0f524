"""A puzzle whose states are bytes, which are smaller than tuples and remember their hash."""

from collections.abc import Sequence
from typing import Any

from ..search.domain import Domain
from ..search.problem import Heuristic, Step
from .rules import State, neighbours

# state.translate(SWAP[tile]) swaps that tile with the blank.
SWAP = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(256)]


class PackedPuzzle(Domain[bytes]):
    """Bytes are a sequence of tiles too, so the puzzle's own heuristics serve unchanged."""

    def __init__(self, puzzle: Any) -> None:
        self.puzzle, self.heuristics = puzzle, puzzle.heuristics
        self.start, self.goal = bytes(puzzle.start), bytes(puzzle.goal)
        self.moves = [tuple(moves.items()) for moves in neighbours(puzzle.shape)]

    def successors(self, state: bytes) -> Sequence[Step[bytes]]:
        steps = []
        for move, cell in self.moves[state.find(0)]:
            steps.append((move, state.translate(SWAP[state[cell]]), 1))
        return steps

    def named_heuristic(self, name: str) -> Heuristic[bytes]:
        return self.puzzle.named_heuristic(name)

    def unpack(self, state: bytes) -> State:
        return tuple(state)
