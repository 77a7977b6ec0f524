"""Student numbers and class lists, as people type them and as spreadsheets save them."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from itertools import takewhile
from os import PathLike
from typing import Any
from unicodedata import normalize

from ..text import FilePath, read_text

MOST_BYTES = 5_000_000
HEADING = re.compile(r"student.*(\bn[ou]|id\b|#)|^student$|^s?id\b|^matric|学号|學號", re.I)


def plain_number(student: Any) -> str:
    """What is left of a student number without the things that vary in typing it."""
    text = " ".join(normalize("NFKC", str(student)).lower().split())
    if re.fullmatch(r"\d[.,]?\d*e\+\d+", text):
        raise ValueError(f"{student!r} has lost digits: have the spreadsheet show the whole number")
    number = re.sub(r"\.0$|[\s\u200b\ufeff,._/'\"=–-]", "", text)
    has_name = re.search(r"[a-z]{4} | [a-z]{2}", text)
    if has_name or not re.fullmatch(r"[a-z]*[0-9][a-z0-9]*", number):
        raise ValueError(f'{student!r:.60} is not a student number such as "20270042" or "s1234"')
    return number.lstrip("0") or "0"


def read_class(students: Any, column: int | str | None) -> list[str]:
    """The student numbers as they were written, checked and in order."""
    if isinstance(students, str | PathLike):
        entries = entries_in(students, column)
    elif isinstance(students, Iterable) and getattr(students, "ndim", 1) == 1:
        entries = [(f"item {place}", student) for place, student in enumerate(students, 1)]
    else:
        raise TypeError("a class list is one list of student numbers, or the path of a file")
    if not entries:
        raise ValueError("the class list holds no student numbers")
    first_seen: dict[str, str] = {}
    for place, student in entries:
        try:
            earlier = first_seen.setdefault(plain_number(student), place)
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
        if earlier != place:
            raise ValueError(f"{earlier} and {place} hold the same student number, {student!r}")
    return [str(student).strip().removesuffix(".0") for _, student in entries]


def entries_in(path: FilePath, column: int | str | None) -> list[tuple[str, Any]]:
    """The cells of a file's column of student numbers, each with its line."""
    text = read_text(path, MOST_BYTES)
    if text.startswith("PK\3\4") or "\0" in text:
        raise ValueError("this is not a text file: save the class list as CSV")
    mark = max("\t;,", key=lambda mark: sum(mark in line for line in text.splitlines()))
    try:
        reader = csv.reader(StringIO(text, newline=""), delimiter=mark, strict=True)
        read = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num} is not valid CSV: {error}") from None
    width = max((len(cells) for _, cells in read), default=0)
    rows = {line: cells + [""] * (width - len(cells)) for line, cells in read if any(cells)}
    headings = [""] * width
    for line in lines_above_students(rows, column):
        headings = rows.pop(line)
    if not rows:
        return []
    chosen = choose_column(headings, list(zip(*rows.values(), strict=True)), column)
    return [(f"line {line}", cells[chosen]) for line, cells in rows.items()]


def lines_above_students(rows: dict[int, list[str]], column: int | str | None) -> list[int]:
    """Titles and headings: down to a heading that is known, or else to the first number."""
    lines, named = list(rows), column.strip().casefold() if isinstance(column, str) else None
    for place, cells in enumerate(rows.values()):
        words = [cell.casefold() for cell in cells if not cell.isdigit()]
        if named in words or any(HEADING.search(word) and not is_numbered(word) for word in words):
            return lines[: place + 1]
        if any(map(str.isdigit, cells)):
            break
    return list(takewhile(lambda line: not any(map(is_numbered, rows[line])), lines))


def choose_column(headings: list[str], columns: list[Any], wanted: int | str | None) -> int:
    everything = range(len(columns))
    if wanted is None:
        found = [i for i in everything if 2 * sum(map(is_numbered, columns[i])) >= len(columns[i])]
        row_numbers = tuple(map(str, range(1, len(columns[0]) + 1)))
        named = [i for i in found if HEADING.search(headings[i])]
        if len(found) > 1 and len(named) == 1 and columns[named[0]] != row_numbers:
            found = named
    else:
        names = [{str(i + 1), headings[i].casefold()} for i in everything]
        found = [i for i in everything if str(wanted).strip().casefold() in names[i]]
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{i + 1} ({headings[i] or columns[i][0]!r:.30})" for i in everything)
    raise ValueError(f"which column holds the student numbers? Give column= as one of {choices}")


def is_numbered(cell: str) -> bool:
    """An email address does not count, and nor does a heading such as "Test 1"."""
    return bool(re.search(r"\d", cell)) and not re.search(r"@|^[^\W\d]{4,} \d{1,2}$", cell)
