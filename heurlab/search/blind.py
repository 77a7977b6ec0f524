"""Searches that know nothing about where the goal lies."""

from collections import deque
from itertools import count
from math import inf

from .problem import Problem, S, path_to, step_to, watch


def breadth_first(problem: Problem[S]) -> list[S] | None:
    """Expand the shallowest state first, so the first path found has the fewest moves."""
    frontier = deque([problem.start])
    came_from: dict[S, S | None] = {problem.start: None}
    watch(problem, frontier, came_from)
    while frontier:
        state = frontier.popleft()
        if problem.is_goal(state):
            return path_to(state, came_from)
        for _, child, _ in problem.successors(state):
            if child not in came_from:
                came_from[child] = state
                frontier.append(child)
    return None


def depth_first(problem: Problem[S], depth_limit: int | None = None) -> list[S] | None:
    """Expand the newest state first. Under a limit, revisit a state met at a smaller depth."""
    frontier = [problem.start]  # a stack
    came_from: dict[S, S | None] = {problem.start: None}
    depth, closed = {problem.start: 0}, set()
    watch(problem, frontier, came_from)
    while frontier:
        state = frontier.pop()
        if problem.is_goal(state):
            return path_to(state, came_from)
        if state in closed or depth[state] == depth_limit:
            continue
        if depth_limit is None:
            closed.add(state)  # with no limit, one visit is enough
        for _, child, _ in reversed(problem.successors(state)):  # first child on top
            shallower = depth[state] + 1 < depth.get(child, inf)
            if child not in closed and (shallower or depth_limit is None):
                came_from[child], depth[child] = state, depth[state] + 1
                frontier.append(child)
    return None


def iterative_deepening(problem: Problem[S], depth_limit: int | None = None) -> list[S] | None:
    """Search depth-first to depth 0, 1, 2, ..., remembering only the current path."""
    for bound in count():
        frontier = [(0, problem.start)]  # a stack of (depth, state)
        path: dict[S, S | None] = {}
        watch(problem, frontier, path, bound)
        cut_off = False
        while frontier:
            depth, state = frontier.pop()
            step_to(state, depth, path)
            if problem.is_goal(state):
                return list(path)
            if depth == bound:
                cut_off = True
                continue
            for _, child, _ in reversed(problem.successors(state)):
                if child not in path:
                    frontier.append((depth + 1, child))
        if not cut_off or bound == depth_limit:
            break
    return None
