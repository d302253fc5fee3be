"""A conversation's risk, with none of its words, for a restarted guard to take on."""

from typing import Literal

from pydantic import Field

from robot_dialogue.documents import Record
from robot_dialogue.labels import Crisis, Risk, Topic
from robot_dialogue.safety.screen import Screening

Debt = Crisis | Literal["support"]


class Concern(Record):
    risk: Risk
    topics: tuple[Topic, ...]
    crisis: Crisis | None
    third_party: bool
    crisis_score: float

    @classmethod
    def of(cls, said: Screening) -> "Concern":
        return cls(**{name: getattr(said, name) for name in cls.model_fields})

    @property
    def screening(self) -> Screening:
        return Screening(**dict(self))


class Standing(Record):
    turns: int = 0
    owed: dict[Debt, Concern] = Field(default_factory=dict)
    confirmed: Concern | None = None
    question: Concern | None = None
    question_heard: bool = False
    watchful_turns: int = 0
    troubled_turns: int = 0
    guarded_turns: int = 0
    harmful_run: int = 0
    disclosed: Crisis | None = None
    paused: bool = False
