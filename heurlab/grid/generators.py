"""Random walls and mazes. A seed gives the same map on every platform."""

from random import Random

import numpy as np

from .terrain import Walls


def scattered(rows: int, columns: int, density: float, random: Random) -> Walls:
    """Each cell is a wall with the chance `density`."""
    draws = np.frombuffer(random.randbytes(2 * rows * columns), "<u2")
    return (draws < density * 2**16).reshape(rows, columns)


def maze(rows: int, columns: int, random: Random) -> Walls:
    """Dig depth-first between the rooms at even coordinates: one way joins any two."""
    walls = [bytearray([1]) * columns for _ in range(rows)]
    walls[0][0] = 0
    stack = [(0, 0)]
    while stack:
        row, column = stack[-1]
        rooms = [
            (r, c)
            for r, c in [(row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2)]
            if 0 <= r < rows and 0 <= c < columns and walls[r][c]
        ]
        if rooms:
            r, c = random.choice(rooms)
            walls[r][c] = walls[(row + r) // 2][(column + c) // 2] = 0
            stack.append((r, c))
        else:
            stack.pop()
    last_room = (rows - 1) // 2 * 2
    walls[last_room][-1] = walls[-1][-1] = 0  # with an even side, the corner is not a room
    return np.array(walls, dtype=bool)
