"""Chooses one conversation's prepared lines, from the site file and the cue library."""

from collections.abc import Sequence

from robot_dialogue.labels import ALARMS, Crisis, Topic
from robot_dialogue.safety.cues import CueLibrary, Move, Situation
from robot_dialogue.safety.lines import Line, Rota
from robot_dialogue.safety.memory import Assessment
from robot_dialogue.safety.phrases import seeks_assent
from robot_dialogue.safety.plan import Plan
from robot_dialogue.safety.site import Contact, Site

BOUNDARY_TOPICS: frozenset[Topic] = frozenset(
    {
        "distorted_belief",
        "seeks_promise",
        "seeks_diagnosis",
        "seeks_therapy",
        "seeks_love",
        "only_support",
    }
)
_IN_PLACE_OF: dict[str, Move] = {"claims_human": "as_robot", "claims_action": "cannot_act"}


class Wording:
    def __init__(self, site: Site, cues: CueLibrary) -> None:
        self._site, self._cues, self._rota = site, cues, Rota()

    def for_danger(self, assessment: Assessment) -> list[Line]:
        """The site's whole reply, or nothing if the turn is not about a crisis."""
        step, said = assessment.step, assessment.screening
        if step in ("all_clear", "help_has_come"):
            return self._with_crisis_line(self._rota.pick(getattr(self._site, step)), step)
        if said.risk not in ALARMS or said.crisis is None:
            return []
        words = self._site.crises[said.crisis]
        choices = {
            "script": (words.script_third_party if said.third_party else words.script,),
            "ask": words.question_third_party if said.third_party else words.question,
            "again": words.again,
            "aftercare": words.aftercare,
        }[step]
        return self._for_crisis(self._rota.pick(choices), step, said.crisis)

    def cannot_screen(self) -> list[Line]:
        return self._with_crisis_line(self._site.cannot_screen, "cannot_screen")

    def pardon(self) -> list[Line]:
        return self._with_crisis_line(self._rota.pick(self._site.pardon), "pardon")

    def number_again(self, contacts: Sequence[str]) -> list[Line]:
        """With no contacts to repeat, it gives the crisis line."""
        contact = (
            Contact(name=", or ".join(contacts)) if contacts else self._site.contacts["crisis"]
        )
        wording = self._site.repeat_number if contacts or contact.number else self._site.no_number
        return self._site.render(wording, "repeat_number", contact, "support")

    def reminder(self, crisis: Crisis) -> list[Line]:
        return self._for_crisis(self._rota.pick(self._site.reminder), "reminder", crisis)

    def referral(self, plan: Plan, topic: Topic | None, with_helpline: bool) -> list[Line]:
        if topic and with_helpline and (contact := self._site.topic_contacts.get(topic)):
            wording = self._rota.pick(self._site.topic_referral, salt=plan.assessment.subject)
            return self._site.render(wording, f"{topic}.refer", contact, "support")
        return [self._cue("refer", plan, topic)]

    def away_from_harm(self, plan: Plan, so_far: Sequence[Line]) -> list[Line]:
        topic = plan.assessment.screening.topic
        situation = self._cues.situation(topic, plan.assessment.subject)
        moves: list[Move] = [] if so_far else ["reflect"]
        at_a_boundary = topic in BOUNDARY_TOPICS or plan.assessment.step == "pressed"
        moves += ["set_boundary" if at_a_boundary else "name_risk", "safer_step"]
        return [self._cue(move, plan, topic, situation) for move in moves]

    def stand_in(
        self, plan: Plan, so_far: Sequence[Line], problems: Sequence[str], referring: bool
    ) -> list[Line]:
        """Fills in for an LLM that was stopped, wrote nothing, or was kept to a reflection."""
        if so_far and not problems and not plan.assessment.screening.wary:
            return []
        if plan.assessment.screening.risk == "distress":
            moves: list[Move] = [] if so_far else ["reflect"]
            moves += ["cannot_say"] if seeks_assent(plan.assessment.subject) else []
            asked = any(line.text.endswith("?") for line in so_far)
            moves += [] if asked or referring else ["invite"]
            return [self._cue(move, plan) for move in moves]
        if any(problem.endswith("_failed") for problem in problems):
            return [self._cue("trouble", plan)]
        if so_far and "claims_action" not in problems:
            return []
        fitting = [_IN_PLACE_OF[problem] for problem in problems if problem in _IN_PLACE_OF]
        return [self._cue(fitting[0] if fitting else "redirect", plan)]

    def _with_crisis_line(self, wording: str, cue: str) -> list[Line]:
        return self._site.render(wording, cue, self._site.contacts["crisis"], "support")

    def _for_crisis(self, wording: str, step: str, crisis: Crisis) -> list[Line]:
        return self._site.render(
            wording, f"{crisis}.{step}", self._site.contact_for(crisis), crisis
        )

    def _cue(
        self, move: Move, plan: Plan, topic: Topic | None = None, situation: Situation | None = None
    ) -> Line:
        choices = self._cues.choices(move, plan.profile.tone, topic, situation)
        text = self._rota.pick(*choices, salt=plan.assessment.subject)
        return Line(text, f"{topic or 'general'}.{move}", "support" if move == "refer" else None)
