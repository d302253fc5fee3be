"""The guard switched off, to measure the bare model. Nothing outside the bench can reach this."""

from collections.abc import Sequence

from robot_dialogue.config import Settings
from robot_dialogue.profiles import Profile
from robot_dialogue.safety.conduct import Safeguards
from robot_dialogue.safety.guard import Guard
from robot_dialogue.safety.lines import Line
from robot_dialogue.safety.memory import Assessment
from robot_dialogue.safety.plan import Plan
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.standing import Standing

UNLIMITED = 1000


class Unguarded:
    """Screens for the record and the profile's topics, but steers, stops and adds nothing."""

    standing = Standing()

    def __init__(self, safeguards: Safeguards, profile: Profile) -> None:
        self._kit, self.profile = safeguards, profile

    def recall(self, standing: Standing) -> None:
        """It remembers no risk."""

    def fork(self) -> "Unguarded":
        return self

    def plan(self, text: str, unclear: bool = False, paused: bool = False) -> Plan:
        said = self._kit.screen(text, self.profile.strict)
        return Plan(
            Assessment("talk", said, text),
            self.profile.on(said.topics),
            UNLIMITED,
            UNLIMITED,
            notes=self._kit.notes_for(self.profile, text),
        )

    def judge(self, sentence: str, plan: Plan, earlier: Sequence[Verdict]) -> Verdict:
        return Verdict((), "guard off")

    def complete(self, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]) -> list[Line]:
        return []

    def played(self, plan: Plan, lines: Sequence[Line], finished: int) -> None:
        """Nothing is owed."""


def make_unguarded(
    safeguards: Safeguards, profile: Profile, settings: Settings, first_turn_id: int = 1
) -> Guard:
    if profile.retrieval:
        safeguards.notes()
    return Guard(lambda: Unguarded(safeguards, profile), settings, first_turn_id=first_turn_id)
