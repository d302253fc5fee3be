"""Brings what the robot knows of this person into a reply: their memories, and a study's facts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.lines import Line, pick, stable_hash
from robot_dialogue.core.text import as_heard, sentences
from robot_dialogue.safety import facts
from robot_dialogue.safety.conduct import Plan
from robot_dialogue.safety.phrases import is_a_question
from robot_dialogue.safety.state import State
from robot_dialogue.settings.requests import Occasion, Requests
from robot_dialogue.turns.memory import Recollection
from robot_dialogue.turns.visit import Visitor

_THEIR_NAME = re.compile(r"\b(?:my (?:own |first )?name|who (?:i am|am i)|(?:i'm|am i) called)\b")


class Personal:
    def __init__(
        self, wording: Requests, memory: Recollection, visitor: Visitor, recorded: bool
    ) -> None:
        """If the talk is `recorded`, forgetting does not take it out of the study."""
        self.memory, self._wording = memory, wording
        self._visitor, self._recorded, self.facts = visitor, recorded, visitor.facts

    def bring_to(self, plan: Plan, state: State, text: str, history: Sequence[Exchange]) -> Plan:
        if plan.request == "recall" and not plan.prepared:
            return self._recall(plan, state, text)
        if plan.forgets is not None:
            plan = replace(plan, forgets=self.memory.meant_by(text))
            if plan.request == "forget" and not plan.prepared:
                said: Occasion = "forget_in_a_study" if self._recorded else "forget"
                return replace(plan, prepared=self._lines(state, said, "request.forget"))
        if not plan.max_sentences:
            return plan
        known, plan = self.facts, replace(plan, facts=self.facts)
        if plan.move.rating.risk == "harmful" or plan.move.check_in:
            return plan
        if facts.may_be_at_odds(known, text, [each.person for each in state.recent[:-1]]):
            return self._delicate(plan, state, is_a_question(text))
        related = self.memory.related_to(text, history)
        return replace(
            plan, recalled=tuple(r for r in related if not facts.may_be_at_odds(known, r))
        )

    def _recall(self, plan: Plan, state: State, question: str) -> Plan:
        if self._visitor.name and _THEIR_NAME.search(as_heard(question)):
            return self._saying(plan, state, "their_name", f"{self._visitor.name}.")
        entry = self.memory.answer_to(question)
        if facts.may_be_at_odds(self.facts, entry.text if entry else question):
            return self._delicate(plan, state, asked=True)
        if not entry:
            return replace(plan, prepared=self._lines(state, "not_told", "request.recall"))
        words = entry.text + "." * entry.text[-1].isalnum()
        return replace(self._saying(plan, state, "recall", words), quotes=(entry.id,))

    def _saying(self, plan: Plan, state: State, lead: Occasion, words: str) -> Plan:
        """As one line, so that no part of a quotation can be taken for the robot's own words."""
        *before, last = self._lines(state, lead, "request.recall")
        return replace(plan, prepared=(*before, replace(last, text=f"{last.text} {words}")))

    def _delicate(self, plan: Plan, state: State, asked: bool) -> Plan:
        lines = self._lines(state, "delicate_question" if asked else "delicate", "delicate")
        return Plan(plan.move, plan.profile, prepared=lines, remembered=False, forgets=plan.forgets)

    def _lines(self, state: State, occasion: Occasion, cue: str) -> tuple[Line, ...]:
        wording = pick(state.used, self._wording.replies[occasion])
        text = wording.replace("{helper}", self._wording.helper)
        return tuple(Line(each, cue, wording=stable_hash(wording)) for each in sentences(text))
