"""Keeps the microphone's sound, for a participant who has agreed to that."""

import re
import threading
import time
import wave
from collections.abc import Iterator
from contextlib import ExitStack, suppress

import numpy as np

from robot_dialogue.audio.streams import LISTEN_RATE, Frame, Samples, Source
from robot_dialogue.study.store import OWNER_ONLY_FILE, OWNER_ONLY_FOLDER, Study, timestamp

RETRY_S = 30  # On a full disk, the words get any freed room first.


class RecordedSource:
    """WAV, since the standard library keeps its header true after every write."""

    def __init__(self, source: Source, study: Study) -> None:
        self._source, self._study = source, study
        self.hears_the_robot, self.real_time = source.hears_the_robot, source.real_time
        self._lock, self._open = threading.Lock(), ExitStack()
        self._who: str | None = None
        self._wav: wave.Wave_write | None = None
        self._failure: str | None = None
        self._retry_at = 0.0

    @property
    def problem(self) -> str | None:
        return self._source.problem or self._failure

    def keep_for(self, name: str | None) -> None:
        with self._lock:
            self._stop()
            self._who, self._failure, self._retry_at = None, None, 0
        person = self._study.participant(name) if name else None
        self._who = person["id"] if person and person["audio_consented_at"] else None

    def frames(self) -> Iterator[Frame]:
        for frame in self._source.frames():
            with self._lock:
                if self._who and time.monotonic() >= self._retry_at:
                    self._keep(self._who, frame.samples)
            yield frame

    def close(self) -> None:
        self._source.close()
        self.keep_for(None)

    def _keep(self, who: str, samples: Samples) -> None:
        try:
            self._wav = self._wav or self._start(who)
            self._wav.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
            self._failure = None
        except OSError as error:
            self._stop()
            self._failure = f"Audio is NOT SAVED ({error.strerror}). Free some room on the disk."
            self._retry_at = time.monotonic() + RETRY_S

    def _start(self, who: str) -> wave.Wave_write:
        folder = self._study.audio_of(who)
        folder.mkdir(OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
        path = folder / f"{re.sub('[ :.]', '-', timestamp())}.wav"
        path.touch(OWNER_ONLY_FILE)
        wav = self._open.enter_context(wave.open(self._open.enter_context(path.open("wb")), "wb"))  # noqa: SIM115
        wav.setparams((1, 2, LISTEN_RATE, 0, "NONE", ""))
        return wav

    def _stop(self) -> None:
        self._wav = None
        with suppress(OSError):
            self._open.close()
