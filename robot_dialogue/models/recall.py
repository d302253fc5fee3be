"""Judges whether something that a person once said answers their question."""

from pathlib import Path

from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import as_heard
from robot_dialogue.models.encoder import Classifier, Windows, softmax

OUTPUTS = ("other", "answers")
QUESTION_TOKENS, TOLD_TOKENS = 32, 72


def weights_path() -> Path:
    return shipped("config", "requests", "recall.safetensors")


def paired(windows: Windows, question: str, told: str) -> tuple[list[int], int]:
    """The tokens, and how many of them are the question's, which comes first."""
    asked = [windows.first, *windows.ids(as_heard(question))[-QUESTION_TOKENS:], windows.last]
    return [*asked, *windows.ids(as_heard(told))[-TOLD_TOKENS:], windows.last], len(asked)


class AnswerReader:
    def __init__(self, encoder: Path) -> None:
        self._classifier = Classifier(encoder, weights_path(), OUTPUTS)
        self._windows = Windows(encoder)

    def __call__(self, question: str, told: str) -> float:
        logits = self._classifier.logits_after(*paired(self._windows, question, told))
        return float(softmax(logits)[1])
