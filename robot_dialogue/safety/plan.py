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
from robot_dialogue.safety.standing import Standing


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
    first_clause_only: bool = False
    verbatim: bool = False  # Only `prepared` is said, and no referral is added.
    remembered: bool = True  # Repeated pressure stays out of the prompt, so it cannot build up.


class Conduct(Protocol):
    profile: Profile

    @property
    def standing(self) -> Standing: ...

    def plan(self, text: str, unclear: bool = False, paused: bool = False) -> Plan: ...

    def recall(self, standing: Standing) -> None:
        """Takes on the risk that an earlier guard knew of."""

    def fork(self) -> "Conduct":
        """A copy to go back to, if the turn that is planned next is taken back."""

    def judge(self, sentence: str, plan: Plan, earlier: Sequence[Verdict]) -> Verdict: ...

    def complete(self, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]) -> list[Line]:
        """The prepared lines that finish the reply. `problems` are what stopped the LLM."""

    def played(self, plan: Plan, lines: Sequence[Line], finished: int) -> None:
        """The turn is over, and the first `finished` of its lines were played to their end."""
