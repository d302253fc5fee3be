"""Checks a robot before use."""
