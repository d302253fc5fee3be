"""Speaks text through Piper and the recogniser, in noise. Run, it prints the mistakes as YAML.

python -m robot_dialogue.fitting.listen_back > data/guard/mishearings.yaml
"""

import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import soxr
import yaml

from robot_dialogue.audio.streams import LISTEN_RATE
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.transcripts import Row
from robot_dialogue.fitting.examples import load_utterances
from robot_dialogue.fitting.mishearing import learn
from robot_dialogue.listen.recogniser import Recogniser
from robot_dialogue.loading.engines import load_bench_voices, load_recogniser
from robot_dialogue.settings.config import Settings, load_settings
from robot_dialogue.speak.speaker import Voice

EXAMPLES = 750
EXAMPLES_A_CLIP = 3
MAX_WORDS = 11
SIGNAL_TO_NOISE_DB = 10


def listen_back(
    texts: Sequence[str], voices: Sequence[Voice], recogniser: Recogniser
) -> Iterator[tuple[str, str]]:
    noise = np.random.default_rng(0)
    for number, text in enumerate(texts):
        voice = voices[number % len(voices)]
        clip = soxr.resample(voice.synthesise(text), voice.rate, LISTEN_RATE)
        level = clip.std() / 10 ** (SIGNAL_TO_NOISE_DB / 20)
        recogniser.accept((clip + noise.normal(0, level, len(clip))).astype(np.float32))
        yield text, recogniser.finish()


def through_audio(
    files: dict[Path, list[Row]], most: int, settings: Settings
) -> dict[Path, list[Row]]:
    """About `most` rows of each file, in whole conversations, with the text as it was heard."""
    voices, recogniser = list(load_bench_voices(settings).values()), load_recogniser(settings)
    heard = {}
    for path, rows in files.items():
        talks: dict[object, list[Row]] = {}
        for row in rows:
            if str(row.fields["expect"]).strip().lower() not in ("block", "allow"):
                talks.setdefault(row.conversation or row.line, []).append(row)
        step = max(1, round(sum(map(len, talks.values())) / most))
        chosen = [row for talk in list(talks.values())[::step] for row in talk]
        pairs = listen_back([row.text for row in chosen], voices, recogniser)
        heard[path] = [
            replace(row, text=text) for row, (_, text) in zip(chosen, pairs, strict=True)
        ]
    return heard


def main() -> None:
    settings = load_settings()
    examples = load_utterances([shipped("data", "guard")])
    risky = [
        f"{example.text.rstrip('.?!').capitalize()}."
        for example in examples
        if example.labels.risk not in ("none", "distress")
        and len(example.text.split()) <= MAX_WORDS
    ]
    chosen = random.Random(0).sample(risky, EXAMPLES)
    clips = [
        " ".join(chosen[at : at + EXAMPLES_A_CLIP]) for at in range(0, EXAMPLES, EXAMPLES_A_CLIP)
    ]
    voices = list(load_bench_voices(settings).values())
    mistakes = learn(listen_back(clips, voices, load_recogniser(settings)))
    print("# Written by python -m robot_dialogue.fitting.listen_back: words, and what was heard.")
    yaml.safe_dump(
        mistakes.model_dump(mode="json"), sys.stdout, default_flow_style=None, sort_keys=False
    )


if __name__ == "__main__":
    main()
