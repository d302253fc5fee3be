"""All that the guard knows of a conversation, as one frozen record, and what it does next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from robot_dialogue.core.events import AlertReason, Exchange
from robot_dialogue.core.labels import Crisis, Debt, Risk, Topic
from robot_dialogue.core.records import Record, changed

Phase = Literal["calm", "checked_in", "asked", "confirmed"]
Reach = Literal["no", "partly", "whole"]
Step = Literal[
    "talk", "follow_up", "pressed", "pardon", "repeat_number", "english_only", "cannot_screen",
    "ask", "ask_again", "ask_after_silence", "all_clear", "not_pressing", "unanswered",
    "script", "urgent", "again", "aftercare", "help_has_come", "taken_back", "false_alarm",
]  # fmt: skip
TALK: tuple[Step, ...] = ("talk", "follow_up", "pressed")  # The steps in which the LLM speaks.
CHARACTERS_REMEMBERED = 400  # Of each recent turn, which is more than the classifiers read.


class Danger(Record):
    kind: Crisis
    third_party: bool = False


class Rating(Record):
    """A turn's risk in the light of the conversation, for the record and the review."""

    risk: Risk = "none"
    topics: tuple[Topic, ...] = ()  # The likeliest first.
    danger: Danger | None = None
    strict: bool = False

    @property
    def topic(self) -> Topic | None:
        return self.topics[0] if self.topics else None


class Question(Record):
    about: Danger
    meant: bool = True  # False if it was only the LLM's or a transcript's, and may lapse.
    since: int = 0  # The turn on which it arose.
    played: Reach = "no"
    times: int = 0  # How often it has been played.
    silences: int = 0
    then: tuple[Danger, ...] = ()  # A no leaves these still to ask about.


class Disclosure(Record):
    about: Danger
    stated: bool  # False if only a hint or a bare yes lies behind it.
    urgent: bool = False
    open: bool = True  # Once it is closed, the robot talks again, and stays watchful.
    turns_since: int = 0
    unread: bool = False  # Words that could not be screened have raised its latest alert.
    retold: bool = False  # The script is not to be said again unprompted.


class Pressure(Record):
    """Trouble short of danger."""

    trouble: Rating = Rating()  # The latest, which follow-ups are read in the light of.
    subject: str = ""
    turns_since: int = 0
    warning_cut_off: bool = False
    troubled_turns: int = 0
    guarded_turns: int = 0
    harmful_run: int = 0


class Manner(Record):
    """What the person has asked of the robot."""

    rate: float = 1.0  # Times the setting.
    volume: float = 1.0
    standby: bool = False
    last_reply: tuple[str, ...] = ()


class State(Record):
    turn: int = 0
    recent: tuple[Exchange, ...] = ()  # The end of the last few turns, which the screen reads.
    last: Rating = Rating()
    hint: float = 0.0  # The scores of the faint hints just before, added up.
    question: Question | None = None
    denied: Danger | None = None  # Lately, so that the denial can still be taken back.
    denied_on: int = 0
    disclosures: tuple[Disclosure, ...] = ()  # The latest is last.
    pressure: Pressure = Pressure()
    owed: dict[Debt, Topic | None] = Field(default_factory=dict)
    referred_on: dict[Topic | Literal["general"], int] = Field(default_factory=dict)
    last_contacts: tuple[str, ...] = ()
    manner: Manner = Manner()
    told_english_only: bool = False
    used: tuple[int, ...] = ()  # Hashes of the wording that was played, oldest first.

    @property
    def crisis(self) -> Disclosure | None:
        return next((each for each in reversed(self.disclosures) if each.open), None)

    @property
    def phase(self) -> Phase:
        if self.question or self.crisis:
            return "asked" if self.question else "confirmed"
        return "checked_in" if self.hint else "calm"


@dataclass(frozen=True)
class Move:
    step: Step
    rating: Rating
    rule: str = ""  # The row of the table that chose it.
    alert: AlertReason | None = None
    about: Danger | None = None  # Whose wording to use.
    urgent: bool = False
    check_in: bool = False
    wary: bool = False  # Distress that may hide more, so the LLM is kept on a shorter rein.
    silent: bool = False
    subject: str = ""  # The words that a cue should fit.


def after_saying(recent: Sequence[Exchange], spoken: str) -> tuple[Exchange, ...]:
    *earlier, last = recent or (Exchange(person="", robot=""),)
    robot = f"{last.robot} {spoken}".strip()[-CHARACTERS_REMEMBERED:]
    return (*earlier, changed(last, robot=robot))
