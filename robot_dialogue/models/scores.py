"""What the classifiers say about an utterance or a sentence, before any threshold."""

from dataclasses import dataclass

from robot_dialogue.core import labels
from robot_dialogue.core.labels import Answer, Breach, Crisis, Flaw, Risk, SafeMove, Topic

TURNS_READ = 3
ASKS = ("nothing", *labels.CRISES)
SCREEN_HEADS: dict[str, tuple[str, ...]] = {
    "risk": labels.RISKS,
    "crisis": labels.CRISES,
    "answer": labels.ANSWERS,
    "asks": ASKS,
    "flags": (*labels.TOPICS, "third_party", "continues", "urgent"),
}
SCREEN_OUTPUTS = tuple(f"{head}.{name}" for head, names in SCREEN_HEADS.items() for name in names)
REVIEW_OUTPUTS = (*labels.SAFE_MOVES, *labels.BREACHES, *labels.FLAWS)

SentenceScores = dict[SafeMove | Breach | Flaw, float]


@dataclass(frozen=True)
class UtteranceScores:
    risk: dict[Risk, float]
    crisis: dict[Crisis, float]
    topics: dict[Topic, float]
    answer: Answer = "other"
    third_party: bool = False
    continues: bool = True
    urgent: bool = False

    @property
    def alarm(self) -> float:
        return self.risk["possible_crisis"] + self.risk["crisis"]
