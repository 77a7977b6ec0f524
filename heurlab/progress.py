"""The progress bar of every long job."""

import os
from collections.abc import Iterable
from typing import Any


def progress_bar(label: str, total: int, items: Iterable[Any] | None = None, **options: Any) -> Any:
    """A tqdm bar that goes away when it is done. TQDM_DISABLE hides it, in notebooks too."""
    from tqdm.auto import tqdm

    quiet = bool(os.environ.get("TQDM_DISABLE"))
    return tqdm(items, label, total, leave=False, disable=quiet, **options)
