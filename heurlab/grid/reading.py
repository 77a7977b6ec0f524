"""Grids as people type and save them: 0/1 rows, drawn mazes and Moving AI maps."""

import re
from textwrap import dedent
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..text import Row, check_rectangle, is_file_name, numbered_lines, split_rows
from .terrain import Cell, Walls, check_size, first_cell

MOST_BYTES, MOST_ROWS = 130_000_000, 1_000_000
STARTS, GOALS = "SAP", "GBE"


class Plan(NamedTuple):
    """What was read: the walls, the cells marked as ends, and the form's usual moves."""

    walls: Walls
    starts: tuple[Cell, ...] = ()
    goals: tuple[Cell, ...] = ()
    rule: str = "four"


def read_plan(cells: Any) -> Plan:
    if is_file_name(cells):
        raise ValueError(f"{cells} looks like a file: use Grid.read")
    if isinstance(cells, list | tuple) and cells and all(isinstance(row, str) for row in cells):
        cells = "\n".join(row.rstrip("\r\n") for row in cells)
    if not isinstance(cells, str):
        return read_values(cells)
    check_text_size(cells)
    if header := re.match(r"(?:.*\n){0,5}?[\s\ufeff]*+type\s+\w+\s+(?=height|width)", cells[:1000]):
        return read_moving_ai(cells, header.end())
    lines = numbered_lines(dedent(cells) if cells.startswith("\n") else cells)
    if any(re.search(r"[\d,;]", line) for _, line in lines):
        return read_table(lines)
    return read_drawing(lines)


def check_text_size(text: str) -> None:
    """Refuse what is plainly too large, before any work on it."""
    if len(text) > MOST_BYTES or sum(map(text.count, "\n/]")) > MOST_ROWS:
        raise ValueError(f"a grid's text has at most {MOST_ROWS:,} rows and {MOST_BYTES:,} bytes")
    if not re.search(r"\d\.|type", text[:1000]):  # then each of these symbols is a cell
        check_size(sum(map(text.count, "01#%.")))


def read_values(cells: Any) -> Plan:
    if isinstance(cells, list | tuple) and all(hasattr(row, "__len__") for row in cells):
        check_size(sum(map(len, cells)))
        check_rectangle([Row(0, row) for row in cells])
    else:
        check_size(getattr(cells, "size", 0))
    try:  # bytes() reads lists of small integers several times faster than NumPy does
        values = np.frombuffer(b"".join(map(bytes, map(list.copy, cells))), np.uint8)
        values = values.reshape(len(cells), -1)
    except (TypeError, ValueError):
        values = np.asarray(cells)
    if values.ndim != 2 or not values.size:
        raise ValueError(f"a grid is text or rows of 0 and 1, not {cells!r:.60}")
    if values.dtype.kind == "U":
        return read_plan("\n".join(map(",".join, values.tolist())))
    walls = np.ascontiguousarray(values == 1)
    if (odd := ~walls & (values != 0)).any():
        cell = first_cell(odd)
        raise ValueError(f"cell {cell} is {values[cell]}, not 0 (open) or 1 (a wall)")
    return Plan(walls)


def read_table(lines: list[tuple[int, str]]) -> Plan:
    """Nested lists, CSV and 0/1 rows."""
    lines = [(n, re.sub(r"# [^\W\d]{2}.*", "", line)) for n, line in lines]  # comments
    rows = split_rows(lines)
    if all(len(row.cells) == 1 for row in rows):  # 0110, with nothing between the cells
        return plan_of([Row(row.line, row.cells[0]) for row in rows])
    drawn = not any("0" in row.cells for row in rows) and any("#" in row.cells for row in rows)
    for line, cells in rows:
        for cell in set(cells):
            if len(cell) > 1 or not (cell or drawn):
                what = repr(cell[:20]) if cell else "an empty cell"
                raise ValueError(f"line {line} has {what} where 0 (open) or 1 (a wall) must be")
    return plan_of([Row(n, "".join([cell or " " for cell in cells])) for n, cells in rows])


def read_drawing(lines: list[tuple[int, str]]) -> Plan:
    """A maze whose floor is dots, or else spaces."""
    text = "".join(line for _, line in lines)
    dotted = "." in text and "P" not in text
    if "/" in text or "[" in text or "\t" in text.strip() or dotted:
        rows = split_rows(lines)
        if {len(cell) for row in rows for cell in row.cells} == {1} or all(
            len(row.cells) == 1 for row in rows
        ):
            return plan_of([Row(row.line, "".join(row.cells)) for row in rows])
    width = max((len(line.rstrip()) for _, line in lines), default=0)
    check_size(width * len(lines))
    inside = [index for index, (_, line) in enumerate(lines) if line.strip() or len(line) == width]
    lines = lines[inside[0] : inside[-1] + 1] if width else []
    for number, line in lines:
        if not line:
            raise ValueError(f"line {number} is empty: remove it, or draw its floor with dots")
    last_column = {line[width - 1 : width] for _, line in lines}
    if lines and all(len(line) > width for _, line in lines) and not last_column <= set("#%█"):
        raise ValueError("every row ends in spaces: remove them, or draw the floor with dots")
    return plan_of([Row(number, line.rstrip().ljust(width)) for number, line in lines])


def plan_of(rows: list[Row]) -> Plan:
    symbols = symbols_of(rows, "01#%█. " + STARTS + GOALS + "sg")

    def marked(marks: str) -> tuple[Cell, ...]:
        return tuple(
            (row, column) for row, column in np.argwhere(among(symbols, marks))[:2].tolist()
        )

    goals = marked(GOALS + "g")
    if marked("P") and (not goals or marked(" ")):
        goals += marked(".")  # Pacman's food
    return Plan(among(symbols, "1#%█"), marked(STARTS + "s"), goals)


def read_moving_ai(text: str, position: int) -> Plan:
    header = re.compile(r"(?:(?:height\s+(\d{1,9})|width\s+(\d{1,9}))\s+){2}map\b").match(
        text, position
    )
    if not header or not all(header.groups()):
        raise ValueError("a map starts with the lines 'type octile', 'height H', 'width W', 'map'")
    height, width = map(int, header.groups())
    check_size(height * width)
    lines = enumerate(
        text[header.end() :].splitlines(), len(header.string[: header.end()].splitlines())
    )
    rows = [Row(number, line.strip()) for number, line in lines if line.strip()]
    if len(rows) != height:
        raise ValueError(f"the header gives a height of {height}, but {len(rows)} rows follow it")
    check_rectangle(rows, width)
    return Plan(among(symbols_of(rows, ".GS@OTW"), "@OTW"), rule="octile")


def symbols_of(rows: list[Row], allowed: str) -> NDArray[np.uint8]:
    """Rows of characters as an array of their codes."""
    if not rows:
        raise ValueError("the grid is empty")
    check_size(sum(len(row.cells) for row in rows))
    stranger = re.compile(f"[^{re.escape(allowed)}]")
    for line, cells in rows:
        if found := stranger.search(str(cells)):
            raise ValueError(
                f"line {line} has {found[0]!r} in column {found.start() + 1}, "
                f"but a cell must be one of {allowed!r}"
            )
    check_rectangle(rows)
    codes = "".join(str(row.cells) for row in rows).encode("cp437")  # has a byte for █
    return np.frombuffer(codes, np.uint8).reshape(len(rows), -1)


def among(symbols: NDArray[np.uint8], wanted: str) -> Walls:
    return np.logical_or.reduce([symbols == code for code in wanted.encode("cp437")])
