"""The DataFrame that `compare` returns."""

from numbers import Real
from pathlib import Path
from typing import Any

import pandas as pd

from ..search.result import duration, number
from ..text import FilePath


class Table(pd.DataFrame):
    """A DataFrame that shows counts with commas, times with units and gaps as blanks."""

    @property
    def _constructor(self) -> type["Table"]:
        return Table

    def save(self, path: FilePath) -> None:
        """Write a CSV file for a spreadsheet, in which no text can run as a formula."""
        text = pd.DataFrame(self).apply(defused).to_csv(index=False)
        encoding = "utf-8" if text.isascii() else "utf-8-sig"  # Excel needs the mark
        Path(path).write_text(text, encoding, newline="")

    def for_reading(self) -> pd.DataFrame:
        shown = pd.DataFrame(self).astype(object)
        columns = [[cell(name, value) for value in values] for name, values in shown.items()]
        return pd.DataFrame(columns, index=self.columns, columns=self.index, dtype=object).T

    def __repr__(self) -> str:
        widths: Any = {"seconds": 9} if "seconds" in list(self.columns) else None
        return self.for_reading().to_string(col_space=widths, max_rows=most_rows())

    def _repr_html_(self) -> str:
        return self.for_reading().to_html(max_rows=most_rows(), border=0)


def defused(column: pd.Series) -> pd.Series:
    return column.replace(r"^(\s*[=+@-])", r"'\1", regex=True)


def most_rows() -> Any:
    return pd.get_option("display.max_rows")


def cell(column: Any, value: Any) -> str:
    if column == "optimal" and value is None:
        return "if h is admissible"
    if pd.isna(value) is True:
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    return duration(float(value)) if column == "seconds" else number(value)
