"""Writes the figures out."""
