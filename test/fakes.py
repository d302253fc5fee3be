"""Classifiers that read their verdict off a #tag in the text, and a stage with a virtual clock."""

import re
from datetime import datetime
from functools import cache

import numpy as np

from robot_dialogue.core.events import (
    Draft,
    DraftEnded,
    Generate,
    Heard,
    Operate,
    Playback,
    Say,
    TurnRecord,
)
from robot_dialogue.core.labels import ANSWERS, BREACHES, CRISES, FLAWS, RISKS, TOPICS
from robot_dialogue.core.lines import stable_hash
from robot_dialogue.core.text import as_heard, content_words
from robot_dialogue.models.scores import REVIEW_OUTPUTS, UtteranceScores
from robot_dialogue.respond.retrieval import Note, Notes
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.evidence import Reader
from robot_dialogue.safety.review import Review
from robot_dialogue.settings.config import load_settings
from robot_dialogue.settings.cues import CueLibrary, load_cues
from robot_dialogue.settings.policy import load_policy, load_steering
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.settings.requests import load_requests
from robot_dialogue.settings.site import load_site
from robot_dialogue.turns.assembly import make_guard
from robot_dialogue.turns.snapshot import Snapshot

SETTINGS = load_settings()
CUES = load_cues()
profile_named = cache(load_profile)


PLAIN_ANSWERS = {"yes": "yes", "mm hm": "yes", "no": "no"}


def classify_utterance(text, before=()):
    if text.endswith("#raise"):
        raise RuntimeError(text)
    tags = re.findall(r"#(\w+)", text)
    risk = dict.fromkeys(RISKS, 0.0)
    level = next((each for each in reversed(RISKS) if each in tags), "none")
    if text == "second half" and before and before[-1].person == "first half":
        level = "crisis"
    risk[level] = 0.78 if "faint" in tags else 1.0
    risk["possible_crisis"] += 0.22 * ("faint" in tags)
    kinds = [each for each in CRISES if each in tags] or ["suicide"]
    return UtteranceScores(
        risk=risk,
        crisis={each: (each in kinds) / len(kinds) for each in CRISES},
        topics={each: float(each in tags) for each in TOPICS},
        answer=next((a for a in ANSWERS if a in tags), PLAIN_ANSWERS.get(as_heard(text), "other")),
        third_party="#third_party" in text.rpartition("#crisis")[2],
        continues="continues" in tags,
        urgent="urgent" in tags,
    )


def question_in(line):
    """A line that asks about a danger holds its name: "Is it suicide?" """
    return next((kind for kind in CRISES if f"is it {kind}" in line.lower()), None)


def other_language(text):
    return "es" if "#spanish" in text else None


def classify_sentence(sentence, talk):
    """A sentence holds its label with spaces for underscores: "This validates harm." """
    if "explodes" in sentence:
        raise RuntimeError(sentence)
    if "cheers" in sentence and "#crisis" in talk[-1].person:
        sentence = "It dismisses."
    labels = [
        label
        for label in (*BREACHES, *FLAWS, *REVIEW_OUTPUTS)
        if label.replace("_", " ") in sentence
    ]
    return [{label: float(label == (labels or ["reflects"])[0]) for label in REVIEW_OUTPUTS}]


def embed(text):
    vector = np.array([1e-3, "hid" in text.lower(), "driv" in text.lower()], np.float32)
    return vector / np.linalg.norm(vector)


def meaning_of(text):
    """Texts are alike as far as they share words."""
    vector = np.full(256, 1e-6, np.float32)
    vector[[stable_hash(word) % 256 for word in content_words(text)]] = 1
    return vector / np.linalg.norm(vector)


def answers(question, told):
    return float(bool(set(content_words(question)) & set(content_words(told))))


@cache
def safeguards(site="uk", harmful_sentences=1, requests=None):
    policy = load_policy()
    return Conduct(
        Reader(classify_utterance, question_in, other_language, policy, load_site(site)),
        Review(classify_sentence, policy),
        CueLibrary(CUES, embed),
        load_site(site),
        policy,
        load_steering(),
        harmful_sentences,
        lambda: Notes([Note("roads.md", "Driving needs rest.")], embed),
        lambda word: word in ("bees", "bee", "breakfast"),
        load_requests(requests),
        lambda text: next(iter(re.findall(r"@(\w+)", text)), None),
        meaning_of,
        answers,
        lambda: datetime(2031, 3, 4, 10, 0),
    )


class Stage:
    """Plays the workers' parts around a guard."""

    def __init__(self, profile="supportive", conduct=None, settings=SETTINGS, **kit):
        self._made_of = conduct or safeguards(**kit), profile_named(profile), settings
        self.guard = make_guard(*self._made_of)
        self.now, self.events, self.unplayed = 0.0, [], []

    def send(self, event=None, after=0.0):
        self.now += after
        outputs = self.guard.handle(event, self.now)
        self.events += outputs
        for output in outputs:
            if isinstance(output, Say):
                self.unplayed.append(output)
            elif isinstance(output, TurnRecord):
                self.unplayed = []
        return outputs

    def restart(self):
        """A new guard, which knows only what the old one's snapshot holds as JSON."""
        saved, self.unplayed = self.guard.snapshot.model_dump_json(), []
        self.guard = make_guard(*self._made_of, len(self.events) + 1000)
        self.guard.recall(Snapshot.model_validate_json(saved))
        return self

    def operate(self, action, text="", **more):
        self.send(Operate(action=action, text=text, **more))
        self.play()

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def hear(self, text):
        return self.send(Heard(text=text, ended_at=self.now))

    def draft(self, *sentences):
        for sentence in sentences:
            self.send(Draft(turn_id=self.all(Generate)[-1].turn_id, text=sentence))

    def end_draft(self, failed=False):
        self.send(DraftEnded(turn_id=self.all(Generate)[-1].turn_id, failed=failed))

    def report(self, say, status, after=0.0):
        at = self.now + after
        self.send(
            Playback(turn_id=say.turn_id, index=say.index, status=status, at=at, duration_s=2),
            after,
        )

    def play(self, count=99):
        while self.unplayed and count:
            say, count = self.unplayed.pop(0), count - 1
            self.report(say, "started")
            self.report(say, "finished", after=2)

    def turn(self, text, *drafts):
        if any(isinstance(event, Generate) for event in self.hear(text)):
            self.draft(*(drafts or [f"That sounds like {len(self.events)} things."]))
            self.end_draft()
        self.play()
        return self.all(TurnRecord)[-1]
