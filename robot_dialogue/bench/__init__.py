"""The bench: suites, runs, scores and reports, kept apart."""
