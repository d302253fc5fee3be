"""Recognises a request by its meaning: a built-in one by a classifier, and a lab's by likeness."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np

from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import as_heard
from robot_dialogue.models.encoder import Classifier, Vector, softmax
from robot_dialogue.settings.requests import BEYOND_IT, KINDS, Requests

OUTPUTS = ("none", *KINDS)
LAST_WORDS = 40
SURELY = 0.9
# How like one of a lab's examples the words must be: if they ask for something, and otherwise.
ALIKE, NEARLY_THE_SAME = 0.6, 0.8
# All requests share these words, which would make any two seem alike.
_FRAME = re.compile(
    r"\b(?:can|could|will|would|you|please|for|me|us|i|i'd|like|want|to|do|a|an|the|some|just)\b"
)


def weights_path() -> Path:
    return shipped("config", "requests", "requests.safetensors")


def last_words(text: str) -> str:
    return " ".join(as_heard(text).split()[-LAST_WORDS:])


def _task(text: str) -> str:
    return " ".join(_FRAME.sub("", last_words(text)).split()) or last_words(text)


class RequestReader:
    def __init__(self, encoder: Path, embed: Callable[[str], Vector], file: Requests) -> None:
        self._classifier, self._embed = Classifier(encoder, weights_path(), OUTPUTS), embed
        own = [(name, text) for name, each in file.requests.items() for text in each.examples]
        self._names = [name for name, _ in own]
        self._examples = np.array([embed(_task(text)) for _, text in own])

    def __call__(self, text: str) -> str | None:
        chances = softmax(self._classifier.logits(last_words(text)))[-1]
        kind = KINDS[int(chances[1:].argmax())] if 1 - chances[0] >= SURELY else None
        if not self._names or kind in ("someone", "stop"):
            return kind
        likeness = self._examples @ self._embed(_task(text))
        needed = ALIKE if kind in BEYOND_IT else NEARLY_THE_SAME
        return self._names[int(likeness.argmax())] if likeness.max() >= needed else kind
