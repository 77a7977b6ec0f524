"""Exercises for chapter 2, Blind search."""

from collections.abc import Callable
from typing import Any

from .. import Graph, examples, solve, trace
from . import Finding, FreeForm, Report, SearchFunction, same

ONE_WAY = ["SA", "SB", "AC", "AD", "BE", "BF", "DE", "EG", "FG"]
DIAMOND = ["SA", "SB", "AC", "BC", "CD", "DE", "EG"]  # two ways to C, and G beyond a limit of 4


class Tree:
    """Three successors for each state, and no goal."""

    start, goal = "root", "nowhere"

    def successors(self, state: str) -> list[tuple[str, str, int]]:
        return [(branch, state + branch, 1) for branch in "abc"]


def one_way(edges: list[str]) -> Graph:
    return Graph(map(tuple, edges), "S", "G", directed=True)


def for_each(truth: Callable[[str], Any], **hints: str) -> FreeForm:
    """An answer for each algorithm, with a hint for the first that is wrong."""

    def test(answer: Any) -> Finding | str | None:
        if not isinstance(answer, dict) or set(answer) != set(hints):
            return f"Give a dictionary with the keys {' and '.join(map(repr, hints))}."
        for name, hint in hints.items():
            if not same(answer[name], truth(name)):
                return Finding(f"The answer for {name} is not right.", hint, "wrong answer")
        return None

    return FreeForm(test)


def early_bfs(answer: Any) -> Report:
    report, board = SearchFunction("bfs")(answer), examples.eight_easy
    if report and solve(board, answer).expanded >= solve(board, "bfs").expanded:
        message = "This is a right BFS, but it expands no fewer states than heurlab's."
        hint = "Test each successor as it is generated, before it has to wait in the queue."
        return Report("", [Finding(message, hint, "late goal test")])
    return report


def forgetful_dfs(answer: Any) -> Report:
    report, graph = SearchFunction("dfs")(answer), one_way(DIAMOND)
    remembering = solve(graph, "dfs", depth_limit=4)
    if report and solve(graph, answer, depth_limit=4).expanded <= remembering.expanded:
        message = "This search is right, but it remembers more than the current path."
        hint = "With only the path to go by, it would expand C twice here: after A, and after B."
        return Report("", [Finding(message, hint, "remembers states", repr(graph), problem=graph)])
    return report


EXERCISES = {
    "1": for_each(
        lambda name: solve(Tree(), name, depth_limit=4).generated,
        dfs="Add up the layers 1 to 4. The last is generated, although it is not expanded.",
        iddfs="Each round begins again from nothing. Add up what DFS generates at each limit.",
    ),
    "2": for_each(
        lambda name: [node.state for node in trace(one_way(ONE_WAY), name).lists()[1]],
        bfs="List every state taken, not just the path. A layer is finished before the next.",
        dfs="List dead ends too. After one, DFS takes the newest state that is still waiting.",
    ),
    "3": early_bfs,
    "4": forgetful_dfs,
}
