"""From what was typed on the command line to problems and options."""

import os
import re
from pathlib import Path
from typing import Any

import heurlab as hl

from ..grid.reading import MOST_BYTES
from ..text import is_file_name, looks_like_a_board, read_text


def read_problems(
    source: str, goal: str | None, start: str | None, shape: str | None, moves: str | None
) -> list[Any]:
    """The problems in a file or a typed text."""
    is_file = os.path.isfile(source)
    if not is_file and (os.path.isdir(source) or is_file_name(source)):
        raise ValueError(f"there is no file {source}")
    try:
        if is_file and source.lower().endswith(".scen"):
            refuse("a scenario file", goal=goal, start=start, shape=shape, moves=moves)
            return hl.read_scenarios(source)
        text = read_text(source, MOST_BYTES) if is_file else source
        problem: Any
        if looks_like_a_board(text):
            refuse("a board", start=start, moves=moves)
            problem = hl.SlidingPuzzle(text, goal or "blank-last", pair(shape, "shape"))
        else:
            refuse("a grid", shape=shape)
            problem = hl.Grid(text, pair(start, "start"), pair(goal, "goal"), moves)
    except ValueError as error:
        raise ValueError(f"{source}: {error}" if is_file else error) from None
    return [problem.named(Path(source).stem) if is_file else problem]


def refuse(kind: str, **options: Any) -> None:
    if names := list(given(**options)):
        raise ValueError(f"--{names[0]} does not apply to {kind}")


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def pair(text: str | None, name: str) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"[(\s]*(\d+)\s*[,，x×\s]\s*(\d+)[)\s]*", text)):
        raise ValueError(f"--{name} must be two numbers, such as 2,3, not {text!r}")
    return int(found[1]), int(found[2])


def names_in(values: list[str] | None) -> list[str] | None:
    return [name.strip() for value in values or [] for name in value.split(",")] or None
