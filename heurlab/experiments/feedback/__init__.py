"""Feedback for students: auditing a heuristic, diagnosing a search, checking an exercise."""
