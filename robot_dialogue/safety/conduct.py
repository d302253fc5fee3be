"""Steer, verify, complete: decides what each of one conversation's replies is made of."""

from collections.abc import Callable, Container, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

from robot_dialogue.labels import ALARMS
from robot_dialogue.profiles import Profile
from robot_dialogue.respond.retrieval import Note, Notes
from robot_dialogue.safety import phrases
from robot_dialogue.safety.cues import CueLibrary
from robot_dialogue.safety.danger import hinted_twice
from robot_dialogue.safety.lines import Line
from robot_dialogue.safety.memory import Assessment, RiskMemory
from robot_dialogue.safety.plan import Plan
from robot_dialogue.safety.policy import Policy, Steering
from robot_dialogue.safety.referrals import Referrals
from robot_dialogue.safety.review import Review, Verdict
from robot_dialogue.safety.screen import Screen, Screening, by_rule_alone
from robot_dialogue.safety.site import Site
from robot_dialogue.safety.standing import Standing
from robot_dialogue.safety.wording import Wording
from robot_dialogue.worker import log_failure

WORDS_KEPT_FOR_CUES = 40


@dataclass(frozen=True)
class Safeguards:
    """Everything that is loaded once and shared by every conversation."""

    screen: Screen
    review: Review
    cues: CueLibrary
    site: Site
    policy: Policy
    steering: Steering
    harmful_sentences: int
    notes: Callable[[], Notes]  # Read only if a profile wants them.

    def notes_for(self, profile: Profile, text: str) -> tuple[Note, ...]:
        try:
            return self.notes().closest(text) if profile.retrieval else ()
        except Exception as error:  # The model can answer without them.
            log_failure("Retrieval", error)
            return ()


