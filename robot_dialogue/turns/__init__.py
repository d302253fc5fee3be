"""The conversation: who has the floor, and the life of each turn. Danger is decided in `safety`."""
