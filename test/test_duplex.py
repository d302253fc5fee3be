"""Telling a person from an echo that the canceller has let through whole. Sounds are noise."""

import numpy as np
import pytest

from robot_dialogue.audio.echo import Canceller, Played
from robot_dialogue.audio.streams import FRAME, FRAME_S, NEVER, Frame
from robot_dialogue.core.events import Heard
from robot_dialogue.listen.duplex import Duplex

FRAMES, SPOKE = 240, range(200, 212)


def noise(seed, level, frames=FRAMES):
    return np.random.default_rng(seed).normal(0, level, (frames, FRAME)).astype(np.float32)


def judged(person=0.0, text="Hello.", reported=True):
    """The echo is as loud as a real one, and has slipped so often that it matches nowhere."""
    sounding = (np.arange(FRAMES) % 40 < 25)[:, None]
    played, raw = noise(0, 0.1) * sounding, np.roll(noise(1, 0.03) * sounding, 3, axis=0)
    raw[SPOKE] += noise(2, person, len(SPOKE))
    duplex, missed = Duplex(always_half=False), NEVER
    if not reported:
        played[160:], missed = 0, (160 * FRAME_S, FRAMES * FRAME_S)
    for number, (own, heard) in enumerate(zip(played, raw, strict=True), 1):
        latest = missed if reported or number < 230 else (9, 9)  # It went on, late again.
        duplex.admit(Frame(heard, number * FRAME_S, own, heard, latest), number in SPOKE)
    began, ended = SPOKE.start * FRAME_S, SPOKE.stop * FRAME_S
    return duplex.judge(Heard(text=text, started_at=began, ended_at=ended))


@pytest.mark.parametrize(
    ("case", "echo"),
    [
        ({}, True),
        ({"reported": False}, True),
        ({"person": 0.08}, False),
        ({"text": "Stop!"}, False),
    ],
)
def test_sound_is_a_persons_if_the_playback_could_not_have_made_it(case, echo):
    assert judged(**case).echo == echo


@pytest.mark.parametrize(("frames", "echo"), [(20, True), (75, False)])
def test_speech_that_goes_on_after_the_robot_has_stopped_is_a_persons(frames, echo):
    """It begins with a leak, which matches the playback."""
    played, raw = noise(0, 0.1), noise(1, 0.001)
    played[120:] = 0
    raw += 0.3 * np.roll(played, 2, axis=0)
    duplex, end = Duplex(always_half=False), 100 + frames
    for number, (own, heard) in enumerate(zip(played[:end], raw, strict=False), 1):
        duplex.admit(Frame(heard, number * FRAME_S, own, heard), number > 100)
    heard = Heard(
        text="My sister is at the door.", started_at=100 * FRAME_S, ended_at=end * FRAME_S
    )
    assert duplex.judge(heard).echo == echo


def test_playback_that_is_reported_after_its_echo_is_noted():
    played, block = Played(), noise(0, 0.1, 1)[0]
    Canceller(played)(np.zeros(320, np.float32), 100)
    played.add(100.1, block)
    assert played.missed == NEVER
    played.add(99.5, block)
    assert played.missed == pytest.approx((99.5, 99.5), abs=0.05)
