"""Comparing, tracing and checking searches and heuristics."""
