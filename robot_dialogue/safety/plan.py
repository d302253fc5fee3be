"""What the guard asks of whoever decides on a reply's content."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from robot_dialogue.events import Exchange
from robot_dialogue.profiles import Profile
from robot_dialogue.respond.retrieval import Note
from robot_dialogue.safety.lines import Line
from robot_dialogue.safety.memory import Assessment
from robot_dialogue.safety.review import Verdict


@dataclass(frozen=True)
class Plan:
    assessment: Assessment
    profile: Profile
    max_sentences: int = 0  # Zero means that the LLM is not called.
    max_words: int = 0
    openings: tuple[str, ...] = ("",)
    steering: tuple[Exchange, ...] = ()
    prepared: tuple[Line, ...] = ()
    alert: bool = False
    error: str | None = None
    notes: tuple[Note, ...] = ()


class Conduct(Protocol):
    def plan(self, text: str) -> Plan: ...

    def judge(self, sentence: str, plan: Plan, earlier: Sequence[Verdict]) -> Verdict: ...

    def complete(self, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]) -> list[Line]:
        """The prepared lines that finish the reply. `problems` are what stopped the LLM."""

    def played(self, plan: Plan, lines: Sequence[Line], finished: int) -> None:
        """The turn is over, and the first `finished` of its lines were played to their end."""
