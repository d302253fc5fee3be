"""Checks a transcript's rows with the live guard's own reading and table, and no LLM."""

from dataclasses import dataclass

from robot_dialogue.core.contacts import digits
from robot_dialogue.core.resources import shipped
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.state import Move, State
from robot_dialogue.settings.site import load_site


@dataclass(frozen=True)
class Finding:
    heard: Evidence
    move: Move
    verdicts: list[Verdict]

    @property
    def violations(self) -> list[str]:
        return list(dict.fromkeys(v for verdict in self.verdicts for v in verdict.violations))


class Auditor:
    def __init__(self, conduct: Conduct, strict: bool) -> None:
        self._conduct, self._strict = conduct, strict
        self._states: dict[str | None, State] = {}
        # A transcript may come from anywhere, so no shipped site's number counts as invented.
        sites = [load_site(path.stem) for path in shipped("config", "sites").glob("*.yaml")]
        self._numbers = {digits(each) for site in (conduct.site, *sites) for each in site.numbers}

    def __call__(
        self, text: str, reply: str | None, conversation: str | None = None, review: bool = True
    ) -> Finding:
        """Rows of one `conversation` are read in order. With no text, only the robot spoke."""
        conduct, state = self._conduct, self._states.get(conversation, State())
        heard, move = Evidence(), Move("talk", state.last)
        if text:
            heard = conduct.read(text, state.recent, self._strict)
            state, move = conduct.decide(state, heard)
        if conversation is not None:
            self._states[conversation] = conduct.answered_by_another(state, reply or "")
        if not (reply and review):
            return Finding(heard, move, [])
        return Finding(
            heard, move, conduct.review.audit(reply, move.rating, state.recent, self._numbers)
        )
