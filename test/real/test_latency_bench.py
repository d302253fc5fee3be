import json
from functools import partial

import numpy as np
import pytest
from helpers import command

from robot_dialogue.audio.memory import Piece
from robot_dialogue.bench.latency import session
from robot_dialogue.bench.latency.sound import first_sound_s, longest_silences_ms


def test_gaps_are_read_off_the_audio():
    tone, pause = np.ones(1000, np.float32), np.zeros(300, np.float32)
    pieces = [
        Piece(2, 1000, np.concatenate([pause, tone, pause])),
        Piece(2.1, 1000, tone),
        Piece(5.5, 1000, tone),
    ]
    assert first_sound_s(pieces) == 2.3
    assert longest_silences_ms(pieces, 2) == pytest.approx([900, 300], abs=2)


def test_the_audio_agrees_with_the_records_stages(tmp_path):
    assert (
        "Cut off in a pause"
        in command("bench", "latency", "--limit", "2", "--out", tmp_path).stdout
    )
    trials = json.loads((tmp_path / "latency.json").read_text())["trials"]
    assert len(trials) == 2
    for trial in trials:
        stages = trial["listen_ms"] + trial["think_ms"] + trial["speak_ms"]
        assert trial["latency_ms"] == pytest.approx(stages, abs=300)


def test_the_sequential_chain_answers_too(settings):
    rival = partial(session.ours, "sequential", settings)
    figures = session.measure(settings, [rival], None, 1, lambda items, _: items)
    assert figures["against"]["sequential"]["theirs"]["n"] == 1
