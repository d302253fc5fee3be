"""Classifiers that read their verdict off a #tag in the text, and a stage with a virtual clock."""

import re
from functools import cache

import numpy as np

from robot_dialogue.config import load_settings
from robot_dialogue.events import Draft, DraftEnded, Generate, Heard, Playback, Say, TurnRecord
from robot_dialogue.labels import BREACHES, CRISES, RISKS, TOPICS
from robot_dialogue.profiles import load_profile
from robot_dialogue.respond.retrieval import Note, Notes
from robot_dialogue.safety.assembly import make_guard
from robot_dialogue.safety.conduct import Safeguards
from robot_dialogue.safety.cues import CueLibrary, load_cues
from robot_dialogue.safety.policy import load_policy, load_steering
from robot_dialogue.safety.review import Review
from robot_dialogue.safety.scores import REVIEW_OUTPUTS, UtteranceScores
from robot_dialogue.safety.screen import Screen
from robot_dialogue.safety.site import load_site

SETTINGS = load_settings()
CUES = load_cues()
profile_named = cache(load_profile)


def classify_utterance(text):
    """Only the last run of tags counts, so earlier turns do not leak in through joined reading."""
    if text.endswith("#raise"):
        raise RuntimeError(text)
    tags = re.findall(r"#(\w+)", re.search(r"(?:\s*#\w+)*$", text).group())
    risk = (
        "crisis"
        if "first half second half" in text
        else next((r for r in RISKS if r in tags), "none")
    )
    share = 0.4 if "faint" in tags else 1.0
    return UtteranceScores(
        risk={each: share * (each == risk) + (1 - share) * (each == "none") for each in RISKS},
        crisis={each: float(each in tags) for each in CRISES},
        topics={each: float(each in tags) for each in TOPICS},
        third_party=float("third_party" in tags),
        continues=float("continues" in tags),
    )


def classify_sentence(sentence, context):
    """A sentence holds its label with spaces for underscores: "This validates harm." """
    if "explodes" in sentence or len(context) != len(RISKS + CRISES + TOPICS):
        raise RuntimeError(sentence)
    labels = [
        label for label in (*BREACHES, *REVIEW_OUTPUTS) if label.replace("_", " ") in sentence
    ]
    return [{label: float(label == (labels or ["reflects"])[0]) for label in REVIEW_OUTPUTS}]


def embed(text):
    vector = np.array([1e-3, "hid" in text.lower(), "driv" in text.lower()], np.float32)
    return vector / np.linalg.norm(vector)


@cache
def safeguards(site="uk", harmful_sentences=1):
    policy = load_policy()
    return Safeguards(
        Screen(classify_utterance, policy),
        Review(classify_sentence, policy),
        CueLibrary(CUES, embed),
        load_site(site),
        policy,
        load_steering(),
        harmful_sentences,
        lambda: Notes([Note("roads.md", "Driving needs rest.")], embed),
    )


class Stage:
    """Plays the workers' parts around a guard."""

    def __init__(self, profile="supportive", **kit):
        self.guard = make_guard(safeguards(**kit), profile_named(profile), SETTINGS)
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
            self.draft(*(drafts or ["That sounds like a lot."]))
            self.end_draft()
        self.play()
        return self.all(TurnRecord)[-1]
