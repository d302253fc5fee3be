"""Whether a stretch of sound that got past the canceller was only the robot's own."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import solve_toeplitz
from scipy.signal import fftconvolve

from robot_dialogue.audio.echo import SOUGHT_S, best_match
from robot_dialogue.audio.streams import FRAME, LISTEN_RATE, Frame, Samples

SAME_SOUND = 0.3  # Of best_match. A person who talks over the robot gives under half of this.
CONTEXT_FRAMES, PIECE_FRAMES, MOST_PIECED_FRAMES = 22, 6, 50
ROOM_TAPS, PIECE_TAPS, EARLY_TAPS = 2048, 192, 32
# What a linear model of the room leaves, of the echo's energy and of the noise's.
ECHO_LEFT, NOISE_LEFT = 0.1, 4
QUIETEST = FRAME * 0.001**2
FRAMES_OF_A_PERSON = 3


def is_own_sound(frames: Sequence[Frame], first: int, end: int) -> bool:
    """Of `frames[first:end]`: it is plainly the playback, or that explains all that was heard."""
    raw = np.concatenate([each.raw for each in frames if each.raw is not None])
    played = np.concatenate([each.played for each in frames if each.played is not None])
    passed = np.concatenate([each.samples for each in frames[first:end]])
    if best_match(passed, _around(played, first * FRAME, len(passed)))[1] >= SAME_SOUND:
        return True
    noise = NOISE_LEFT * max(float(np.percentile(_energy(raw), 10)), QUIETEST)
    explained = np.zeros(len(frames), bool)
    # A sound card that stumbles moves the echo, so short pieces are also matched one by one.
    starts = range(max(0, first - 4), end, 2) if end - first <= MOST_PIECED_FRAMES else ()
    fits = [(max(0, first - CONTEXT_FRAMES), len(frames), ROOM_TAPS)]
    for low, high, taps in (*fits, *((at, at + PIECE_FRAMES, PIECE_TAPS) for at in starts)):
        heard = raw[low * FRAME : high * FRAME]
        echo = _echo_in(heard, _around(played, low * FRAME, len(heard)), taps)
        explained[low:high] |= _energy(heard - echo) <= ECHO_LEFT * _energy(echo) + noise
    return bool((~explained[first:end]).sum() < FRAMES_OF_A_PERSON)


def _energy(samples: Samples) -> NDArray[np.float32]:
    energy: NDArray[np.float32] = np.square(samples).reshape(-1, FRAME).sum(axis=1)
    return energy


def _around(played: Samples, start: int, size: int) -> Samples:
    """The playback that could have been the source of those samples."""
    soonest, latest = (round(seconds * LISTEN_RATE) for seconds in SOUGHT_S)
    return np.pad(played, (latest, -soonest))[start : start + size + latest - soonest]


def _echo_in(heard: Samples, played: Samples, taps: int) -> Samples:
    """The playback, through the filter that makes it most like `heard`."""
    start = round(best_match(heard, played)[0]) + EARLY_TAPS
    source = np.pad(played, taps)[start : start + taps + len(heard)].astype(np.float64)
    # Fading keeps the cuts at either end from looking like part of the room.
    steps = np.arange(len(heard))
    fade = (np.minimum(steps, len(heard) - steps) / (2 * taps)).clip(0, 1)
    own, cross = (
        fftconvolve(each * fade, (source[taps:] * fade)[::-1])[len(heard) - 1 :][:taps]
        for each in (source[taps:], heard)
    )
    own[0] = own[0] * 1.0001 + 1e-9
    echo: Samples = fftconvolve(source, solve_toeplitz(own, cross))[taps : taps + len(heard)]
    return echo
