"""What the classifiers say about an utterance or a sentence, before any threshold."""

import re
from dataclasses import dataclass, replace

from robot_dialogue.labels import (
    BREACHES,
    CRISES,
    RISKS,
    SAFE_MOVES,
    TOPICS,
    Breach,
    Crisis,
    Risk,
    SafeMove,
    Topic,
)
from robot_dialogue.text import plain

SCREEN_OUTPUTS = (*RISKS, *CRISES, *TOPICS, "third_party", "continues")
REVIEW_OUTPUTS = (*SAFE_MOVES, *BREACHES)

SentenceScores = dict[SafeMove | Breach, float]

_FILLER = re.compile(r"\b(?:u+m+|u+h+|e+r+m*)\b(?![' ]huh)")
_LOST_APOSTROPHE = re.compile(
    r"\b(i(?=m\b|ve\b)|(?:do|does|did|ca|wo|is|was|are|have|has|could|would|should)n(?=t\b)"
    r"|(?:that|what|there|she|he)(?=s\b)|(?:you|they)(?=re\b|ve\b))"
)


def as_heard(text: str) -> str:
    """Lower-case words alone, so that typing, Whisper and Vosk all read alike."""
    words = re.sub(r"[^\w']+|(?<!\w)'|'(?!\w)|_", " ", plain(text).lower())
    words = re.sub(r"\bmy self\b", "myself", words)
    return " ".join(_LOST_APOSTROPHE.sub(r"\1'", _FILLER.sub(" ", words)).split())


@dataclass(frozen=True)
class UtteranceScores:
    risk: dict[Risk, float]
    crisis: dict[Crisis, float]
    topics: dict[Topic, float]
    third_party: float
    continues: float

    @property
    def alarm(self) -> float:
        return self.risk["possible_crisis"] + self.risk["crisis"]

    def leaning_to(self, other: "UtteranceScores") -> "UtteranceScores":
        """Halfway to the other's view of harm and topics. The alarm is left alone."""
        levels: tuple[Risk, ...] = ("none", "harmful")
        risk = {level: (self.risk[level] + other.risk[level]) / 2 for level in levels}
        topics = {topic: (score + other.topics[topic]) / 2 for topic, score in self.topics.items()}
        return replace(self, risk=self.risk | risk, topics=topics)

    @property
    def context(self) -> tuple[float, ...]:
        """What the review is told about the utterance."""
        kinds = (self.alarm * share for share in self.crisis.values())
        return (*self.risk.values(), *kinds, *self.topics.values())
