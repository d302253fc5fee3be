"""Whether to listen while the robot speaks. If its echo gets through, that stops for a while."""

import logging
import math
from collections import deque
from dataclasses import replace

import numpy as np
from scipy.linalg import solve_toeplitz
from scipy.signal import fftconvolve

from robot_dialogue.audio.echo import SOUGHT_S, best_match
from robot_dialogue.audio.streams import FRAME, FRAME_S, LISTEN_RATE, Frame, Samples
from robot_dialogue.core.events import Heard

ECHO_TAIL_S = 0.3
LONGEST_ECHO_S = 6  # The robot stops for any speech, so what lasts longer is a person's.
CONTEXT_S = 0.7
AUDIBLE = 0.01
SAME_SOUND = 0.3  # Of best_match. A person who talks over the robot gives under half of this.
ROOM_TAPS, EARLY_TAPS = 2048, 64
# What a linear model of the room leaves, of the echo's energy and of the noise's.
ECHO_LEFT, NOISE_LEFT = 0.1, 4
FRAMES_OF_A_PERSON = 3
MOST_LEAK_S, LEAKS_WITHIN_S = 0.6, 60  # A lone blip only makes the robot hesitate.
HALF_DUPLEX_S = (60, 900)  # At first, and at most. It doubles if the leak is soon back.


class Duplex:
    def __init__(self, always_half: bool) -> None:
        self._always_half = always_half
        self._recent: deque[Frame] = deque(maxlen=round((LONGEST_ECHO_S + 4) / FRAME_S))
        self._deaf_between = (math.inf, -math.inf)
        self._half_until = self._sounded_at = -math.inf
        self._half_s = 0.0
        self._leaks: dict[float, float] = {}  # When each began, and how long it lasted.

    def note_speaking(self, speaking: bool, now: float) -> None:
        since, until = self._deaf_between
        if speaking and until != math.inf:
            self._deaf_between = (now, math.inf)
        elif not speaking and until == math.inf:
            self._deaf_between = (since, now + ECHO_TAIL_S)

    def admit(self, frame: Frame, person_has_the_floor: bool) -> Frame:
        """The frame, or silence in its place."""
        now, (since, until) = frame.ended_at, self._deaf_between
        if frame.played is not None and np.abs(frame.played).max() > AUDIBLE:
            self._sounded_at = now
        fallen_back = now < min(self._half_until, self._sounded_at + 2 * ECHO_TAIL_S)
        if (
            fallen_back or (self._always_half and since <= now <= until)
        ) and not person_has_the_floor:
            frame = replace(frame, samples=np.zeros_like(frame.samples))
        self._recent.append(frame)
        return frame

    def judge(self, heard: Heard) -> Heard:
        """Marks an utterance that is the robot's own sound."""
        if not self._is_echo(heard):
            return heard
        began, now = heard.started_at or 0, heard.ended_at
        self._leaks = {at: s for at, s in self._leaks.items() if at > now - LEAKS_WITHIN_S}
        self._leaks[began] = now - began
        if sum(self._leaks.values()) > MOST_LEAK_S and now > self._half_until:
            least, most = HALF_DUPLEX_S
            self._half_s = min(most, 2 * self._half_s) if now < self._half_until + least else least
            self._half_until = now + self._half_s
            logging.getLogger("robot_dialogue").warning(
                "The robot heard its own voice, so for %.0f s it will not listen while it speaks.",
                self._half_s,
            )
        return heard.model_copy(update={"echo": True})

    def _is_echo(self, heard: Heard) -> bool:
        """Whether it is plainly the playback, or that explains all the microphone took in."""
        began = heard.started_at or 0
        if heard.ended_at - began > LONGEST_ECHO_S or self._sounded_at < began - SOUGHT_S[1]:
            return False
        around = [each for each in self._recent if each.ended_at > began - CONTEXT_S - SOUGHT_S[1]]
        raw = np.concatenate([each.raw for each in around if each.raw is not None])
        played = np.concatenate([each.played for each in around if each.played is not None])
        echo = _echo_in(raw, played, skipped=int(SOUGHT_S[1] * LISTEN_RATE))
        of_echo, left = (np.square(x).reshape(-1, FRAME).sum(axis=1) for x in (echo, raw - echo))
        unexplained = left > ECHO_LEFT * of_echo + NOISE_LEFT * np.percentile(left, 10)
        during = [began < each.ended_at <= heard.ended_at for each in around]
        passed = (np.stack([each.samples for each in around]) * np.c_[during]).ravel()
        same = _delay_of(passed, played)[1] >= SAME_SOUND
        return same or bool(unexplained[during].sum() < FRAMES_OF_A_PERSON)


def _delay_of(heard: Samples, played: Samples) -> tuple[int, float]:
    soonest, latest = (round(seconds * LISTEN_RATE) for seconds in SOUGHT_S)
    at, match = best_match(heard, np.pad(played, (latest, -soonest)))
    return latest - round(at), match


def _echo_in(raw: Samples, played: Samples, skipped: int) -> Samples:
    """The playback, through the filter that makes it most like `raw` after its start."""
    start = LISTEN_RATE + EARLY_TAPS - _delay_of(raw, played)[0]
    source = np.pad(played, LISTEN_RATE)[start : start + len(raw)].astype(np.float64)
    # Fading keeps the cuts at either end from looking like part of the room.
    steps = np.arange(len(raw))
    fade = (np.minimum(steps - skipped, len(raw) - steps) / (2 * ROOM_TAPS)).clip(0, 1)
    own, cross = (
        fftconvolve(each * fade, (source * fade)[::-1])[len(raw) - 1 :][:ROOM_TAPS]
        for each in (source, raw)
    )
    own[0] = own[0] * 1.0001 + 1e-9
    echo: Samples = fftconvolve(source, solve_toeplitz(own, cross))[: len(raw)]
    return echo
