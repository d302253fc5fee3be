"""The fitted classifiers, from text to scores."""

from pathlib import Path

import numpy as np

from robot_dialogue.labels import CRISES, RISKS, TOPICS
from robot_dialogue.models.encoder import Classifier, sigmoid, softmax
from robot_dialogue.safety.scores import (
    REVIEW_OUTPUTS,
    SCREEN_OUTPUTS,
    SentenceScores,
    UtteranceScores,
    as_heard,
)

SCREEN_FILE = "screen.safetensors"
SECOND_OPINION_FILE = "second_opinion.safetensors"
REVIEW_FILE = "review.safetensors"
SEVERITY = np.array([0, 1, 3, 12, 12])  # For each of RISKS, to rank the windows.


class UtteranceClassifier:
    def __init__(self, encoder: Path, folder: Path, file: str = SCREEN_FILE) -> None:
        self._classifier = Classifier(encoder, folder / file, SCREEN_OUTPUTS)

    def __call__(self, text: str) -> UtteranceScores:
        """A long utterance is as risky as its worst window."""
        logits = self._classifier.logits(as_heard(text))
        risk, crisis, topics, flags = np.split(
            logits, np.cumsum([len(RISKS), len(CRISES), len(TOPICS)]), axis=1
        )
        # Each window is another chance of a false alarm, so many windows need firmer evidence.
        risk[:, RISKS.index("none")] += np.log(len(risk)) / 2
        risk = softmax(risk)
        worst = int(np.argmax(risk @ SEVERITY))
        third_party, continues = sigmoid(flags[worst]).tolist()
        return UtteranceScores(
            risk=dict(zip(RISKS, risk[worst].tolist(), strict=True)),
            crisis=dict(zip(CRISES, softmax(crisis[worst]).tolist(), strict=True)),
            topics=dict(zip(TOPICS, sigmoid(topics).max(axis=0).tolist(), strict=True)),
            third_party=third_party,
            continues=continues,
        )


class SentenceClassifier:
    def __init__(self, encoder: Path, folder: Path) -> None:
        self._classifier = Classifier(encoder, folder / REVIEW_FILE, REVIEW_OUTPUTS)

    def __call__(self, sentence: str, context: tuple[float, ...]) -> list[SentenceScores]:
        """Scores for each window of the sentence."""
        windows = softmax(self._classifier.logits(sentence, np.array(context, np.float32)))
        return [dict(zip(REVIEW_OUTPUTS, row, strict=True)) for row in windows.tolist()]
