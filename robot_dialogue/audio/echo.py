"""Takes the robot's own voice out of what the microphone hears, with WebRTC's AEC3."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from robot_dialogue.audio.streams import LISTEN_RATE, Samples

STEP = LISTEN_RATE // 100  # AEC3 works 10 ms at a time.
BLOCKS_KEPT = 1000
LEAD_S = 0.02  # The reference must come before its echo.
RINGS_FOR_S = 0.7
SLIP_S = 0.04
JUMP_S = 0.06  # More than a card's clock creeps past SLIP_S during one reply.


class Played:
    """What the loudspeaker has lately been given, on the computer's clock."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[int, Samples]] = deque(maxlen=BLOCKS_KEPT)

    def add(self, at: float, samples: Samples) -> None:
        self._blocks.append((round((at - LEAD_S) * LISTEN_RATE), samples))

    def during(self, start: int, size: int) -> Samples:
        mixed = np.zeros(size, np.float32)
        for first, samples in reversed(self._blocks.copy()):
            if first + len(samples) <= start:
                break
            low, high = max(first, start), min(first + len(samples), start + size)
            if low < high:
                mixed[low - start : high - start] = samples[low - first : high - first]
        return mixed


class Canceller:
    def __init__(self, played: Played) -> None:
        self._played, self._aec = played, EchoCanceller(LISTEN_RATE)
        self._ringing_until, self._position = 0.0, 0

    def __call__(self, samples: Samples, ended_at: float) -> Samples:
        """`samples` is a whole number of steps. While the robot is quiet it comes back as it is."""
        # Following each small correction of the microphone's clock would move the echo, and
        # even half a millisecond lets it through for a second. So the samples are counted.
        self._position += len(samples)
        allowed_s = JUMP_S if ended_at < self._ringing_until else SLIP_S
        if abs(self._position / LISTEN_RATE - ended_at) > allowed_s:
            self._position = round(ended_at * LISTEN_RATE)
            # One that has learnt the old delay leaks for longer than one that knows nothing.
            self._aec = EchoCanceller(LISTEN_RATE)
        own = self._played.during(self._position - len(samples), len(samples))
        if own.any():
            self._ringing_until = ended_at + RINGS_FOR_S
        cleaned = self._aec.process(np.ascontiguousarray(samples), own)
        return cleaned if ended_at < self._ringing_until else samples
