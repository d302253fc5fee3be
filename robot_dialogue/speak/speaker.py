"""The worker that plays approved sentences, making the next while one plays."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Protocol

import numpy as np

from robot_dialogue.audio.streams import LISTEN_RATE, Samples, Sink
from robot_dialogue.events import Cancel, FromGuard, Hold, Playback, Say, ToGuard
from robot_dialogue.speak.numbers import spell_phone_numbers
from robot_dialogue.worker import JobThread

SLICE_S = 0.04
HOLD_POLL_S = 0.005
PREPARED_LINES_KEPT = 64
# A long first sentence starts sooner if its first clause is made alone.
_FIRST_CLAUSE = re.compile(r"((?:\S+ ){2,}?\S+[,;]) ((?:\S+ ){3,}\S+)")


class Voice(Protocol):
    rate: int

    def synthesise(self, text: str) -> Samples: ...


class NoVoice:
    """For talk with no audio: each sentence counts as played at once."""

    rate = LISTEN_RATE

    def synthesise(self, text: str) -> Samples:
        return np.zeros(0, np.float32)


class Rehearsed:
    """A voice that has some sentences ready, so that a crisis reply need not wait for them."""

    def __init__(self, voice: Voice, lines: Iterable[str], phone_numbers: tuple[str, ...]) -> None:
        spelt = (spell_phone_numbers(line, phone_numbers) for line in lines)
        self._voice, self.rate = voice, voice.rate
        self._ready = {text: voice.synthesise(text) for text in spelt}

    def synthesise(self, text: str) -> Samples:
        return self._ready[text] if text in self._ready else self._voice.synthesise(text)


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
        text = spell_phone_numbers(say.text, say.phone_numbers)
        clauses = None if say.index or say.prepared else _FIRST_CLAUSE.fullmatch(text)
        parts = clauses.groups() if clauses else (text,)
        for number, part in enumerate(parts, 1):
            samples = synthesise(part)
            sentence_s = len(samples) / self._voice.rate * len(text) / len(part)
            self._player.submit(
                _Clip(
                    say.turn_id, say.index, samples, sentence_s, number == 1, number == len(parts)
                )
            )

    def _play(self, clip: _Clip) -> None:
        size = int(SLICE_S * self._voice.rate)
        for start in range(0, max(1, len(clip.samples)), size):
            while self._held_turn == clip.turn_id and self._player.wanted(clip):
                time.sleep(HOLD_POLL_S)
            if not self._player.wanted(clip):
                return
            heard_at = self._sink.write(clip.samples[start : start + size])
            if clip.first and not start:
                self._report(clip, "started", heard_at, clip.sentence_s)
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
