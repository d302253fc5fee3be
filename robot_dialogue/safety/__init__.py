"""The guard's judgement: read (evidence), decide (state, decide), say (conduct, review)."""
