"""The subcommands: solve, compare and lab."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Exit, Option, Typer

import heurlab as hl

from .arguments import given, names_in, read_problems

app = Typer(
    help="Heuristic search on sliding puzzles and grids.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

EXIT_CODES = {"solved": 0, "unsolvable": 1, "cutoff": 3, "limit": 3}
BAD_INPUT = 2

Goal = Annotated[str | None, Option(help="A board, blank-first or snail; on a grid, ROW,COLUMN.")]
Start = Annotated[str | None, Option(help="On a grid, ROW,COLUMN.")]
Shape = Annotated[str | None, Option(help="Of a board typed in one row, such as 2x3.")]
Moves = Annotated[str | None, Option(help="On a grid: four, king or octile.")]
MaxNodes = Annotated[int | None, Option(help="Stop at this many stored states.")]
Timeout = Annotated[float, Option(help="Stop after this many seconds; inf for never.")]


@app.command(context_settings={"ignore_unknown_options": True})  # a board may start with -1
def solve(
    board_or_file: str,
    algorithm: Annotated[str, Option(help="fast, " + ", ".join(hl.solving.ALGORITHMS))] = "fast",
    heuristic: Annotated[str | None, Option(help="Such as manhattan or euclidean.")] = None,
    goal: Goal = None,
    start: Start = None,
    shape: Shape = None,
    moves: Moves = None,
    depth_limit: Annotated[int | None, Option(help="For dfs and iddfs.")] = None,
    weight: Annotated[float | None, Option(help="For astar.")] = None,
    max_nodes: MaxNodes = None,
    timeout: Timeout = hl.solving.TIMEOUT,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Solve a board or a grid, and print each step.

    Exits with 0 if solved, 1 if there is no solution, 2 for bad input and 3 at a limit.
    """
    with plain_errors():
        problem, *others = read_problems(board_or_file, goal, start, shape, moves)
        if others:
            raise ValueError("this file holds many problems: use heurlab compare")
        options = given(depth_limit=depth_limit, weight=weight, max_nodes=max_nodes)
        result = hl.solve(problem, algorithm, heuristic, timeout=timeout, **options)
    if as_json:
        names = [field.name for field in fields(result) if field.name != "problem"]
        print(json.dumps({name: getattr(result, name) for name in [*names, "length"]}))
    else:
        steps = zip(["start", *(result.moves or [])], result.path or [], strict=False)
        for step, (move, state) in enumerate(steps):
            print(f"{step:>4}  {move:<10}  {problem.describe(state)}")
        print(result)
    raise Exit(EXIT_CODES[result.status])


@app.command()
def compare(
    boards_or_files: list[str],
    algorithm: Annotated[list[str] | None, Option(help="Default: bfs,dfs,astar.")] = None,
    heuristic: Annotated[list[str] | None, Option(help="Such as misplaced,manhattan.")] = None,
    goal: Goal = None,
    start: Start = None,
    shape: Shape = None,
    moves: Moves = None,
    depth_limit: Annotated[list[int] | None, Option(help="For dfs and iddfs.")] = None,
    weight: Annotated[list[float] | None, Option(help="For astar.")] = None,
    max_nodes: MaxNodes = None,
    timeout: Timeout = hl.solving.TIMEOUT,
    jobs: Annotated[int, Option(help="Cores to use; -1 for all.")] = 1,
    csv: Annotated[Path | None, Option(help="Write the table here.", dir_okay=False)] = None,
    plot: Annotated[Path | None, Option(help="Write the chart here.", dir_okay=False)] = None,
    metric: Annotated[str, Option(help="What the chart shows.")] = "expanded",
) -> None:
    """Run several searches and print the table. Repeat an option to try several values."""
    with plain_errors():
        for output in filter(None, [csv, plot]):
            if not output.parent.is_dir():
                raise ValueError(f"there is no folder {output.parent} to write {output.name} in")
            if any(Path(source).resolve() == output.resolve() for source in boards_or_files):
                raise ValueError(f"{output} is an input, so it will not be overwritten")
        problems = [
            problem
            for source in boards_or_files
            for problem in read_problems(source, goal, start, shape, moves)
        ]
        options = given(depth_limit=depth_limit, weight=weight, max_nodes=max_nodes)
        options |= {} if timeout == hl.solving.TIMEOUT else {"timeout": timeout}
        algorithms = names_in(algorithm) or ["bfs", "dfs", "astar"]
        table = hl.compare(problems, algorithms, names_in(heuristic), n_jobs=jobs, **options)
        print(table.for_reading().to_string(index=False))
        if csv:
            table.save(csv)
        if plot:
            import matplotlib

            matplotlib.use("agg")  # needs no screen
            chart: Any = hl.plot.comparison(table, metric).figure
            chart.savefig(plot, dpi=150)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: Context,
    folder: Annotated[Path, Argument(file_okay=False)] = Path("heurlab-course"),
    solutions: Annotated[bool, Option(help="Copy the worked solutions too.")] = True,
    open_lab: Annotated[bool, Option("--open/--no-open", help="Start JupyterLab.")] = True,
) -> None:
    """Copy the chapters that FOLDER lacks into it, and open JupyterLab there.

    No file is ever overwritten. Further options after FOLDER go to JupyterLab.
    """
    package = Path(hl.__file__).parent  # the chapters are inside a wheel, and beside a checkout
    course = next(
        path for path in [package / "notebooks", package.parent / "notebooks"] if path.is_dir()
    )
    chapters = [*course.glob("*.ipynb"), *(course.glob("solutions/*.ipynb") if solutions else [])]
    with plain_errors():
        if str(folder).startswith("-"):
            raise ValueError(f"give the folder before {folder}")
        copies = {folder / chapter.relative_to(course): chapter for chapter in chapters}
        missing = {copy: chapter for copy, chapter in copies.items() if not os.path.lexists(copy)}
        for copy, chapter in missing.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            with copy.open("xb") as file:
                file.write(chapter.read_bytes())
    print(
        f"{folder}: added {len(missing)} notebooks, kept {len(copies) - len(missing)}", flush=True
    )
    if open_lab:
        as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        first = "--LabApp.default_url=/lab/tree/00_start_here.ipynb"
        command = [sys.executable, "-m", "jupyterlab", first, *as_root, *context.args]
        raise Exit(subprocess.call(command, cwd=folder))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Bad input gets its sentence and an exit code, not a traceback."""
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        print(f"heurlab: {error}", file=sys.stderr)
        raise Exit(BAD_INPUT) from None
