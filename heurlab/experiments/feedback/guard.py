"""Run a student's code so that a loop without end cannot take the kernel with it."""

import os
import re
import sys
import sysconfig
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from queue import Queue
from time import perf_counter
from traceback import clear_frames, extract_tb
from types import FrameType
from typing import Any

import psutil

from ...search import path_to

LIBRARIES = (
    *(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[2]) + os.sep,
    "<frozen",
)


class Runaway(BaseException):
    """Stops the guarded code. Not an `Exception`, so `except Exception` lets it pass."""

    rearm: Callable[[FrameType | None], None]

    def __del__(self) -> None:
        # Python stops tracing when a tracer raises. If a bare `except:` drops this, start again.
        self.rearm(sys._getframe().f_back)


class Guard:
    """A budget of lines, time and memory, which `sys.settrace` checks at each of a user's lines."""

    def __init__(self, lines: int = 10_000_000, seconds: float = 30, megabytes: int = 800) -> None:
        self.lines, self.seconds, self.megabytes = lines, seconds, megabytes
        self.running = False

    def renew(self) -> None:
        self.lines_left, self.deadline = self.lines, perf_counter() + self.seconds

    def run(self, call: Callable[[], Any]) -> tuple[Any, BaseException | None]:
        """What the call returned, or else what it raised. What it prints is dropped."""
        self.renew()
        self.next_look, self.most_bytes = perf_counter() + 0.005, memory() + self.megabytes * 2**20
        tracer = sys.gettrace()
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            try:
                self.running = True
                sys.settrace(self.on_call)
                return call(), None
            except (Exception, Runaway, SystemExit) as error:
                clear_frames(error.__traceback__)  # frees whatever it was filling
                return None, error
            finally:
                self.running = False
                sys.settrace(tracer)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code is Queue.get.__code__:
            given = frame.f_locals
            if given["block"] and given["timeout"] is None and given["self"].empty():
                raise self.stop("waited for ever on an empty queue")
        # path_to is the one library function that a user's data can keep going for ever.
        traced = is_users(frame.f_code.co_filename) or frame.f_code is path_to.__code__
        return self.on_line if traced else None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise self.stop(f"was still running after {self.lines:,} lines")
        if (now := perf_counter()) > self.next_look:  # asking for the memory in use is slow
            if now > self.deadline:
                raise self.stop(f"was still running after {self.seconds:g} seconds")
            if memory() > self.most_bytes:
                raise self.stop("kept filling memory")
            self.next_look = now + 0.005
        return frame.f_trace

    def stop(self, reason: str) -> Runaway:
        runaway = Runaway(reason)
        runaway.rearm = self.rearm
        return runaway

    def rearm(self, frame: FrameType | None) -> None:
        if self.running and frame and sys.gettrace() is None:
            frame.f_trace = self.on_line
            sys.settrace(self.on_call)


def memory() -> int:
    return int(psutil.Process().memory_info().rss)


@cache
def is_users(filename: str) -> bool:
    return not filename.startswith(LIBRARIES)


def described(error: BaseException) -> str:
    """What the code did, to follow "it", with the user's own line where it raised."""
    if isinstance(error, Runaway):
        return f"{error}, and was stopped"
    places = [place for place in extract_tb(error.__traceback__) if is_users(place.filename)]
    places = [place for place in places if place.line] or places  # those with source, if any
    where = "".join(f" (line {at.lineno}: {at.line or at.name})" for at in places[-1:])
    return f"raised {type(error).__name__}: {steady(str(error))}{where}"


def steady(text: str) -> str:
    """Text cut short and rid of memory addresses, so that it is the same on every run."""
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text)
    return text if len(text) <= 160 else text[:159] + "…"
