"""Tells a person's sound from the robot's own, even where the canceller has lost its place.

A busy computer drops and repeats sound, which moves the echo from one moment to the next. So
nothing here depends on the exact delay.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from robot_dialogue.audio.echo import SOUGHT, best_match
from robot_dialogue.audio.spectrum import HZ, energies, is_a_hum
from robot_dialogue.audio.streams import FRAME, Frame, Samples

SAME_SOUND = 0.3  # Of best_match. A person who talks over the robot gives under half of this.
PIECE_FRAMES = 16
ECHO_WITHIN_FRAMES = 13  # The canceller keeps the delay shorter than this.
RINGING = 0.6  # Of the energy, from one frame to the next, in a bare room.
FRAMES_LEARNT = (30, 400)  # At least, and at most.
SILENT, SOUNDING = 1e-3, 1.0  # The playback's energy, in all bands.
ECHO_MARGIN = 1.5  # Small, since the loudest of so many frames is generous already.
NOISE_PERCENTILE, NOISE_MARGIN = 10, 20
LEAST_NOISE = 0.002
_BAND_EDGES = np.unique(np.geomspace(4, 160, 26).astype(int))  # 125 Hz to 5 kHz.


def _bands(samples: Samples) -> Samples:
    return np.add.reduceat(energies(samples), _BAND_EDGES)[:-1]


class Excess(NamedTuple):
    """What echo cannot explain in a frame."""

    share: float
    hummed: bool


class EchoCeiling:
    """Learns the most that the playback can put into each band of the microphone's sound."""

    def __init__(self) -> None:
        self._played: deque[Samples] = deque(maxlen=ECHO_WITHIN_FRAMES)
        self._before: Samples = np.zeros(FRAME, np.float32)
        self._loudest = _bands(self._before)
        self._learnt: deque[tuple[Samples, Samples]] = deque(maxlen=FRAMES_LEARNT[1])
        self._heard: deque[Samples] = deque(maxlen=FRAMES_LEARNT[1])

    def excess(self, raw: Samples, played: Samples, learn: bool) -> Excess | None:
        """None, if there is no telling."""
        if not played.any() and self._loudest.sum() < SILENT:
            return None
        # The taper hides a frame's edges, and their echo may fall in the middle of another.
        between = np.concatenate([self._before[FRAME // 2 :], played[: FRAME // 2]])
        self._played.append(np.maximum(own := _bands(played), _bands(between)))
        self._before = played
        self._loudest = np.max([*self._played, RINGING * self._loudest], axis=0)
        self._heard.append(heard := _bands(raw))
        if learn and self._loudest.sum() > SOUNDING:
            self._learnt.append((heard, own))
        if len(self._learnt) < FRAMES_LEARNT[0]:
            return None
        all_heard, all_played = np.sum(self._learnt, axis=0)
        echo = ECHO_MARGIN * self._loudest * all_heard / (all_played + 1e-9)
        noise = NOISE_MARGIN * np.percentile(self._heard, NOISE_PERCENTILE, axis=0) + LEAST_NOISE
        rest = (heard - echo - noise).clip(0)
        return Excess(rest.sum() / (heard.sum() + 1e-9), is_a_hum(rest, HZ[_BAND_EDGES[:-1]]))


def is_the_playback(frames: Sequence[Frame], first: int, end: int) -> bool:
    """Whether most of `frames[first:end]` plainly matches what was played at about that time."""
    soonest, latest = SOUGHT
    played = np.concatenate([each.played for each in frames if each.played is not None])
    played = np.pad(played, (latest, -soonest))

    def matches(low: int, high: int) -> bool:
        passed = np.concatenate([each.samples for each in frames[low:high]])
        around = played[low * FRAME : high * FRAME + latest - soonest]
        return best_match(passed, around)[1] >= SAME_SOUND

    edges = np.linspace(first, end, max(1, (end - first) // PIECE_FRAMES) + 1).astype(int).tolist()
    return matches(first, end) or bool(np.mean([matches(*each) for each in pairwise(edges)]) > 0.5)
