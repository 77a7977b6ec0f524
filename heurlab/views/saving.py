"""A trace as a file: a page that plays offline, or a GIF."""

from base64 import b64encode
from html import escape
from pathlib import Path

import numpy as np

from ..experiments.tracing import Trace
from .film import packed, title
from .pictures import snapshot
from .player import SCRIPT, STYLE

MOST_FRAMES = 60

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<body class="hl-page">
<script type="module">
{script}
const bytes = Uint8Array.from(atob("{films}"), (letter) => letter.charCodeAt(0));
new Player(document.body).show(await unpack(bytes));
</script>
</html>
"""


def save(trace: Trace, path: Path) -> None:
    if path.suffix.lower() == ".html":
        parts = {"title": escape(title(trace)), "films": b64encode(packed([trace])).decode()}
        path.write_text(PAGE.format(style=STYLE, script=SCRIPT, **parts), "utf-8")
    elif path.suffix.lower() == ".gif":
        steps = np.linspace(0, len(trace) - 1, min(len(trace), MOST_FRAMES)).round().astype(int)
        first, *rest = [snapshot([trace], step) for step in steps]
        milliseconds = [min(1000, 9000 // len(steps))] * len(rest) + [3000]
        first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)
    else:
        raise ValueError(f"a trace is saved as .html or .gif, not as {path.name!r}")
