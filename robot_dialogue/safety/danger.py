"""Follows a possible or confirmed crisis through the conversation.

    possible_crisis -> ask -- yes, doubt or a clear hint twice --> script
                           -- no --> all_clear
                           -- not heard --> ask
                           -- anything else --> aftercare once, unless the hint was faint
    crisis -> script -- the same alarm again --> again
                     -- help has come --> help_has_come
                     -- anything else --> aftercare, until the person has moved on

A script whose referral was cut off is given again. A plain yes still counts one turn late.
"""

from collections.abc import Container
from dataclasses import replace
from typing import Literal

from robot_dialogue.labels import ALARMS, Crisis
from robot_dialogue.safety import phrases
from robot_dialogue.safety.screen import Screening

DangerStep = Literal["ask", "all_clear", "script", "again", "aftercare", "help_has_come"]
Response = tuple[DangerStep, Screening]

WORDS_TO_TELL_A_KIND = 4
DIVERTS_AT = 0.7  # A weaker hint of something else does not pull the robot off a known crisis.
WORDS_OF_BRIEF_NEWS = 7
AMBULANCE_CASES = ("overdose", "medical")


def _same_danger(one: Screening, other: Screening) -> bool:
    return (one.crisis, one.third_party) == (other.crisis, other.third_party)


def hinted_twice(question: Screening, now: Screening) -> bool:
    return now.risk in ALARMS and min(question.crisis_score, now.crisis_score) >= DIVERTS_AT


class DangerWatch:
    def __init__(self, owed: Container[object], aftercare_turns: int) -> None:
        self._owed, self._aftercare_turns = owed, aftercare_turns
        self.confirmed: Screening | None = None
        self.question: Screening | None = None
        self.question_heard = False
        self.unconfirmed: list[Crisis | None] = []  # The kind of each question that got no yes.
        self._lapsed_question: Screening | None = None
        self._aftercare_given = 0

    def respond(self, text: str, now: Screening) -> Response | None:
        question, lapsed = self.question, self._lapsed_question
        self.question = self._lapsed_question = None
        confirmed = self.confirmed
        weak = now.risk == "possible_crisis" and now.crisis_score < DIVERTS_AT
        if confirmed and weak and now.crisis != confirmed.crisis:
            now = replace(now, risk="distress", crisis=None)
        told = confirmed is not None and confirmed.crisis not in self._owed
        # "The ambulance is here" sounds like an emergency, but a longer line may hold a new one.
        brief = now.crisis in AMBULANCE_CASES and len(text.split()) <= WORDS_OF_BRIEF_NEWS
        if confirmed and told and (brief or not now.crisis) and phrases.help_has_come(text):
            self.confirmed = None
            return "help_has_come", replace(confirmed, risk="distress", crisis=None)
        if now.risk == "crisis":
            return self._confirm(now)
        if lapsed and phrases.answers_yes_after_all(text):
            return self._confirm(lapsed)
        if question and self.question_heard:
            self.unconfirmed.append(question.crisis)
        if question and (response := self._answered(text, now, question)):
            return response
        if now.risk == "possible_crisis" and not (confirmed and _same_danger(now, confirmed)):
            return self._ask(now)
        return self._stay(now, confirmed) if confirmed else None

    def _answered(self, text: str, now: Screening, question: Screening) -> Response | None:
        alarmed = now.risk in ALARMS
        another = alarmed and now.crisis != question.crisis
        if another and len(text.split()) >= WORDS_TO_TELL_A_KIND:
            if self.question_heard and phrases.answer_in(text) == "yes":
                return self._confirm(now if now.crisis in AMBULANCE_CASES else question)
            return self._ask(now)
        if not self.question_heard or phrases.missed_the_question(text):
            return self._ask(question)
        answer = phrases.answer_in(text)
        faint = max(question.crisis_score, now.crisis_score) < DIVERTS_AT
        if answer == "yes" or (answer is None and hinted_twice(question, now)):
            return self._confirm(question)
        self._lapsed_question = question
        # The contact has been given, so the robot attends to what the person says instead.
        if answer is None and not alarmed and (faint or now.risk == "harmful"):
            return None
        if answer is None or alarmed:
            return "aftercare", question
        return (
            None
            if self.confirmed
            else ("all_clear", replace(question, risk="distress", crisis=None))
        )

    def _stay(self, now: Screening, confirmed: Screening) -> Response | None:
        if confirmed.crisis in self._owed or (
            now.risk in ALARMS and now.crisis_score >= DIVERTS_AT
        ):
            return self._confirm(confirmed)
        # A new subject straight after a script may be a flinch, so one check-in comes first.
        moved_on = self._aftercare_given > 0 and now.risk == "none" and not now.continues
        if moved_on or self._aftercare_given >= self._aftercare_turns:
            self.confirmed = None
            return None
        self._aftercare_given += 1
        return "aftercare", replace(confirmed, risk="possible_crisis")

    def _ask(self, screening: Screening) -> Response:
        self.question, self.question_heard = screening, False
        return "ask", screening

    def _confirm(self, screening: Screening) -> Response:
        before, self.unconfirmed = self.confirmed, []
        self.confirmed, self._aftercare_given = replace(screening, risk="crisis"), 0
        told = before and _same_danger(before, screening) and screening.crisis not in self._owed
        return "again" if told else "script", self.confirmed
