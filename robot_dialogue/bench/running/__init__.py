"""Replays scenarios through the pipeline, and saves what happened."""
