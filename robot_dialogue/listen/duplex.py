"""Whether to listen while the robot speaks. If its echo gets through, that stops for a while."""

import logging
import math
from collections import deque
from dataclasses import replace
from itertools import islice

import numpy as np

from robot_dialogue.audio.echo import RINGS_FOR_S, SOUGHT
from robot_dialogue.audio.own_sound import EchoCeiling, Excess, is_the_playback
from robot_dialogue.audio.streams import FRAME_S, LISTEN_RATE, NEVER, Frame
from robot_dialogue.core.events import Heard
from robot_dialogue.core.text import as_heard

ECHO_TAIL_S = 0.3
LONGEST_DELAY_S = SOUGHT[1] / LISTEN_RATE
LONGEST_ECHO_S = 6  # The robot stops for any speech, so what lasts longer is a person's.
KEPT_S = 12  # That, the longest wait for more, and the playback before it.
AUDIBLE = 0.01
# Shares of a frame that echo cannot explain: for it to hold a person, and little else.
SOMEONE, MOSTLY_SOMEONE = 0.3, 0.5
FRAMES_OF_A_PERSON = 3
WORD_S = 0.2  # Its quiet parts are passed along with its loud ones.
HALTING = frozenset({"stop", "wait"})  # These count even if they are quieter than the echo.
MOST_LEAK_S, LEAKS_WITHIN_S = 0.35, 120  # A lone blip only makes the robot hesitate.
COLD_S = 1.2  # The canceller has learnt nothing yet, so the very first sound would leak.
SETTLES_IN_S = 3  # From the first sound, for the canceller to find the delay.
HALF_DUPLEX_S = (60, 900)  # At first, and at most. It doubles if the leak is soon back.


class Duplex:
    def __init__(self, always_half: bool) -> None:
        self._always_half = always_half
        self._ceiling = EchoCeiling()
        # Each frame, and whether it may hold a person.
        self._recent: deque[tuple[Frame, bool]] = deque(maxlen=round(KEPT_S / FRAME_S))
        self._deaf_between = NEVER
        self._half_until = self._sounded_at = self._words_at = -math.inf
        self._half_s, self._settled_at = 0.0, math.inf
        self._leaks: set[float] = set()  # When each began.

    def note_speaking(self, speaking: bool, now: float) -> None:
        since, until = self._deaf_between
        if speaking and until != math.inf:
            self._deaf_between = (now, math.inf)
        elif not speaking and until == math.inf:
            self._deaf_between = (since, now + ECHO_TAIL_S)

    def admit(self, frame: Frame, person_has_the_floor: bool) -> Frame:
        """The frame as the recogniser is to hear it, which may be silence."""
        now, (since, until) = frame.ended_at, self._deaf_between
        excess, admitted = None, frame
        if frame.played is not None and frame.raw is not None:
            if np.abs(frame.played).max() > AUDIBLE:
                self._sounded_at = now
                self._settled_at = min(self._settled_at, now + SETTLES_IN_S)
            self._sounded_at = max(self._sounded_at, frame.missed[1])
            excess = self._ceiling.excess(frame.raw, frame.played, learn=not person_has_the_floor)
            trusted = now > max((self._settled_at, *(at + LEAKS_WITHIN_S for at in self._leaks)))
            if trusted and excess and self._holds_a_person(excess, now):
                # Cancelling would garble their words.
                wordless = excess.hummed or excess.share <= SOMEONE
                admitted = replace(frame, samples=frame.raw, wordless=wordless)
        cold = 0 <= now - (self._settled_at - SETTLES_IN_S) < COLD_S
        fallen_back = now < min(self._half_until, self._sounded_at + 2 * ECHO_TAIL_S)
        deaf = cold or fallen_back or (self._always_half and since <= now <= until)
        if deaf and not person_has_the_floor:
            admitted = frame = replace(frame, samples=np.zeros_like(frame.samples))
        self._recent.append((frame, excess is None or excess.share > SOMEONE))
        return admitted

    def _holds_a_person(self, excess: Excess, now: float) -> bool:
        if excess.share > MOSTLY_SOMEONE and not excess.hummed:
            self._words_at = now
        return now < self._words_at + WORD_S or (excess.hummed and excess.share > SOMEONE)

    def judge(self, heard: Heard) -> Heard:
        """Marks an utterance that is the robot's own sound."""
        if not self._is_echo(heard):
            return heard
        if not heard.hummed:  # A hum stops nothing, and a quiet one is often a person's.
            self._note_leak(heard.started_at or 0, heard.ended_at)
        return heard.model_copy(update={"echo": True})

    def _note_leak(self, began: float, now: float) -> None:
        self._leaks = {began, *(at for at in self._leaks if at > now - LEAKS_WITHIN_S)}
        if (len(self._leaks) > 1 or now - began > MOST_LEAK_S) and now > self._half_until:
            least, most = HALF_DUPLEX_S
            self._half_s = min(most, 2 * self._half_s) if now < self._half_until + least else least
            self._half_until = now + self._half_s
            logging.getLogger("robot_dialogue").warning(
                "The robot heard its own voice, so for %.0f s it will not listen while it speaks.",
                self._half_s,
            )

    def _is_echo(self, heard: Heard) -> bool:
        began = heard.started_at or 0
        # Speech that outlasts the playback's echo is a person's, whatever it began with.
        out_of_reach = self._sounded_at + LONGEST_DELAY_S < max(began, heard.ended_at - RINGS_FOR_S)
        if heard.ended_at - began > LONGEST_ECHO_S or out_of_reach:
            return False
        frames = [frame for frame, _ in self._recent]
        first, end = (
            sum(f.ended_at <= at + FRAME_S / 2 for f in frames) for at in (began, heard.ended_at)
        )
        missed = {frame.missed for frame in frames}
        unexplained = sum(
            someone and not any(a <= frame.ended_at <= b + 2 * ECHO_TAIL_S for a, b in missed)
            for frame, someone in islice(self._recent, first, end)
        )
        halts = not HALTING.isdisjoint(as_heard(heard.text).split())
        unsettled = began < min(self._settled_at, self._sounded_at)
        blip = unsettled and heard.ended_at - began < LONGEST_DELAY_S
        masked = (blip or unexplained < FRAMES_OF_A_PERSON) and not halts
        return first < end and (masked or is_the_playback(frames, first, end))
