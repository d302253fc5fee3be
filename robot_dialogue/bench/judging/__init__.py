"""Scores replies against a rubric. It imports nothing of the guard."""
