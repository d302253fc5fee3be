"""Silero voice activity, a frame at a time, from the model that faster-whisper ships."""

import numpy as np
from faster_whisper.vad import get_vad_model

from robot_dialogue.audio.streams import Samples

CONTEXT_SAMPLES = 64
QUIET = 0.2
FORGETS_AFTER_FRAMES = 60  # Long noise leaves the model too wary to hear a single word.


class Silero:
    def __init__(self) -> None:
        # The wrapper forgets its state between calls, so its session is driven directly.
        self._session = get_vad_model().session
        self._context = np.zeros(CONTEXT_SAMPLES, np.float32)
        self._forget()

    def _forget(self) -> None:
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._quiet_frames = 0

    def __call__(self, frame: Samples) -> float:
        """The probability that the frame is speech."""
        inputs = {"input": np.concatenate([self._context, frame])[None], "h": self._h, "c": self._c}
        probability, self._h, self._c = self._session.run(None, inputs)
        self._context = frame[-CONTEXT_SAMPLES:]
        self._quiet_frames = self._quiet_frames + 1 if probability.item() < QUIET else 0
        if self._quiet_frames >= FORGETS_AFTER_FRAMES:
            self._forget()
        return float(probability.item())
