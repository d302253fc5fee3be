"""Sound that arrives in its own time, at any rate: from a microphone or a ROS topic."""

import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np
import soxr

from robot_dialogue.audio.echo import STEP, Canceller, Played
from robot_dialogue.audio.streams import FRAME, LISTEN_RATE, STALL_S, Frame, Samples

BACKLOG_BLOCKS = 3000  # A minute, at 20 ms each, kept while the recogniser is busy.
FIRST_SOUND_S = 3


class LiveSource:
    real_time = True

    def __init__(self, played: Played | None) -> None:
        """With `played`, the robot's echo is cancelled."""
        self.hears_the_robot = played is None
        self._played = played or Played()
        self._cancel = Canceller(played) if played else None
        self._blocks: queue.Queue[tuple[Samples, int, float]] = queue.Queue(BACKLOG_BLOCKS)
        self._closed = False
        self.expect_sound()

    def expect_sound(self) -> None:
        self._due_by = time.monotonic() + FIRST_SOUND_S

    @property
    def problem(self) -> str | None:
        stalled = time.monotonic() > self._due_by
        return "No sound is coming from the microphone. Check it." if stalled else None

    def push(self, samples: Samples, rate: int, ended_at: float) -> None:
        self._due_by = time.monotonic() + STALL_S + len(samples) / rate
        with suppress(queue.Full):
            self._blocks.put_nowait((samples, rate, ended_at))

    def frames(self) -> Iterator[Frame]:
        raw, ready = np.zeros(0, np.float32), np.zeros((3 if self._cancel else 1, 0), np.float32)
        for samples, ended_at in self._resampled():
            raw = np.concatenate([raw, samples])
            if not (whole := len(raw) // STEP * STEP):
                continue
            steps, raw = raw[:whole], raw[whole:]
            ended_at -= len(raw) / LISTEN_RATE
            tracks = (*self._cancel(steps, ended_at), steps) if self._cancel else (steps,)
            ready = np.concatenate([ready, tracks], axis=1)
            while ready.shape[1] >= FRAME:
                (cleaned, *others), ready = ready[:, :FRAME], ready[:, FRAME:]
                frame = Frame(cleaned, ended_at - ready.shape[1] / LISTEN_RATE, *others)
                yield replace(frame, missed=self._played.missed)

    def close(self) -> None:
        self._closed = True

    def _resampled(self) -> Iterator[tuple[Samples, float]]:
        """A stall is filled with silence, so that the utterance it cut off still ends."""
        rate_now, held_s, resampler = 0, 0.0, None
        while not self._closed:
            try:
                samples, rate, ended_at = self._blocks.get(timeout=STALL_S / 4)
            except queue.Empty:
                if self.problem:
                    yield np.zeros(int(LISTEN_RATE * STALL_S / 4), np.float32), time.monotonic()
                continue
            if not resampler or rate != rate_now:
                resampler = soxr.ResampleStream(rate, LISTEN_RATE, 1, quality="LQ")
                rate_now, held_s = rate, 0
            block = resampler.resample_chunk(np.nan_to_num(samples))
            held_s += len(samples) / rate - len(block) / LISTEN_RATE
            yield block, ended_at - held_s
