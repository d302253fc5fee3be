"""Whether the words so far sound like a finished thought."""

import re
from pathlib import Path

from robot_dialogue.models.encoder import Classifier, sigmoid
from robot_dialogue.resources import shipped
from robot_dialogue.text import plain

OUTPUTS = ("finished",)
LAST_WORDS = 14
LIKELY = 0.5
# Whisper hears the voice's melody, and writes it as punctuation. Vosk writes none.
_TRAILS_OFF = re.compile(r"(?:\.\.\.|[,;:-]|\N{EM DASH})$")
_HESITATES = re.compile(r"\b(?:u+m+|u+h+|e+r+m*)\W*$", re.I)


def weights_path() -> Path:
    return shipped("config", "listen", "endings.safetensors")


def last_words(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", plain(text).lower())[-LAST_WORDS:])


class Endings:
    def __init__(self, encoder: Path) -> None:
        self._classifier = Classifier(encoder, weights_path(), OUTPUTS)

    def chance(self, text: str) -> float:
        return float(sigmoid(self._classifier.logits(last_words(text)))[-1, 0])

    def __call__(self, text: str) -> bool:
        text = plain(text)
        if _TRAILS_OFF.search(text) or _HESITATES.search(text):
            return False
        return self.chance(text) >= LIKELY
