"""An algorithm's real source, with the part that each line plays in a step."""

import re
from collections.abc import Callable
from functools import cache
from inspect import getsource
from typing import Any

from ..search import best_first

ROLES = {
    "start": r"^ +(frontier|came_from|cost_so_far|path|g|bound)(: .*)? = (?!cost|next)|for bound",
    "take": r"pop(left)?\(|is_goal\(state|step_to\(",
    "cut": r"== depth_limit:\n +continue|depth == bound|cut_off = True",
    "expand": r"successors\(|new_g = |shallower|if new_g <|if child not in|= g \+ cost|f <= bound",
    "add": r"came_from.*\[child\].* = |append\(|heappush\(|f = new_g",
    "over": r"next_bound = min",
    "meets": r"< best:\n +best, meeting|if child in came_from\[1 - i\]",
    "solved": r"return (path_|list\()",
    "failed": r"return None|else None",
}


@cache
def listing(function: Callable[..., Any]) -> list[tuple[str, str]]:
    """Each line with its roles. A function that only chooses f brings the loop with it."""
    source = getsource(function)
    if "best_first(" in source:
        source += "\n" + getsource(best_first)
    source = re.sub(r'(?ms)^ +""".*?"""\n', "", source)
    lines = source.splitlines()
    roles = [""] * len(lines)
    for role, pattern in ROLES.items():
        for match in re.finditer(pattern, source, re.MULTILINE):
            first, last = (source.count("\n", 0, place) for place in match.span())
            for line in range(first, last + 1):
                roles[line] += f" {role}"
    return [(line, role.strip()) for line, role in zip(lines, roles, strict=True)]
