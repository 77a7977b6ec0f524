"""How the kernels are compiled. Importing this loads Numba, so small problems never do."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

# Kernels allocate nothing, so they can do without reference counts (_nrt) on their arrays.
OPTIONS = {"error_model": "numpy", "_nrt": False}

helper = register_jitable(forceinline=True, **OPTIONS)  # for what a kernel calls


def jit(function: Callable[..., Any]) -> Any:
    """Compile on first use, and keep the code on disk if there is anywhere to keep it."""
    try:
        return njit(function, cache=True, nogil=True, **OPTIONS)
    except RuntimeError:
        return njit(function, nogil=True, **OPTIONS)


def record(**fields: Any) -> np.dtype[Any]:
    """The type of an array whose items have these named fields."""
    return np.dtype(list(fields.items()), align=True)
