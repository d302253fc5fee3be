"""Whether the words so far sound like a finished thought."""

import re
from pathlib import Path

from robot_dialogue.models.encoder import Classifier, sigmoid
from robot_dialogue.resources import shipped
from robot_dialogue.settings.config import Ending
from robot_dialogue.text import plain

OUTPUTS = ("finished",)
LAST_WORDS = 14
SURELY, PERHAPS = 0.85, 0.4
PERHAPS_A_QUESTION = 0.06  # Questions often end on a word that could lead on: "What is it for?"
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

    def __call__(self, text: str) -> Ending:
        text = plain(text)
        if _TRAILS_OFF.search(text) or _HESITATES.search(text):
            return "trailing"
        if _BRIEF_ANSWER.fullmatch(
            text
        ):  # Most sentences that start so go on, but without a pause.
            return "finished"
        chance, least = self.chance(text), PERHAPS_A_QUESTION if text.endswith("?") else PERHAPS
        return "finished" if chance >= SURELY else "unsure" if chance >= least else "trailing"
