"""Random boards, uniform or at an exact distance from the goal."""

from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from ..search import a_star
from .rules import Shape, State, is_solvable, slides

if TYPE_CHECKING:
    from .board import SlidingPuzzle

MOST_CELLS_TO_LIST = 9  # up to here, every state can be listed by depth
READABLE_DEPTH = 30  # up to here, the readable A* measures a board's depth quickly


def any_state(goal: State, shape: Shape, random: Random) -> State:
    while True:
        state = tuple(random.sample(goal, len(goal)))
        if is_solvable(state, goal, shape):
            return state


def deepest(goal: State, shape: Shape) -> int:
    """The greatest depth at which a board can be made quickly."""
    if len(goal) <= MOST_CELLS_TO_LIST:
        return len(layers(goal, shape)) - 1
    return 42 if len(goal) <= 12 else 60 if len(goal) <= 16 else READABLE_DEPTH


def state_at_depth(solved: "SlidingPuzzle", depth: int, random: Random) -> State:
    """Wander until the goal is far enough away, then take a state on the shortest way back."""
    if depth > (most := deepest(solved.goal, solved.shape)):
        rows, columns = solved.shape
        raise ValueError(f"depth {depth} is too deep: a random {rows}×{columns} goes up to {most}")
    if len(solved.goal) <= MOST_CELLS_TO_LIST:
        return random.choice(layers(solved.goal, solved.shape)[depth])
    way_back = [solved.goal]
    while len(way_back) <= depth:
        previous, state = way_back[:2][-1], way_back[0]
        for _ in range(depth - len(way_back) + 7):
            children = [child for _, child, _ in solved.successors(state) if child != previous]
            previous, state = state, random.choice(children)
        board = solved.but(start=state)
        result = board.solve_compiled(None, None) if depth > READABLE_DEPTH else None
        path = result.path if result else a_star(board, board.heuristic("linear-conflict"))
        assert path is not None
        way_back = path
    return way_back[-1 - depth]


@lru_cache(maxsize=2)
def layers(goal: State, shape: Shape) -> list[list[State]]:
    """Every state, by its number of moves from the goal."""
    moves = slides(shape)
    found: list[list[State]] = [[], [goal]]
    while found[-1]:  # a move leads to the layer before or to the next
        children = {slide(state) for state in found[-1] for _, slide in moves[state.index(0)]}
        found.append(sorted(children.difference(found[-2])))
    return found[1:-1]
