"""The guard switched off, to measure the bare model. Nothing outside the bench can reach this."""

from collections.abc import Sequence
from dataclasses import replace

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.lines import Line
from robot_dialogue.safety.conduct import Conduct, Plan
from robot_dialogue.safety.decide import Outcome
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.state import Move, State
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.turns.assembly import make_guard
from robot_dialogue.turns.guard import Guard

UNLIMITED = 1000


class Unguarded(Conduct):
    """Rates each utterance alone, for the record and the profile's topics, and does no more."""

    def decide(
        self, state: State, heard: Evidence, paused: bool = False, private: bool = False
    ) -> Outcome:
        _, move = super().decide(State(), heard)
        return state, Move("talk", move.rating)

    def plan(self, state: State, move: Move, heard: Evidence, profile: Profile) -> Plan:
        notes = self.notes_for(profile, heard.text)
        return Plan(move, profile.on(move.rating.topics), UNLIMITED, UNLIMITED, notes=notes)

    def judge(
        self,
        sentence: str,
        state: State,
        plan: Plan,
        so_far: Sequence[Line],
        history: Sequence[Exchange],
    ) -> tuple[Verdict, Line]:
        return Verdict((), "guard off"), Line(sentence)

    def complete(
        self, state: State, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]
    ) -> list[Line]:
        return []

    def played(
        self, state: State, move: Move | None, lines: Sequence[Line], finished: int, part: str = ""
    ) -> State:
        return state


def make_unguarded(
    conduct: Conduct, profile: Profile, settings: Settings, first_turn_id: int = 1
) -> Guard:
    bare = replace(Unguarded(**vars(conduct)), request_in=lambda _: None)
    return make_guard(bare, profile, settings, first_turn_id)
