"""Whether the words so far sound like a finished thought."""

import re
from pathlib import Path

from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import plain
from robot_dialogue.models.encoder import Classifier, sigmoid

OUTPUTS = ("finished",)
LAST_WORDS = 14
SURELY, HARDLY = 0.85, 0.3  # Chances that the turn is over: for the least wait, and the most.
QUESTION_DOUBT = 0.3  # Questions often end on a word that could lead on: "What is it for?"
# Whisper hears the voice's melody, and writes it as punctuation. Vosk writes none.
_TRAILS_OFF = re.compile(r"(?:\.\.\.|[,;:-]|\N{EM DASH})$")
_BRIEF_ANSWER = re.compile(r"(?:no|nope|yes|yeah|yep|ok|okay|thanks|hello|hi|bye|stop)\W*", re.I)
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

    def __call__(self, text: str) -> float:
        """The doubt, from 0 to 1, that the turn is over."""
        text = plain(text)
        if _TRAILS_OFF.search(text) or _HESITATES.search(text):
            return 1
        if _BRIEF_ANSWER.fullmatch(text):  # Most that start so go on, but without a pause.
            return 0
        doubt = min(1, max(0, (SURELY - self.chance(text)) / (SURELY - HARDLY)))
        return doubt * (QUESTION_DOUBT if text.endswith("?") else 1)
