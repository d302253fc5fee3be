"""Who gets which conditions, and in what order."""

import random
from collections.abc import Sequence
from typing import Literal

Design = Literal["between", "within"]
Sequences = list[tuple[str, ...]]


def sequences(conditions: Sequence[str], design: Design) -> Sequences:
    """Within subjects, a Williams design: each condition follows each other one equally often."""
    size = len(conditions)
    if design == "between":
        return [(condition,) for condition in conditions]
    first = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(size)]
    square = [tuple(conditions[(each + row) % size] for each in first) for row in range(size)]
    return square + [row[::-1] for row in square if size % 2 and size > 1]


def allocate(
    conditions: Sequence[str], design: Design, participants: int, seed: int
) -> dict[str, tuple[str, ...]]:
    """In shuffled blocks, so that a study which stops early is still nearly balanced."""
    rng, block = random.Random(seed), sequences(conditions, design)
    order: Sequences = []
    while len(order) < participants:
        order += rng.sample(block, len(block))
    return {name_of(number): order[number - 1] for number in range(1, participants + 1)}


def name_of(number: int) -> str:
    return f"P{number:02}"


def imbalance(conditions: Sequence[str], design: Design, participants: int) -> str | None:
    block = len(sequences(conditions, design))
    if not (spare := participants % block):
        return None
    what = "conditions" if design == "between" else "orders"
    even = " or ".join(str(n) for n in (participants - spare, participants - spare + block) if n)
    return f"{participants} participants do not balance over {block} {what}. {even} would."
