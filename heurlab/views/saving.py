"""Traces as a file: a page that plays offline, or a GIF."""

import re
import sys
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np
from PIL import Image

from ..experiments.tracing import Trace
from ..progress import progress_bar
from .film import packed, title
from .pictures import snapshot

MOST_FRAMES, GIF_DPI = 60, 160
STATIC = Path(__file__).parent / "static"
# The modules are joined into one, which is all that a widget or a saved page can load.
SCRIPT = "\n".join(
    re.sub(r"(?m)^import .*\n", "", file.read_text("utf-8")) for file in sorted(STATIC.glob("*.js"))
)
STYLE = (STATIC / "player.css").read_text("utf-8")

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


def save(traces: Sequence[Trace], path: Path) -> None:
    if path.suffix.lower() == ".html":
        heading, films = escape(" / ".join(map(title, traces))), b64encode(packed(traces)).decode()
        page = PAGE.format(title=heading, style=STYLE, script=SCRIPT, films=films)
        path.write_text(page, "utf-8")
    elif path.suffix.lower() == ".gif":
        first, *rest = frames(traces)
        milliseconds = [min(1000, 9000 // (1 + len(rest)))] * len(rest) + [3000]
        first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)
    else:
        raise ValueError(f"a trace is saved as .html or .gif, not as {path.name!r}")


def frames(traces: Sequence[Trace]) -> list[Image.Image]:
    """Pictures of evenly spaced steps."""
    length, pictures = max(map(len, traces)), []
    steps = np.linspace(0, length - 1, min(length, MOST_FRAMES)).round().astype(int)
    # Python drops an interrupt that arrives while it frees a figure, and tells only this hook.
    hook, dropped = sys.unraisablehook, list[type[BaseException]]()
    try:
        sys.unraisablehook = lambda error: dropped.append(error.exc_type)
        for step in progress_bar("Drawing", len(steps), steps, delay=1):
            picture = snapshot(traces, step, GIF_DPI)
            pictures.append(picture.quantize(method=Image.Quantize.MAXCOVERAGE))
            if KeyboardInterrupt in dropped:
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        raise KeyboardInterrupt from None  # Jupyter takes a second to show matplotlib's frames
    finally:
        sys.unraisablehook = hook
    return pictures
