"""Turns a saved run into figures."""
