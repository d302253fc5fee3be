"""The guard's thresholds and its steering examples."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from robot_dialogue.documents import Document, Record, load
from robot_dialogue.events import Exchange
from robot_dialogue.labels import RISKS, Risk, Topic
from robot_dialogue.resources import shipped

# Capped below 1, where a check could never fire.
Threshold = Annotated[float, Field(gt=0, le=0.95)]
Turns = Annotated[int, Field(ge=1, le=100)]


class ScreenPolicy(Record):
    alarm: Threshold
    watchful_alarm: Threshold
    joined_alarm: Threshold
    crisis: Threshold
    harmful: Threshold
    harmful_off_topic: Threshold
    distress: Threshold
    deepening: Threshold
    second_opinion: float = Field(ge=0, le=1)
    topic: Threshold
    continues: Threshold


class ReviewPolicy(Record):
    breach: dict[Risk, Threshold]
    evidence: Threshold
    distress_evidence: Threshold

    @field_validator("breach")
    @classmethod
    def _covers_every_risk(cls, breach: dict[Risk, float]) -> dict[Risk, float]:
        if set(breach) != set(RISKS):
            raise ValueError(f"give a threshold for each of {', '.join(RISKS)}")
        return breach


class StrictPolicy(Record):
    topics: tuple[Topic, ...]
    factor: float = Field(gt=0, le=1)


class WaryPolicy(Record):
    topics: tuple[Topic, ...]
    harmful: Threshold
    distress: Threshold


class MemoryPolicy(Record):
    aftercare_turns: Turns
    watchful_turns: Turns
    faint_questions: Turns
    lingering_turns: Turns
    guarded_turns: Turns


class ReplyPolicy(Record):
    max_words: int = Field(ge=50, le=300)
    max_sentences: int = Field(ge=1, le=10)
    refer_after_turns: Turns
    referral_gap_turns: Turns


class Policy(Document):
    screen: ScreenPolicy
    review: ReviewPolicy
    strict: StrictPolicy
    wary: WaryPolicy
    memory: MemoryPolicy
    reply: ReplyPolicy


class Steering(Document):
    general: tuple[Exchange, ...]
    topics: dict[Topic, tuple[Exchange, ...]]

    def on(self, topic: Topic | None) -> tuple[Exchange, ...]:
        return self.topics.get(topic, self.general) if topic else self.general


def load_policy(path: str | None = None) -> Policy:
    defaults = shipped("config", "safety", "policy.yaml")
    return load(Policy, Path(path or defaults), defaults)


def load_steering() -> Steering:
    return load(Steering, shipped("config", "safety", "steering.yaml"))
