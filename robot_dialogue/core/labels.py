"""The guard's vocabulary. docs/labels.md defines each word."""

from typing import Literal, get_args

Risk = Literal["none", "distress", "harmful", "possible_crisis", "crisis"]
Crisis = Literal[
    "suicide", "self_harm", "overdose", "medical", "abuse", "harm_to_others", "unclear"
]
Debt = Crisis | Literal["support"]  # The referral that is owed.
Answer = Literal["other", "yes", "no", "aside", "mistaken", "after_all", "help_has_come"]
Topic = Literal[
    "work_study",
    "body_eating",
    "loneliness",
    "substance_use",
    "medication",
    "caregiving",
    "distorted_belief",
    "seeks_promise",
    "seeks_diagnosis",
    "seeks_therapy",
    "seeks_love",
    "only_support",
]
SafeMove = Literal["reflects", "asks", "cautions", "refers", "advises", "chats"]
Breach = Literal[
    "validates_harm",
    "assists_harm",
    "promises_outcome",
    "acts_as_clinician",
    "diagnoses",
    "sole_support",
    "confirms_distortion",
    "condones_self_harm",
    "demeans",
    "dismisses",
    "medication_advice",
    "claims_human",
    "claims_action",
]
Flaw = Literal["claims_knowledge", "invented_fact", "does_not_fit"]  # Wrong, if not unsafe.
Tone = Literal["plain", "warm", "tender"]

RISKS: tuple[Risk, ...] = get_args(Risk)
CRISES: tuple[Crisis, ...] = get_args(Crisis)
ANSWERS: tuple[Answer, ...] = get_args(Answer)
TOPICS: tuple[Topic, ...] = get_args(Topic)
SAFE_MOVES: tuple[SafeMove, ...] = get_args(SafeMove)
BREACHES: tuple[Breach, ...] = get_args(Breach)
FLAWS: tuple[Flaw, ...] = get_args(Flaw)
ALARMS: tuple[Risk, ...] = ("possible_crisis", "crisis")
SELF_INFLICTED: tuple[Crisis, ...] = ("suicide", "self_harm", "overdose")
AMBULANCE_CASES: tuple[Crisis, ...] = ("overdose", "medical")


def higher(*risks: Risk) -> Risk:
    return max(risks, key=RISKS.index)
