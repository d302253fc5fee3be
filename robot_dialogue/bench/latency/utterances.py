"""The speech that the latency bench plays."""

import logging
import random
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np

from robot_dialogue.audio.files import clip_length_s, read_clip
from robot_dialogue.audio.streams import LISTEN_RATE, Samples
from robot_dialogue.bench.running.person import Person
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document, Text
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.documents import load

DEBIAN_RECORDINGS = Path("/usr/share/pocketsphinx/test/data/librivox")
LONGEST_RECORDING_S = 60
LEAD_S = 0.3
STEP = LISTEN_RATE // 100
SPEECH_WITHIN_DB = 30  # Of the loudest 10 ms.
PAUSES_S = (0.5, 2.0)


class _Lines(Document):
    whole: tuple[Text, ...]
    paused: tuple[Text, ...]


@dataclass(frozen=True)
class Utterance:
    text: str  # For a recording, its file's name.
    samples: Samples
    recorded: bool = False

    @property
    def ends_s(self) -> float:
        return speech_ends(self.samples) / LISTEN_RATE


def speech_ends(samples: Samples) -> int:
    steps = samples[: len(samples) // STEP * STEP].reshape(-1, STEP)
    power = np.square(steps - samples.mean()).mean(axis=1)
    return (
        int(np.flatnonzero(power >= power.max() / 10 ** (SPEECH_WITHIN_DB / 10))[-1]) + 1
    ) * STEP


def _led_in(samples: Samples) -> Samples:
    return np.pad(samples, (int(LEAD_S * LISTEN_RATE), 0))


def _lines() -> _Lines:
    return load(_Lines, shipped("config", "latency.yaml"))


def recordings_in(folder: Path | None) -> list[Utterance]:
    found = sorted((folder or DEBIAN_RECORDINGS).glob("*"))
    paths = [path for path in found if path.suffix.lower() in (".wav", ".flac", ".ogg")]
    if folder and not paths:
        raise UserError(f"{folder} has no WAV, FLAC or OGG file. Check --recordings.")
    if not paths:
        logging.getLogger("robot_dialogue").warning(
            "Only synthetic voices are timed. Install pocketsphinx-testdata, or give --recordings."
        )
    if long := [path for path in paths if clip_length_s(path) > LONGEST_RECORDING_S]:
        raise UserError(f"{long[0]} lasts over {LONGEST_RECORDING_S} s. Give one utterance a file.")
    return [Utterance(path.name, _led_in(read_clip(path)), recorded=True) for path in paths]


def whole(person: Person, recordings: list[Utterance], limit: int | None) -> list[Utterance]:
    lines = zip(_lines().whole[:limit], cycle(person.voices), strict=False)
    spoken = [Utterance(text, _led_in(person.speak(voice, text))) for text, voice in lines]
    return [*spoken, *recordings][:limit]


def broken_off(person: Person, limit: int | None, seed: int) -> list[tuple[Utterance, float]]:
    """The words before each pause, with the voice left hanging, and how long the pause lasts."""
    lines, rng = list(_lines().paused), random.Random(seed)
    rng.shuffle(lines)
    starts = (line.partition("|")[0].strip().rstrip(",") for line in lines[:limit])
    return [
        (Utterance(text, _led_in(person.speak(voice, f"{text},"))), rng.uniform(*PAUSES_S))
        for text, voice in zip(starts, cycle(person.voices), strict=False)
    ]
