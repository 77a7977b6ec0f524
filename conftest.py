"""Settings for every test, and for the kernels that nbval starts."""

import os
from pathlib import Path

import matplotlib.font_manager  # noqa: F401  (builds its cache now, not noisily in a notebook)
import pytest

os.environ["TQDM_DISABLE"] = "1"  # whether a progress bar shows depends on the machine's speed
os.environ.pop("HEURLAB_MAX_NODES", None)
matplotlib.use("agg")


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests" / "nbval.cfg")


@pytest.fixture(autouse=True)
def close_figures():
    yield
    from matplotlib import pyplot

    pyplot.close("all")
