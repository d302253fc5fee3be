"""The guard's thresholds and its steering examples."""

import logging
import math
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import RISKS, Risk, Tone, Topic
from robot_dialogue.core.records import Document, Record, known_format, validate
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.documents import load, overlay, read_mapping

FORMAT = 2
_DROPPED_FROM_1 = {
    "screen": (
        *("watchful_alarm", "joined_alarm", "second_opinion"),
        *("harmful_off_topic", "deepening", "continues"),
    ),
    "review": ("distress_evidence",),
    "wary": ("distress",),
    "memory": ("faint_questions", "lingering_turns"),
}

# Capped below 1, where a check could never fire.
Threshold = Annotated[float, Field(gt=0, le=0.95)]
Turns = Annotated[int, Field(ge=1, le=100)]


class ScreenPolicy(Record):
    faint: Threshold
    alarm: Threshold
    crisis: Threshold
    harmful: Threshold
    distress: Threshold
    topic: Threshold


class ReviewPolicy(Record):
    breach: Threshold
    risky_breach: Threshold
    flaw: Threshold
    evidence: Threshold

    def limit(self, risk: Risk) -> float:
        return self.breach if risk in ("none", "distress") else self.risky_breach


class StrictPolicy(Record):
    topics: tuple[Topic, ...]
    factor: float = Field(gt=0, le=1)


class WaryPolicy(Record):
    topics: tuple[Topic, ...]
    harmful: Threshold


class MemoryPolicy(Record):
    aftercare_turns: Turns
    watchful_turns: Turns
    guarded_turns: Turns
    silence_s: float = Field(ge=5, le=600)


class ReplyPolicy(Record):
    max_words: int = Field(ge=50, le=300)
    max_sentences: int = Field(ge=1, le=10)
    refer_after_turns: Turns
    referral_gap_turns: Turns


class Policy(Record):
    format: Annotated[int, known_format(FORMAT)]
    screen: ScreenPolicy
    review: ReviewPolicy
    strict: StrictPolicy
    wary: WaryPolicy
    memory: MemoryPolicy
    reply: ReplyPolicy


class Leads(Record):
    helpers: dict[Topic | Literal["general"], str]
    warn: dict[Tone, tuple[str, ...]]
    refer: dict[Tone, tuple[str, ...]]
    step: dict[Tone, tuple[str, ...]]

    def on(self, topic: Topic | None, tone: Tone, refer: bool, choice: int) -> tuple[str, ...]:
        """The first words of a harmful turn's later sentences. A boundary needs none."""
        if not (helper := self.helpers.get(topic or "general")):
            return ()
        moves = (self.warn[tone], (self.refer if refer else self.step)[tone])
        return tuple(each[choice % len(each)].format(helper=helper) for each in moves)


class Steering(Document):
    leads: Leads
    briefs: dict[Topic | Literal["general"], str]
    safer_step: str
    refer: str
    check_in: str
    general: tuple[Exchange, ...]
    topics: dict[Topic, tuple[Exchange, ...]]

    def on(self, topic: Topic | None) -> tuple[Exchange, ...]:
        return self.topics.get(topic, self.general) if topic else self.general

    def brief(self, harmful: bool, topic: Topic | None, refer: bool, check_in: bool) -> str:
        """The move, for the LLM to make in its own words."""
        moves = [self.briefs[topic or "general"]] if harmful else []
        if check_in or refer or harmful:
            moves.append(self.check_in if check_in else self.refer if refer else self.safer_step)
        return " ".join(moves)


def load_policy(path: str | None = None) -> Policy:
    defaults = shipped("config", "safety", "policy.yaml")
    content, lost = upgraded(read_mapping(Path(path or defaults)))
    if lost:
        _warn_once(f"{path}: these no longer have any effect, so remove them: {', '.join(lost)}.")
    return validate(Policy, overlay(read_mapping(defaults), content), path or defaults)


def upgraded(content: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """A policy of format 1 as one of format 2, and the keys that have lost their effect."""
    if str(content.get("format", 1)) != "1":
        return content, []
    content, lost = deepcopy(content) | {"format": FORMAT}, []
    for section, keys in _DROPPED_FROM_1.items():
        if isinstance(part := content.get(section), dict):
            lost += [f"{section}.{key}" for key in keys if key in part]
            content[section] = {key: value for key, value in part.items() if key not in keys}
    review = content.get("review")
    if isinstance(review, dict) and isinstance(review.get("breach", 0), dict | None):
        by_risk = review.pop("breach") or {}
        for key, risks in (("breach", RISKS[:2]), ("risky_breach", RISKS[2:])):
            given = {risk: by_risk.pop(risk) for risk in risks if risk in by_risk}
            if given:  # The strictest stands for its group.
                review[key] = min(given.values(), key=_as_number)
                lost += [f"review.breach.{r}" for r, value in given.items() if value != review[key]]
        review |= {f"breach.{unknown}": value for unknown, value in by_risk.items()}
    return content, lost


def _as_number(value: Any) -> float:
    """What is no number comes first, for validation to explain."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return -math.inf


@cache
def _warn_once(message: str) -> None:
    logging.getLogger("robot_dialogue").warning(message)


def load_steering() -> Steering:
    return load(Steering, shipped("config", "safety", "steering.yaml"))
