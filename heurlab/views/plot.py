"""The charts. Each takes `ax=` and returns the axes that it drew on."""

from .charts import comparison, growth

__all__ = ["comparison", "growth"]
