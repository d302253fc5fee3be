"""Loads the engines, and records what was loaded."""
