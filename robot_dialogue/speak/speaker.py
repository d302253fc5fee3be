"""The worker that plays approved sentences, making the next while one plays."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Protocol

import numpy as np

from robot_dialogue.audio.streams import LISTEN_RATE, Samples, Sink
from robot_dialogue.core.events import (
    LIPS_STEP_S,
    Cancel,
    FromGuard,
    Hold,
    Lips,
    Playback,
    Say,
    ToGuard,
)
from robot_dialogue.core.worker import JobThread
from robot_dialogue.speak.spoken_form import spoken_form

WIDE_OPEN = 0.25  # The level of a loud vowel.
HOLD_POLL_S = 0.005
PREPARED_LINES_KEPT = 64
# A long first sentence starts sooner if its first clause is made alone.
_FIRST_CLAUSE = re.compile(r"((?:\S+ ){2,}?\S+[,;]) ((?:\S+ ){3,}\S+)")


class Voice(Protocol):
    rate: int

    def synthesise(self, text: str, pace: float = 1.0) -> Samples: ...


class NoVoice:
    """For talk with no audio: each sentence counts as played at once."""

    rate = LISTEN_RATE

    def synthesise(self, text: str, pace: float = 1.0) -> Samples:
        return np.zeros(0, np.float32)


class Rehearsed:
    """A voice that has some sentences ready, so that a crisis reply need not wait for them."""

    def __init__(
        self, voice: Voice, lines: Iterable[str], phone_numbers: tuple[str, ...], pace: float
    ) -> None:
        said = (spoken_form(line, phone_numbers) for line in lines)
        self._voice, self.rate = voice, voice.rate
        self._ready = {(text, pace): voice.synthesise(text, pace) for text in said}

    def synthesise(self, text: str, pace: float = 1.0) -> Samples:
        ready = self._ready.get((text, pace))
        return self._voice.synthesise(text, pace) if ready is None else ready


def at_volume(samples: Samples, volume: float) -> Samples:
    """Piper's peaks are already at full scale, so more volume must round them off."""
    return np.tanh(samples * volume) if volume > 1 else samples * volume


def _openness(samples: Samples, size: int) -> tuple[float, ...]:
    steps = np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
    levels = np.sqrt((steps**2).mean(axis=1)) / (WIDE_OPEN * max(1e-3, np.abs(samples).max()))
    return tuple(round(level, 2) for level in levels.clip(0, 1).tolist())


@dataclass(frozen=True)
class _Clip:
    turn_id: int
    index: int
    samples: Samples
    sentence_s: float
    first: bool
    last: bool


class Speaker:
    def __init__(self, voice: Voice, sink: Sink, emit: Callable[[ToGuard], None]) -> None:
        self._voice, self._sink, self._emit = voice, sink, emit
        self._prepared = lru_cache(PREPARED_LINES_KEPT)(voice.synthesise)
        self._held_turn: int | None = None
        self._player: JobThread[_Clip] = JobThread("Playback", self._play, self._fail)
        self._maker: JobThread[Say] = JobThread("Synthesis", self._make, self._fail)

    @property
    def problem(self) -> str | None:
        return self._sink.problem

    def handle(self, event: FromGuard) -> None:
        if isinstance(event, Say):
            self._maker.submit(event)
        elif isinstance(event, Hold):
            self._held_turn = event.turn_id if event.held else None
        elif isinstance(event, Cancel) and not event.only_draft:
            self._maker.cancel(event.turn_id)
            self._player.cancel(event.turn_id)

    def close(self) -> None:
        self._player.close()
        self._maker.close()
        self._sink.close()

    def _make(self, say: Say) -> None:
        synthesise = self._prepared if say.prepared else self._voice.synthesise
        text = spoken_form(say.text, say.phone_numbers)
        clauses = None if say.index or say.prepared else _FIRST_CLAUSE.fullmatch(text)
        parts = clauses.groups() if clauses else (text,)
        for number, part in enumerate(parts, 1):
            samples = at_volume(synthesise(part, say.rate), say.volume)
            sentence_s = len(samples) / self._voice.rate * len(text) / len(part)
            self._player.submit(
                _Clip(
                    say.turn_id, say.index, samples, sentence_s, number == 1, number == len(parts)
                )
            )

    def _play(self, clip: _Clip) -> None:
        size, moving = int(LIPS_STEP_S * self._voice.rate), False
        for start in range(0, max(1, len(clip.samples)), size):
            if moving and (self._held_turn == clip.turn_id or not self._player.wanted(clip)):
                self._emit(Lips(at=time.monotonic()))
                moving = False
            while self._held_turn == clip.turn_id and self._player.wanted(clip):
                time.sleep(HOLD_POLL_S)
            if not self._player.wanted(clip):
                return
            heard_at = self._sink.write(clip.samples[start : start + size])
            if clip.first and not start:
                self._report(clip, "started", heard_at, clip.sentence_s)
            if not moving and len(clip.samples):
                self._emit(Lips(at=heard_at, openness=_openness(clip.samples[start:], size)))
                moving = True
        if clip.last:
            self._report(clip, "finished", time.monotonic())

    def _fail(self, job: Say | _Clip) -> None:
        self.handle(Cancel(turn_id=job.turn_id))  # The guard will record no more of this turn.
        self._report(job, "failed", time.monotonic())

    def _report(
        self,
        job: Say | _Clip,
        status: Literal["started", "finished", "failed"],
        at: float,
        duration_s: float = 0.0,
    ) -> None:
        self._emit(
            Playback(
                turn_id=job.turn_id, index=job.index, status=status, at=at, duration_s=duration_s
            )
        )
