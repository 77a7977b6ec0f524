"""The lab report: each student's own boards, the lecturer's answer key, and the file to hand in."""

from .assignment import answer_key, boards
from .exporting import export

__all__ = ["answer_key", "boards", "export"]
