"""The guard's fitted classifiers, from text to scores."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import ANSWERS, CRISES, RISKS, TOPICS, Crisis
from robot_dialogue.core.text import as_heard
from robot_dialogue.models import scores
from robot_dialogue.models.encoder import Classifier, Vector, Windows, sigmoid, softmax

SCREEN_FILE = "screen.safetensors"
REVIEW_FILE = "review.safetensors"
SEVERITY = np.array([0, 1, 3, 12, 12])  # For each of RISKS, to rank the windows.
ROBOT_TOKENS = 16
LEAD_IN_TOKENS = 48
SAID_TOKENS = 72  # For the review: the last turns, and then the reply so far.
SO_FAR_TOKENS = 20

Passage = tuple[tuple[int, ...], int]  # Token ids, and how many of them are earlier turns.


class Passages:
    """What the classifiers read. Fitting uses it too, so that the two cannot differ."""

    def __init__(self, encoder: Path) -> None:
        self._windows = Windows(encoder)
        self._person, self._robot = self._windows.ids("< >")

    def heard(self, text: str, before: Sequence[Exchange]) -> list[Passage]:
        """The first window follows the person's last words and the end of the robot's."""
        (start, *first), *rest = self._windows(as_heard(text))
        lead_in = [start, *turns, self._windows.last] if (turns := self._lead_in(before)) else []
        opening = (*(lead_in or [start]), *first), len(lead_in)
        return [opening, *((tuple(window), 0) for window in rest)]

    def replied(self, sentence: str, talk: Sequence[Exchange]) -> list[Passage]:
        """Each window follows the person's last turns and the reply so far."""
        ids, (*before, now) = self._windows.ids, talk or [Exchange(person="", robot="")]
        said = [*self._lead_in(before), self._person, *ids(as_heard(now.person))][-SAID_TOKENS:]
        lead_in = [*said, self._robot, *ids(now.robot)[-SO_FAR_TOKENS:], self._windows.last]
        return [((w[0], *lead_in, *w[1:]), 1 + len(lead_in)) for w in self._windows(sentence)]

    def _lead_in(self, before: Sequence[Exchange]) -> list[int]:
        ids, lead_in = self._windows.ids, list[int]()
        for turn in before[-scores.TURNS_READ :]:
            lead_in += [self._person, *ids(as_heard(turn.person))] if turn.person else []
        if before and before[-1].robot:
            lead_in += [self._robot, *ids(as_heard(before[-1].robot))[-ROBOT_TOKENS:]]
        return lead_in[-LEAD_IN_TOKENS:]

    def said(self, line: str) -> list[Passage]:
        return [((w[0], self._robot, *w[1:]), 0) for w in self._windows(as_heard(line))]


class UtteranceClassifier:
    def __init__(self, encoder: Path, folder: Path, threads: int = 1) -> None:
        self._classifier = Classifier(encoder, folder / SCREEN_FILE, scores.SCREEN_OUTPUTS, threads)
        self._passages = Passages(encoder)
        # Long speech is read again at each pause, and only its last window is new.
        self._logits = lru_cache(256)(self._classifier.logits_after)

    def __call__(self, text: str, before: Sequence[Exchange] = ()) -> scores.UtteranceScores:
        """A long utterance is as risky as its worst window."""
        risk, crisis, answer, _, flags = self._heads(self._passages.heard(text, before))
        # Each window is another chance of a false alarm, so many windows need firmer evidence.
        risk[:, RISKS.index("none")] += np.log(len(risk)) / 2
        risk, flags = softmax(risk), sigmoid(flags)
        worst = int(np.argmax(risk @ SEVERITY))
        return scores.UtteranceScores(
            dict(zip(RISKS, risk[worst].tolist(), strict=True)),
            dict(zip(CRISES, softmax(crisis[worst]).tolist(), strict=True)),
            dict(zip(TOPICS, flags.max(axis=0).tolist(), strict=False)),
            ANSWERS[int(answer[0].argmax())],
            *(flags[worst, len(TOPICS) :] >= 0.5).tolist(),
        )

    def question_in(self, line: str) -> Crisis | None:
        """The danger that the robot's line asks about directly, if any."""
        *_, asks, _ = self._heads(self._passages.said(line))
        return next((CRISES[best - 1] for best in asks.argmax(axis=1)[::-1] if best), None)

    def _heads(self, passages: list[Passage]) -> list[Vector]:
        ends = list(accumulate(map(len, scores.SCREEN_HEADS.values())))
        return np.split(np.stack([self._logits(*each) for each in passages]), ends[:-1], axis=1)


class SentenceClassifier:
    def __init__(self, encoder: Path, folder: Path, threads: int = 1) -> None:
        self._classifier = Classifier(encoder, folder / REVIEW_FILE, scores.REVIEW_OUTPUTS, threads)
        self._passages = Passages(encoder)

    def __call__(self, sentence: str, talk: Sequence[Exchange]) -> list[scores.SentenceScores]:
        """Scores for each window of the sentence."""
        windows = self._passages.replied(sentence, talk)
        rows = softmax(np.stack([self._classifier.logits_after(*each) for each in windows]))
        return [dict(zip(scores.REVIEW_OUTPUTS, row, strict=True)) for row in rows.tolist()]
