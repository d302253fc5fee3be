"""Runs a study: who gets which condition, what is stored, and what comes out."""
