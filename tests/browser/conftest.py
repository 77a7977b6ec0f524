"""A browser and a JupyterLab, shared by the tests of a module."""

import os

import pytest
from lab import CHROMIUM, PATIENCE, chromium, jupyterlab
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE * 500)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab
