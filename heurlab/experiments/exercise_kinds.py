"""The four kinds of exercise. Each is called with an answer, and gives a report on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf, isclose
from typing import Any

from ..search.custom import as_domain
from ..search.result import number
from ..solving import solve, tried_out
from .answers import same
from .auditing import audit
from .diagnosis import check_search
from .guard import Guard, described, steady
from .report import Finding, Report


@dataclass
class Value:
    """A number, word, sequence, set or dict, compared with what `truth()` computes."""

    truth: Callable[[], Any]
    hint: str = ""
    wrong: Mapping[Any, str] = field(default_factory=dict)  # a known wrong answer: its own hint
    tolerance: float = 0

    def __call__(self, answer: Any) -> Report:
        if same(answer, self.truth(), self.tolerance):
            return Report("")
        hints = (h for wrong, h in self.wrong.items() if same(answer, made(wrong), self.tolerance))
        message = f"{steady(repr(answer))} is not the answer."
        return Report("", [Finding(message, next(hints, self.hint), "wrong answer")])


@dataclass
class SearchFunction:
    """A search for `check_search`: "bfs", "dfs", "astar" or "bibfs"."""

    kind: str

    def __call__(self, answer: Any) -> Report:
        return check_search(answer, self.kind) if callable(answer) else not_a_function(answer)


@dataclass
class FreeForm:
    """Any other check. `test(answer)` returns what is wrong, or None if nothing is."""

    test: Callable[[Any], Any]
    hint: str = ""
    lines: int = 10_000_000  # of the student's code, before it counts as an endless loop

    def __call__(self, answer: Any) -> Report:
        return guarded(lambda: self.test(answer), Guard(self.lines), self.hint)


@dataclass
class HeuristicFunction:
    """An h(state, goal), audited and then graded by the states that A* expands with it."""

    audit_on: Any  # a problem or a list of them
    problems: Sequence[Any] | Callable[[], Sequence[Any]] = ()
    tiers: Mapping[str, Any] = field(default_factory=dict)  # easiest first: a count or a heuristic
    hint: str = ""
    consistent: bool = False  # must it be consistent as well?

    def __call__(self, answer: Any) -> Report:
        if not callable(answer):
            return not_a_function(answer)
        problems, guard = made(self.problems), Guard()
        bars = {
            tier: bar if isinstance(bar, int) else expanded(problems, bar)
            for tier, bar in self.tiers.items()
        }

        def h(state: Any, goal: Any) -> Any:
            guard.renew()  # the budget is for one call
            return answer(state, goal)

        return guarded(lambda: self.refute(h) or self.grade(h, problems, bars), guard, self.hint)

    def refute(self, h: Any) -> Finding | None:
        problems = made(self.audit_on)
        for problem in problems if isinstance(problems, list | tuple) else [problems]:
            tried_out(h, as_domain(problem))  # an unfinished function fails here, without a wait
            found = audit(problem, h)
            if found.admissible is False or (self.consistent and found.consistent is False):
                return replace(found.findings[0], hint=self.hint)
        return None

    def grade(self, h: Any, problems: Sequence[Any], bars: dict[str, int]) -> Finding | Report:
        if not bars:
            return Report("")
        easiest, total = max(bars.values()), 0.0
        for problem in problems:
            result = solve(problem, "astar", h, max_nodes=10 * easiest + 1000, timeout=None)
            total += inf if result.status == "limit" else result.expanded
            if total > easiest:
                message = f"No overestimate was found, but A* expands more than {easiest:,} states."
                return Finding(message, self.hint or "A larger h prunes more.", "too weak")
            best = solve(problem).cost
            if result.cost is not None and best is not None and not isclose(result.cost, best):
                message = "A* misses the cheapest path here, so h overestimates on the way."
                costs = f"cost {number(best)}", f"cost {number(result.cost)}"
                return Finding(message, self.hint, "overestimate", repr(problem), *costs, problem)
        tier = min((tier for tier in bars if total <= bars[tier]), key=bars.__getitem__)
        ahead = [f" For {name}: {bar:,} or fewer." for name, bar in bars.items() if bar < total]
        note = f"Tier: {tier}. A* expanded {total:,.0f} states.{''.join(ahead[:1])}"
        return Report("", note=note, tier=tier)


def guarded(test: Callable[[], Any], guard: Guard, hint: str) -> Report:
    """Run a test, and turn whatever comes of it into a report."""
    outcome, error = guard.run(test)
    if isinstance(error, AssertionError) and str(error):
        outcome = str(error)
    elif error:
        mistake = "exception" if isinstance(error, Exception) else "endless loop"
        outcome = Finding(f"With your answer, it {described(error)}.", hint, mistake, error=error)
    if isinstance(outcome, Report):
        return outcome
    if isinstance(outcome, str | Finding):
        finding = Finding(outcome, hint, "wrong answer") if isinstance(outcome, str) else outcome
        return Report("", [finding])
    passed = outcome is None or outcome
    return Report("", [] if passed else [Finding("That is not right yet.", hint, "wrong answer")])


def expanded(problems: Sequence[Any], heuristic: Any) -> int:
    return sum(solve(problem, "astar", heuristic).expanded for problem in problems)


def made(value: Any) -> Any:
    """A value, or what a function computes when it is needed."""
    return value() if callable(value) else value


def not_a_function(answer: Any) -> Report:
    message = f"This exercise asks for a function, not {steady(repr(answer))}."
    return Report("", [Finding(message, "Give its name, without calling it.", "not a function")])
