"""What the listener and the speaker need of the two audio ends."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

LISTEN_RATE = 16_000
FRAME = 512  # Silero's step at 16 kHz.
FRAME_S = FRAME / LISTEN_RATE
STALL_S = 1.0
NEVER = (math.inf, -math.inf)  # As a stretch of time.


@dataclass(frozen=True)
class Frame:
    samples: Samples
    ended_at: float
    # If the echo is cancelled: what the robot was playing, and the sound before cancelling.
    played: Samples | None = None
    raw: Samples | None = None
    missed: tuple[float, float] = NEVER  # When the robot last played sound that `played` lacks.
    wordless: bool = False  # Apart from the echo in it, it holds a hum at most.


class _End(Protocol):
    @property
    def problem(self) -> str | None:
        """What is wrong just now. The end keeps trying by itself."""

    def close(self) -> None: ...


class Source(_End, Protocol):
    hears_the_robot: bool  # With no echo cancellation.
    real_time: bool

    def frames(self) -> Iterator[Frame]:
        """Mono frames at LISTEN_RATE, until the source ends or is closed."""


class Sink(_End, Protocol):
    def write(self, samples: Samples) -> float:
        """Blocks for about as long as the samples play. Returns when the first is heard."""


def in_frames(blocks: Iterator[Samples]) -> Iterator[Samples]:
    """Cuts blocks of any length into frames, padding the last with silence."""
    rest = np.zeros(0, np.float32)
    for block in blocks:
        rest = np.concatenate([rest, block])
        while len(rest) >= FRAME:
            yield rest[:FRAME]
            rest = rest[FRAME:]
    if len(rest):
        yield np.pad(rest, (0, FRAME - len(rest)))
