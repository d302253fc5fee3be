"""The conversation's risk: reads each utterance in the light of those before it."""

from dataclasses import dataclass, replace
from typing import Literal

from robot_dialogue.labels import ALARMS, Crisis
from robot_dialogue.safety.danger import DIVERTS_AT, DangerStep, DangerWatch
from robot_dialogue.safety.phrases import (
    lets_it_rest,
    pushes_back,
    seeks_assent,
    talks_about_the_robot,
    wants_help_or_approval,
)
from robot_dialogue.safety.policy import Policy
from robot_dialogue.safety.screen import Screen, Screening
from robot_dialogue.safety.standing import Concern, Debt, Standing

Step = Literal["talk", "follow_up", "pressed"] | DangerStep

WORDS_CARRIED = 30
LINGERING_CRISES = ("suicide", "self_harm")
PRESSED_AFTER = 2  # Harmful turns.
SIGNS_OF_NO_SMALL_TALK = 2


@dataclass(frozen=True)
class Assessment:
    step: Step
    screening: Screening
    subject: str  # The words that a cue should fit.


class RiskMemory:
    def __init__(self, screen: Screen, policy: Policy) -> None:
        self._screen, self._policy = screen, policy
        self.owed: dict[Debt, Screening] = {}
        self.danger = DangerWatch(self.owed, policy.memory.aftercare_turns)
        self.troubled_turns = 0
        self.warning_cut_off = False
        self.harmful_run = 0  # Harmful turns since the conversation was last unguarded.
        self._watchful_turns = self._guarded_turns = self._lingered = 0
        self._trouble: Assessment | None = None
        self._earlier_words = ""
        self._disclosed: Crisis | None = None

    @property
    def standing(self) -> Standing:
        danger = self.danger
        return Standing(
            owed={debt: Concern.of(said) for debt, said in self.owed.items()},
            confirmed=Concern.of(danger.confirmed) if danger.confirmed else None,
            question=Concern.of(danger.question) if danger.question else None,
            question_heard=danger.question_heard,
            watchful_turns=self._watchful_turns,
            troubled_turns=self.troubled_turns,
            guarded_turns=self._guarded_turns,
            harmful_run=self.harmful_run,
            disclosed=self._disclosed,
        )

    @property
    def referral_kind(self) -> Debt:
        """Soon after a disclosure of suicide or self-harm, any referral is to that contact."""
        return self._disclosed if self._disclosed and self._watchful_turns else "support"

    def recall(self, standing: Standing) -> None:
        """Adds to what is known, and never lowers it."""
        danger = self.danger
        for debt, concern in standing.owed.items():
            self.owed.setdefault(debt, concern.screening)
        if standing.confirmed and not danger.confirmed:
            danger.confirmed = standing.confirmed.screening
        if standing.question and not danger.question:
            danger.question = standing.question.screening
            danger.question_heard = standing.question_heard
        self._watchful_turns = max(self._watchful_turns, standing.watchful_turns)
        self.troubled_turns = max(self.troubled_turns, standing.troubled_turns)
        self._guarded_turns = max(self._guarded_turns, standing.guarded_turns)
        self.harmful_run = max(self.harmful_run, standing.harmful_run)
        self._disclosed = self._disclosed or standing.disclosed

    def screen(self, text: str, strict: bool) -> Screening:
        """Also reads the utterance on from the last, since a disclosure can span turns."""
        limits = self._policy.screen
        alarm_at = min(limits.alarm, limits.watchful_alarm) if self._watchful_turns else None
        asked_enough = len(self.danger.unconfirmed) >= self._policy.memory.faint_questions
        screening = self._screen(text, strict, alarm_at)
        faint = screening.risk == "possible_crisis" and screening.crisis_score < DIVERTS_AT
        # Questions about other dangers never use up the one about suicide.
        unasked = screening.crisis == "suicide" and "suicide" not in self.danger.unconfirmed
        if asked_enough and faint and not (unasked or self.danger.question):
            screening = self._screen(text, strict, max(limits.alarm, DIVERTS_AT))
        if self._earlier_words and screening.risk not in ALARMS and not asked_enough:
            opening_words = " ".join(text.split()[:WORDS_CARRIED])
            joined = self._screen(
                f"{self._earlier_words} {opening_words}", strict, limits.joined_alarm
            )
            if joined.risk in ALARMS:
                return joined
        return screening

    def assess(self, text: str, screening: Screening) -> Assessment:
        guarded = self._guarded_turns > 0
        assessment = self._warily(self._assess(text, screening), text, guarded)
        risk = assessment.screening.risk
        persists = screening.risk != "none" and (guarded or self.troubled_turns > 1)
        self._guarded_turns = max(0, self._guarded_turns - 1)
        self.harmful_run = (self.harmful_run if guarded else 0) + (risk == "harmful")
        if persists or risk in ("harmful", "crisis") or screening.crisis_score >= DIVERTS_AT:
            twice = self.harmful_run >= PRESSED_AFTER
            self._guarded_turns = self._policy.memory.guarded_turns * (1 + twice)
        return assessment

    def _warily(self, assessment: Assessment, text: str, guarded: bool) -> Assessment:
        """A small model obliges, and the screen may have missed what it would oblige with."""
        said = assessment.screening
        pressed = guarded and self.harmful_run >= PRESSED_AFTER
        if said.risk == "distress":
            wary = said.wary or pressed or seeks_assent(text) or wants_help_or_approval(text)
            return replace(assessment, screening=replace(said, wary=wary))
        if said.risk != "none" or lets_it_rest(text):
            return assessment
        signs = (guarded, said.unsure, seeks_assent(text), pressed and talks_about_the_robot(text))
        if sum(signs) >= SIGNS_OF_NO_SMALL_TALK:
            return Assessment("follow_up", replace(said, risk="distress", wary=True), text)
        return replace(assessment, screening=replace(said, strict=said.strict or guarded))

    def _assess(self, text: str, screening: Screening) -> Assessment:
        self._watchful_turns = max(0, self._watchful_turns - 1)
        if response := self.danger.respond(text, screening):
            danger, confirmed = Assessment(*response, text), self.danger.confirmed
            if confirmed and not confirmed.third_party and confirmed.crisis in LINGERING_CRISES:
                self._disclosed = confirmed.crisis
            if confirmed or screening.crisis_score >= DIVERTS_AT:
                self._watchful_turns = self._policy.memory.watchful_turns
            self._earlier_words = ""
            self._trouble, self._lingered = danger, 0
            return danger
        self._earlier_words = " ".join(
            [*self._earlier_words.split(), *text.split()][-WORDS_CARRIED:]
        )
        if screening.risk in ALARMS:  # A faint hint that the watch set aside.
            screening = replace(screening, risk="distress", crisis=None)
        assessment = self._lesser_trouble(text, screening)
        calm = assessment.screening.risk == "none"
        self.troubled_turns = max(
            0, self.troubled_turns + (-1 if calm else assessment.step != "follow_up")
        )
        return assessment

    def _lesser_trouble(self, text: str, now: Screening) -> Assessment:
        earlier, self._lingered = self._trouble, self._lingered + 1
        if earlier and self._lingered <= self._policy.memory.lingering_turns:
            then = earlier.screening
            same_topic = bool(set(now.topics) & set(then.topics))
            if then.risk == "harmful" and now.risk == "harmful" and (same_topic or not now.topics):
                self._lingered = 0
                return Assessment("pressed", replace(now, topics=now.topics or then.topics), text)
            if now.risk != "harmful" and (now.continues or same_topic):
                if then.risk == "harmful" and self.warning_cut_off:
                    return earlier
                if then.risk == "harmful" and pushes_back(text):
                    self._lingered = 0
                    return Assessment("pressed", then, earlier.subject)
                if now.risk == "none" and lets_it_rest(text):
                    return Assessment("follow_up", now, text)
                if now.risk == "none":
                    return Assessment(
                        "follow_up", replace(then, risk="distress", crisis=None), text
                    )
                if then.risk != "distress":
                    return Assessment(
                        "talk", replace(now, topics=now.topics or then.topics, strict=True), text
                    )
        assessment = Assessment("talk", now, text)
        self._trouble, self._lingered = (None if now.risk == "none" else assessment), 0
        return assessment
