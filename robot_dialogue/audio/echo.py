"""Takes the robot's own voice out of what the microphone hears, with WebRTC's AEC3.

AEC3 leaks if the echo's delay is long, or moves during a reply, as it does between two sound
cards. So the delay is measured in the sound itself, and the playback is stretched to hold it still.
"""

import math
from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller
from scipy.fft import irfft, next_fast_len, rfft

from robot_dialogue.audio.streams import LISTEN_RATE, NEVER, Samples

STEP = LISTEN_RATE // 100  # AEC3 works 10 ms at a time.
BLOCKS_KEPT = 1000
LEAD_S = 0.02  # The playback must come before its echo.
DELAYS_S = (0.005, 0.25)  # What AEC3 copes with unaided.
BEST_DELAY_S = 0.08
EARLY_S = 0.15
SOUGHT = (-3 * LISTEN_RATE // 10, 9 * LISTEN_RATE // 10)  # Delays, in samples.
RINGS_FOR_S = 0.7
JUMP_S = 0.1
STEP_S = 0.004  # AEC3 takes a change of the delay up to this size without a leak.
MEASURED = LISTEN_RATE // 2  # Samples, for each measurement of the delay.
STRETCHED = 800  # Samples, over which the stretch is too small to matter.
DISTINCT, SURE = 0.15, 0.3  # Unrelated sounds of that length match by about 0.06.
MOST_SKEW = 500e-6
LEAST_GAIN = 0.2
_VOICE_HZ = (200, 5000)
_TAPS = np.arange(-16, 17)


def best_match(heard: Samples, played: Samples) -> tuple[float, float]:
    """Where in `played` the shorter `heard` begins, and how well they match, from 0 to 1.

    Only phase is compared (GCC-PHAT), so neither the room's colour nor a vowel's pitch matters.
    """
    size = next_fast_len(len(played), real=True)
    cross = rfft(played, size) * rfft(heard, size).conj()
    low, high = (hz * size // LISTEN_RATE for hz in _VOICE_HZ)
    cross[:low] = cross[high:] = 0
    match = np.abs(irfft(cross / (np.abs(cross) + 1e-12), size)) * size / (2 * (high - low))
    at = 1 + int(match[1 : len(played) - len(heard)].argmax())
    before, peak, after = match[at - 1 : at + 2]
    return at + float((before - after) / (2 * (before - 2 * peak + after) - 1e-12)), float(peak)


class Played:
    """What the loudspeaker has lately been given, on the computer's clock."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[int, Samples]] = deque(maxlen=BLOCKS_KEPT)
        self._end, self.corrected_s = 0, 0.0
        self.cancelled_to = 0.0
        self.missed = NEVER  # The latest stretch that was reported too late to be cancelled.

    def add(self, at: float, samples: Samples, corrected_s: float = 0) -> None:
        self.corrected_s = corrected_s
        first = round((at - LEAD_S) * LISTEN_RATE)
        first = self._end if abs(first - self._end) <= 1 else first  # Or rounding would click.
        self._blocks.append((first, samples))
        self._end = first + len(samples)
        if self._end < self.cancelled_to:
            since, until = self.missed
            self.missed = (since if at < until + RINGS_FOR_S else at, self._end / LISTEN_RATE)

    def during(self, start: float, size: int) -> Samples:
        """`start` may fall between two samples."""
        whole = math.floor(start)
        mixed = self._whole(whole + int(_TAPS[0]), size + len(_TAPS) - 1)
        if not mixed.any():
            return mixed[:size]
        offsets = _TAPS - (start - whole)
        kernel = np.sinc(offsets) * np.sinc(offsets / (1 - _TAPS[0]))
        return np.correlate(mixed, kernel.astype(np.float32))

    def _whole(self, start: int, size: int) -> Samples:
        mixed = np.zeros(size, np.float32)
        for first, samples in reversed(self._blocks.copy()) if start < self._end else ():
            if first + len(samples) <= start:
                break
            low, high = max(first, start), min(first + len(samples), start + size)
            if low < high:
                mixed[low - start : high - start] = samples[low - first : high - first]
        return mixed


class Canceller:
    def __init__(self, played: Played) -> None:
        self._played, self._aec = played, EchoCanceller(LISTEN_RATE)
        self._position = 0.0  # In the playback, of the microphone's latest sample.
        self._held_back = 0.0  # Samples, to bring the delay into AEC3's range.
        self._skew = 0.0  # How much faster the speaker's clock runs than the microphone's.
        self._gain, self._corrected_s = 1.0, 0.0
        self._learnt_delay: float | None = None
        self._ringing_until = 0.0
        self._heard: list[Samples] = []
        self._last_delay: float | None = None

    def __call__(self, samples: Samples, ended_at: float) -> tuple[Samples, Samples]:
        """The sound without the echo, and the playback. `samples` is a whole number of steps."""
        # Even half a millisecond's move can let the echo through, so the samples are counted.
        corrected_s = self._played.corrected_s
        self._position += (
            len(samples) * (1 + self._skew) + (corrected_s - self._corrected_s) * LISTEN_RATE
        )
        self._corrected_s = corrected_s
        if (
            abs(error := ended_at * LISTEN_RATE - self._position - self._held_back)
            > JUMP_S * LISTEN_RATE
        ):
            self._move(error)
        own = self._played.during(self._position - len(samples), len(samples))
        self._played.cancelled_to = self._position
        # A wrong guess at the delay may hold it back until after its echo.
        early = min(max(0, self._held_back), EARLY_S * LISTEN_RATE)
        sooner = self._played.during(self._position - len(samples) + early, len(samples))
        if own.any():
            self._ringing_until = ended_at + RINGS_FOR_S
        if ended_at >= self._ringing_until:
            self._heard, self._last_delay = [], None
            return samples, sooner
        cleaned = self._aec.process(np.ascontiguousarray(samples), own)
        self._heard.append(samples)
        if sum(map(len, self._heard)) >= MEASURED:
            self._follow(np.concatenate(self._heard))
            self._heard = []
        return cleaned, sooner

    def _move(self, samples: float) -> None:
        self._position += samples
        self._heard, self._last_delay, self._learnt_delay = [], None, None
        # One that has learnt the old delay leaks for longer than one that knows nothing.
        self._aec = EchoCanceller(LISTEN_RATE)

    def _follow(self, heard: Samples) -> None:
        soonest, latest = SOUGHT
        starts = range(-len(heard) - latest, -soonest, STRETCHED)
        played = [
            self._played.during(self._position + at * (1 + self._skew), STRETCHED) for at in starts
        ]
        at, match = best_match(heard, np.concatenate(played))
        last, self._last_delay = self._last_delay, None
        if match < DISTINCT:
            return
        delay, learnt = latest - at, self._learnt_delay
        if learnt and match >= SURE and abs(delay - learnt) > STEP_S * LISTEN_RATE:
            # A card has dropped or added some sound. Undoing that keeps what AEC3 has learnt.
            self._position -= delay - learnt
            self._held_back += delay - learnt
            return
        self._last_delay = delay
        if last is None or abs(moved := (delay - last) / len(heard)) > 2 * MOST_SKEW:
            return  # Only two measurements that agree are believed.
        self._skew = min(MOST_SKEW, max(-MOST_SKEW, self._skew - self._gain * moved))
        self._gain = max(LEAST_GAIN, 0.8 * self._gain)
        self._learnt_delay = delay
        if not DELAYS_S[0] <= delay / LISTEN_RATE <= DELAYS_S[1]:
            excess = delay - BEST_DELAY_S * LISTEN_RATE
            self._held_back += excess
            self._move(-excess)
