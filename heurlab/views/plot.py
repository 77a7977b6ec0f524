"""The charts. Each takes `ax=` and returns the axes that it drew on."""

from .charts import comparison, growth
from .pictures import path, search

__all__ = ["comparison", "growth", "path", "search"]