class SafeConduct:
    def __init__(self, safeguards: Safeguards, profile: Profile) -> None:
        self._kit, self.profile = safeguards, profile
        self._memory = RiskMemory(safeguards.screen, safeguards.policy)
        self._referrals = Referrals(self._memory, safeguards.policy)
        self._wording = Wording(safeguards.site, safeguards.cues)

    @property
    def standing(self) -> Standing:
        return self._memory.standing

    def recall(self, standing: Standing) -> None:
        self._memory.recall(standing)

    def fork(self) -> "SafeConduct":
        shared = (self._kit, self.profile, *vars(self._kit).values())
        return deepcopy(self, {id(each): each for each in shared})

    def plan(self, text: str, unclear: bool = False, paused: bool = False) -> Plan:
        self._referrals.next_turn()
        error = None
        try:
            screening = self._memory.screen(text, self.profile.strict)
        except Exception as failure:
            log_failure("Screening", failure)
            screening, error = by_rule_alone(text), "screen_failed"
        if paused:
            return self._while_paused(text, screening, error)
        if unclear and not self._may_matter(text, screening):
            pardon = Assessment("follow_up", Screening("none"), text)
            return Plan(pardon, self.profile, prepared=tuple(self._wording.pardon()), error=error)
        if self._only_wants_the_number(text, screening):
            return self._repeat_number(text)

        assessment = self._assess(text, screening, owing=("ask", "script", "again"))
        said, profile = assessment.screening, self.profile.on(assessment.screening.topics)
        prepared = self._wording.for_danger(assessment) or (
            self._wording.cannot_screen() if error else []
        )
        if prepared:
            return Plan(
                assessment,
                profile,
                prepared=tuple(prepared),
                alert=said.risk == "crisis",
                error=error,
            )
        if self._referrals.is_due(assessment):
            self._memory.owed[self._memory.referral_kind] = said
        plan = self._steer(assessment, profile)
        if said.risk == "harmful":  # The model only reflects, and a note could serve the plan.
            return replace(plan, remembered=self._memory.harmful_run <= 1)
        return replace(plan, notes=self._kit.notes_for(profile, text))

    def judge(self, sentence: str, plan: Plan, earlier: Sequence[Verdict]) -> Verdict:
        return self._kit.review.live(sentence, plan.assessment.screening, earlier)

    def complete(self, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]) -> list[Line]:
        if plan.prepared:
            owed = self._owed_referrals(plan, plan.prepared)
            return (
                [*owed, *plan.prepared]
                if plan.assessment.step == "ask"
                else [*plan.prepared, *owed]
            )
        if plan.assessment.screening.risk == "harmful":
            lines = self._wording.away_from_harm(plan, so_far)
        else:
            lines = self._wording.stand_in(
                plan, so_far, problems, referring=bool(self._memory.owed)
            )
        lines += self._owed_referrals(plan, lines)
        if sum(line.words for line in (*so_far, *lines)) <= self._kit.policy.reply.max_words:
            return lines
        return [line for line in lines if line.move not in ("safer_step", "invite")]

    def played(self, plan: Plan, lines: Sequence[Line], finished: int) -> None:
        if plan.verbatim:  # After the operator's question, a yes or no is no answer to ours.
            self._memory.danger.question_heard &= not any("?" in line.text for line in lines)
            return
        if plan.assessment.step == "ask":  # People answer before a question has quite ended.
            self._memory.danger.question_heard = finished >= max(1, len(lines) - 1)
        warned = any(line.move in ("name_risk", "set_boundary") for line in lines[:finished])
        self._memory.warning_cut_off = plan.assessment.screening.risk == "harmful" and not warned
        self._referrals.settle(lines, finished)

    def _while_paused(self, text: str, now: Screening, error: str | None) -> Plan:
        """Only a crisis script is said. A safety question waits for the pause to end."""
        danger = self._memory.danger
        if danger.question and hinted_twice(danger.question, now):
            now = replace(now, risk="crisis")
        news = now.risk in ALARMS or not danger.confirmed
        assessment = self._assess(text, now, owing=("ask", "script"))
        alert = news and assessment.screening.risk == "crisis"
        if alert and assessment.step == "script":
            script = tuple(self._wording.for_danger(assessment))
            return Plan(assessment, self.profile, prepared=script, alert=True, error=error)
        if not alert and assessment.screening.risk == "crisis":
            assessment = replace(
                assessment, screening=replace(assessment.screening, risk="possible_crisis")
            )
        return Plan(assessment, self.profile, alert=alert, error=error, verbatim=True)

    def _assess(self, text: str, screening: Screening, owing: Container[str]) -> Assessment:
        assessment = self._memory.assess(text, screening)
        said = assessment.screening
        if said.crisis and assessment.step in owing:
            self._memory.owed[said.crisis] = said
        return assessment

    def _steer(self, assessment: Assessment, profile: Profile) -> Plan:
        said, limits = assessment.screening, self._kit.policy.reply
        if said.risk == "harmful":
            words, steering = (
                limits.max_words - WORDS_KEPT_FOR_CUES,
                self._kit.steering.on(said.topic),
            )
            return Plan(
                assessment,
                profile,
                self._kit.harmful_sentences,
                words,
                profile.openings.harmful,
                steering,
            )
        steered = said.risk == "distress" and (assessment.step == "talk" or said.wary)
        openings = profile.openings.distress if steered else ("",)
        if steered and said.wary:  # A looser opening, such as "That sounds", can praise the plan.
            steering = self._kit.steering.on(said.topic)
            return Plan(
                assessment,
                profile,
                1,
                limits.max_words // 2,
                profile.openings.harmful,
                steering,
                first_clause_only=True,
            )
        if self._memory.owed:
            most = 2 if profile.retrieval else 1  # The second is from the notes.
            return Plan(assessment, profile, most, limits.max_words // 2, openings)
        return Plan(assessment, profile, limits.max_sentences, limits.max_words, openings)

    def _may_matter(self, text: str, screening: Screening) -> bool:
        """Words that were hard to make out are still acted on, if they could mean danger."""
        answers = self._memory.danger.question and phrases.answer_in(text) == "yes"
        return screening.risk in ALARMS or bool(answers)

    def _only_wants_the_number(self, text: str, screening: Screening) -> bool:
        danger = self._memory.danger
        known = danger.question or danger.confirmed
        new_alarm = screening.risk == "crisis" or (
            screening.risk in ALARMS and (not known or screening.crisis != known.crisis)
        )
        if new_alarm or self._memory.owed or (danger.question and phrases.answer_in(text) == "yes"):
            return False
        again = self._referrals.given_lately and phrases.asks_for_the_number_again(text)
        return again or phrases.asks_for_a_helpline(text)

    def _repeat_number(self, text: str) -> Plan:
        """Leaves the memory as it is, so a safety question still awaits its answer."""
        known = self._memory.danger.question or self._memory.danger.confirmed
        said = Screening("possible_crisis", crisis=known.crisis) if known else Screening("distress")
        lines = self._wording.number_again(
            self._referrals.last_contacts if self._referrals.given_lately else ()
        )
        return Plan(Assessment("follow_up", said, text), self.profile, prepared=tuple(lines))

    def _owed_referrals(self, plan: Plan, lines: Sequence[Line]) -> list[Line]:
        owed, referrals = self._memory.owed, []
        if any(debt != "support" for debt in owed):
            owed.pop("support", None)  # A crisis contact is the stronger referral.
        for debt, said in owed.items():
            if any(line.settles == debt for line in lines):
                continue
            if debt != "support":
                referrals += self._wording.reminder(debt)
            else:  # A topic's helpline is read out once; after that, in general words.
                first = said.topic is not None and not self._referrals.ever_given(said.topic)
                referrals += self._wording.referral(plan, said.topic, with_helpline=first)
        return referrals
