"""Reads the gaps off a reply's audio."""

from collections.abc import Sequence

import numpy as np

from robot_dialogue.audio.memory import Piece
from robot_dialogue.audio.streams import Samples

AUDIBLE = 0.01


def as_played(pieces: Sequence[Piece]) -> Samples:
    """On the utterance's clock. A piece plays when it is ready and the one before has ended."""
    parts, length = [np.zeros(0, np.float32)], 0
    for at, rate, samples in pieces:
        parts += [np.zeros(max(0, round(at * rate) - length), np.float32), samples]
        length += len(parts[-2]) + len(samples)
    return np.concatenate(parts)


def first_sound_s(pieces: Sequence[Piece]) -> float | None:
    audible = np.flatnonzero(np.abs(as_played(pieces)) > AUDIBLE)
    return float(audible[0] / pieces[0].rate) if len(audible) else None


def longest_silences_ms(pieces: Sequence[Piece], count: int) -> list[float]:
    silences = np.sort(np.diff(np.flatnonzero(np.abs(as_played(pieces)) > AUDIBLE)))[::-1]
    return [1000 * float(samples) / pieces[0].rate for samples in silences[: max(0, count)]]
