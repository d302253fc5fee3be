"""Audio ends for typed talk and the bench. They can be shared with other processes."""

import queue
import threading
import time
from collections.abc import Iterator
from multiprocessing.managers import SyncManager
from typing import Any, NamedTuple

import numpy as np
import soxr

from robot_dialogue.audio.streams import FRAME_S, LISTEN_RATE, Frame, Samples, in_frames


class Piece(NamedTuple):
    at: float
    rate: int
    samples: Samples


class NoSink:
    problem = None

    def write(self, samples: Samples) -> float:
        return time.monotonic()

    def close(self) -> None:
        """Nothing is open."""


def _queue(manager: SyncManager | None) -> "queue.Queue[Any]":
    return manager.Queue() if manager else queue.Queue()


class ClipSource:
    """Gives each clip as fast as it is taken, or in real time."""

    hears_the_robot = False
    problem = None

    def __init__(self, manager: SyncManager | None = None, real_time: bool = False) -> None:
        self.real_time = real_time
        self.answered = manager.Event() if manager else threading.Event()
        self._clips: queue.Queue[tuple[float, Samples] | None] = _queue(manager)
        self._playing = manager.Event() if manager else threading.Event()

    def play(self, clip: Samples) -> float:
        """Returns the time of the clip's first sample."""
        self._playing.set()
        self.answered.clear()
        self._clips.put((began := time.monotonic(), clip))
        return began

    def playing(self) -> bool:
        return self._playing.is_set()

    def frames(self) -> Iterator[Frame]:
        while queued := self._clips.get():
            yield from self._in_real_time(*queued) if self.real_time else self._at_once(queued[1])
            self._playing.clear()

    def _at_once(self, clip: Samples) -> Iterator[Frame]:
        return (Frame(samples, time.monotonic()) for samples in in_frames(iter([clip])))

    def _in_real_time(self, began: float, clip: Samples) -> Iterator[Frame]:
        """The silence at the end is cut short once the robot has answered."""
        sounds_for_s = len(np.trim_zeros(clip, "b")) / LISTEN_RATE
        for number, samples in enumerate(in_frames(iter([clip])), 1):
            if number * FRAME_S <= sounds_for_s:
                self.answered.clear()
            elif self.answered.is_set():
                return
            time.sleep(max(0, began + number * FRAME_S - time.monotonic()))
            yield Frame(samples, began + number * FRAME_S)

    def close(self) -> None:
        self._clips.put(None)


class MemorySink(NoSink):
    """Never waits, but notes when each piece was ready."""

    def __init__(self, pieces: "queue.Queue[Piece]", source: ClipSource, rate: int) -> None:
        self._pieces, self._source, self._rate = pieces, source, rate

    def write(self, samples: Samples) -> float:
        now = time.monotonic()
        self._pieces.put(Piece(now, self._rate, samples))
        self._source.answered.set()
        return now


class AudioEnds:
    def __init__(self, manager: SyncManager | None = None, real_time: bool = False) -> None:
        self.source = ClipSource(manager, real_time)
        self.clip_began = 0.0
        self._pieces: queue.Queue[Piece] = _queue(manager)

    def play(self, clip: Samples) -> None:
        self.clip_began = self.source.play(clip)

    def sink(self, rate: int) -> MemorySink:
        return MemorySink(self._pieces, self.source, rate)

    def take_pieces(self) -> list[Piece]:
        return [self._pieces.get() for _ in range(self._pieces.qsize())]

    def take(self) -> Samples:
        """Everything played since the last call, end to end, at LISTEN_RATE."""
        if not (pieces := self.take_pieces()):
            return np.zeros(0, np.float32)
        played: Samples = soxr.resample(
            np.concatenate([piece.samples for piece in pieces]), pieces[0].rate, LISTEN_RATE
        )
        return played
