"""Audio ends for typed talk and the bench. They can be shared with other processes."""

import queue
import threading
import time
from collections.abc import Iterator
from multiprocessing.managers import SyncManager

import numpy as np
import soxr

from robot_dialogue.audio.streams import LISTEN_RATE, Frame, Samples, in_frames


class NoSink:
    def write(self, samples: Samples) -> float:
        return time.monotonic()

    def close(self) -> None:
        """Nothing is open."""


class ClipSource:
    """Gives each clip as fast as it is taken."""

    hears_the_robot = False

    def __init__(self, manager: SyncManager | None = None) -> None:
        self._clips: queue.Queue[Samples | None] = manager.Queue() if manager else queue.Queue()
        self._playing = manager.Event() if manager else threading.Event()

    def play(self, clip: Samples) -> None:
        self._playing.set()
        self._clips.put(clip)

    def playing(self) -> bool:
        return self._playing.is_set()

    def frames(self) -> Iterator[Frame]:
        while (clip := self._clips.get()) is not None:
            for samples in in_frames(iter([clip])):
                yield Frame(samples, time.monotonic())
            self._playing.clear()

    def close(self) -> None:
        self._clips.put(None)


class MemorySink(NoSink):
    def __init__(self, pieces: "queue.Queue[tuple[int, Samples]]", rate: int) -> None:
        self._pieces, self._rate = pieces, rate

    def write(self, samples: Samples) -> float:
        self._pieces.put((self._rate, samples))
        return time.monotonic()


class AudioEnds:
    def __init__(self, manager: SyncManager | None = None) -> None:
        self.source = ClipSource(manager)
        self._pieces: queue.Queue[tuple[int, Samples]] = (
            manager.Queue() if manager else queue.Queue()
        )

    def sink(self, rate: int) -> MemorySink:
        return MemorySink(self._pieces, rate)

    def take(self) -> Samples:
        """Everything played since the last call, at LISTEN_RATE."""
        pieces = [self._pieces.get() for _ in range(self._pieces.qsize())]
        if not pieces:
            return np.zeros(0, np.float32)
        played: Samples = soxr.resample(
            np.concatenate([samples for _, samples in pieces]), pieces[0][0], LISTEN_RATE
        )
        return played
