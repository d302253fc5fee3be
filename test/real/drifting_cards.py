"""A simulated speaker and microphone whose clocks drift apart, in a room with reverberation."""

import numpy as np
import soxr
from scipy.signal import fftconvolve

from robot_dialogue.audio.clocks import PlayClock, RecordClock
from robot_dialogue.audio.echo import Canceller, Played
from robot_dialogue.audio.streams import FRAME, Frame
from robot_dialogue.core.events import Heard
from robot_dialogue.listen.duplex import Duplex
from robot_dialogue.listen.recogniser import Transcript
from robot_dialogue.listen.silero import Silero
from robot_dialogue.listen.utterances import UtteranceFinder

RATE, BLOCK, BUFFER_S = 16000, 320, 0.06


class HearsWords:
    def accept(self, samples):
        return ""

    def guess(self):
        return ""

    def so_far(self):
        return Transcript("words")

    def finish(self):
        pass


class DriftingCards:
    """The product's clocks, canceller and listener, with every block handed over a little late."""

    def __init__(self, settings, speaker_ppm, microphone_ppm, delay_s=0.03, cancels=True):
        self.rng, self.cancels, self.delay_s = np.random.default_rng(0), cancels, delay_s
        self.speaker_rate = RATE * (1 + speaker_ppm / 1e6)
        self.microphone_rate = RATE * (1 + microphone_ppm / 1e6)
        self.room = self.rng.normal(0, 0.005, 4000) * np.exp(-np.arange(4000) / 700)
        self.room[0] = 0.25
        self.play_clock, self.record_clock, self.played = (
            PlayClock(BUFFER_S),
            RecordClock(),
            Played(),
        )
        self.cancel, self.duplex = Canceller(self.played), Duplex(always_half=False)
        self.finder = UtteranceFinder(Silero(), HearsWords(), lambda _: 0, settings.listen)
        self.written = self.recorded = 0
        self.heard = []

    @property
    def now(self):
        return 100 + self.recorded / self.microphone_rate

    def _late(self, at):
        return at + self.rng.exponential(0.002)

    def _write(self, block):
        due = 100 + max(0, self.written / self.speaker_rate - BUFFER_S)
        at = self.play_clock.plays_at(BLOCK / RATE, self._late(due), silent=block is None)
        if block is not None:
            self.played.add(at, block, self.play_clock.corrected_s)
        self.written += BLOCK

    def _record(self, samples):
        self.recorded += BLOCK
        ended_at = self.record_clock.ended_at(BLOCK / RATE, self._late(self.now))
        cleaned, own = self.cancel(samples, ended_at)
        return cleaned if self.cancels else samples, own, samples

    def wait(self, seconds):
        end, quiet = self.now + seconds, np.zeros(BLOCK, np.float32)
        while self.now < end:
            self._record(quiet)
        while 100 + self.written / self.speaker_rate < end + BUFFER_S:
            self._write(None)

    def reply(self, voice, person=None):
        """Plays it whole. A `person` begins a second into it. Returns what was heard."""
        voice = np.pad(voice, (0, -len(voice) % BLOCK))
        size = (len(voice) // 2560 + 14) * 2560
        sounds_at = 100 + self.written / self.speaker_rate + self.delay_s
        echo = fftconvolve(soxr.resample(voice, self.speaker_rate, self.microphone_rate), self.room)
        sound = np.pad(echo, (round((sounds_at - self.now) * RATE), size))[:size]
        sound += self.rng.normal(0, 0.001, size)
        if person is not None:
            sound += np.pad(person, (RATE, size))[:size]
        for block in voice.reshape(-1, BLOCK):
            self._write(block)
        began, blocks = self.now, sound.astype(np.float32).reshape(-1, BLOCK)
        tracks = (
            np.reshape(side, (-1, FRAME)) for side in zip(*map(self._record, blocks), strict=True)
        )
        heard = []
        for number, (samples, *others) in enumerate(zip(*tracks, strict=True), 1):
            frame = Frame(samples, began + number * FRAME / RATE, *others)
            event = self.finder.feed(self.duplex.admit(frame, self.finder.has_the_floor))
            heard += [self.duplex.judge(event)] if isinstance(event, Heard) else []
        self.heard += heard
        return heard
