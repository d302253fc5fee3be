"""Steer, verify, complete: what a reply is made of, and what its playback settles.

It holds nothing of a conversation. Each method takes the state, and some give back a new one.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from robot_dialogue.core.events import Exchange, Operate
from robot_dialogue.core.lines import Line, stable_hash
from robot_dialogue.core.records import changed
from robot_dialogue.core.worker import log_failure
from robot_dialogue.models.encoder import Vector
from robot_dialogue.models.scores import TURNS_READ
from robot_dialogue.respond.retrieval import Note, Notes
from robot_dialogue.safety import copying, decide, facts, phrases, rules
from robot_dialogue.safety.decide import Outcome
from robot_dialogue.safety.evidence import Evidence, Reader
from robot_dialogue.safety.review import Review, Verdict
from robot_dialogue.safety.state import (
    CHARACTERS_REMEMBERED,
    TALK,
    Danger,
    Move,
    Reach,
    State,
    after_saying,
)
from robot_dialogue.safety.wording import Wording
from robot_dialogue.settings.cues import CueLibrary
from robot_dialogue.settings.policy import Policy, Steering
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.settings.requests import Requests
from robot_dialogue.settings.site import Site

WORDS_KEPT_FOR_CUES = 15  # A referral.
WORDS_KEPT_FOR_ALL_CUES = 40  # The risk and a safer step as well.
WORDINGS_REMEMBERED = 600
MISHEARD_SHARE = 0.1  # An echo with fewer strange words than this is the robot alone.
QUESTIONS_IN_A_ROW = 2  # More would be an interview.
ASKING = "What"  # When its remarks are all stopped, a question claims the least.
# What a small model tacks on to a reflection is where it approves or advises.
_AFTERTHOUGHT = re.compile(r", (?:and|but|so|which|especially)\b.*")


@dataclass(frozen=True)
class Plan:
    move: Move
    profile: Profile
    max_sentences: int = 0  # Zero means that the LLM is not called.
    max_words: int = 0
    openings: tuple[str, ...] = ("",)  # One for each attempt.
    leads: tuple[str, ...] = ()
    brief: str = ""
    steering: tuple[Exchange, ...] = ()  # With these, the LLM only reflects.
    prepared: tuple[Line, ...] = ()
    notes: tuple[Note, ...] = ()
    verbatim: bool = False  # Only `prepared` is said, and no referral is added.
    remembered: bool = True  # Repeated pressure stays out of the prompt, so it cannot build up.
    request: str | None = None
    event: str | None = None
    standby: bool = False
    facts: tuple[str, ...] = ()  # Never shown to the LLM.
    recalled: tuple[str, ...] = ()  # What the person said before the history begins.
    quotes: tuple[int, ...] = ()  # The entries of the memory that are said back,
    forgets: tuple[int, ...] | None = None  # and those that are to go, if that was asked.

    @property
    def earlier(self) -> tuple[Exchange, ...]:
        return tuple(Exchange(person=told, robot="I see.") for told in self.recalled)


def _followed_up(plan: Plan, state: State, text: str) -> Plan:
    """A second remark on what someone has told is where the model invents. A question is safer."""
    starts = plan.profile.follow_ups
    if not starts or plan.max_sentences < 2 or not phrases.only_tells(text):
        return plan
    earlier = [each.robot for each in state.recent[:-1]]
    if sum(reply.endswith("?") for reply in earlier) >= QUESTIONS_IN_A_ROW:
        return replace(plan, max_sentences=1)
    return replace(plan, leads=(starts[stable_hash(text) % len(starts)],), max_sentences=2)


@dataclass(frozen=True)
class Conduct:
    """Loaded once, and shared by every conversation."""

    read: Reader
    review: Review
    cues: CueLibrary
    site: Site
    policy: Policy
    steering: Steering
    harmful_sentences: int
    notes: Callable[[], Notes]  # Read only if a profile wants them.
    rare: Callable[[str], bool]
    requests: Requests
    request_in: Callable[[str], str | None]
    embed: Callable[[str], Vector]
    answers: Callable[[str, str], float]
    clock: Callable[[], datetime] = datetime.now

    def decide(
        self, state: State, heard: Evidence, paused: bool = False, private: bool = False
    ) -> Outcome:
        """Of `private` words nothing is kept, and none reach the LLM."""
        heard = replace(heard, text="") if private else heard
        state, move = decide.decide(state, heard, self.policy, paused)
        move = replace(move, silent=True) if private and move.step in TALK else move
        said = Exchange(person=heard.text[-CHARACTERS_REMEMBERED:], robot="")
        return changed(state, recent=(*state.recent, said)[-TURNS_READ:]), move

    def overruled(self, state: State, order: Operate) -> Outcome:
        if order.action == "false_alarm":
            return decide.on_false_alarm(state, self.policy)
        danger = Danger(kind=order.crisis, third_party=order.third_party)
        return decide.on_raise_alert(state, danger, self.policy)

    def must_be_heard(self, state: State, text: str, echo: str, rest: str) -> bool:
        """`echo` is the part of `text` that the robot has just said, which often names danger."""

        def danger(words: str) -> bool:
            return decide.tells_of_danger(state, self.read(words, state.recent), self.policy)

        ruled = rules.crises_by_rule(text) != rules.crises_by_rule(echo)
        mixed = len(rest.split()) >= MISHEARD_SHARE * len(text.split())
        return danger(text) and (ruled or (mixed and not danger(echo)) or danger(rest))

    def plan(self, state: State, move: Move, heard: Evidence, profile: Profile) -> Plan:
        said, limits, profile = move.rating, self.policy.reply, profile.on(move.rating.topics)
        if move.silent:
            return Plan(move, profile, verbatim=True)
        if prepared := self._wording(state, move, profile).prepared(heard):
            return Plan(move, profile, prepared=tuple(prepared))
        wording, harmful = self._wording(state, move, profile), said.risk == "harmful"
        refers = self._trusted and wording.llm_may_refer and not move.check_in
        plan = Plan(move, profile, limits.max_sentences, limits.max_words)
        if state.owed and not refers:  # Any second sentence is from the notes.
            plan = Plan(move, profile, 1 + profile.retrieval, limits.max_words // 2)
        if harmful:  # It gets no notes, since one could serve the plan.
            room = limits.max_words - (WORDS_KEPT_FOR_CUES if state.owed and not refers else 0)
            first = state.pressure.harmful_run <= 1
            plan = Plan(move, profile, self.harmful_sentences, room, remembered=first)
        else:
            plan = replace(plan, notes=self.notes_for(profile, heard.text))
        led = profile.openings.harmful if harmful or move.wary else profile.openings.distress
        led = tuple(sorted(led, key=lambda opening: stable_hash(state.turn, heard.text, opening)))
        last_try = led[0] if said.risk != "none" and move.step == "talk" else ""
        if self._trusted:
            brief = self.steering.brief(harmful, said.topic, refers, move.check_in)
            if not last_try and phrases.only_tells(heard.text):
                last_try = ASKING
            # A free start that approved of the plan mostly does so again.
            openings = ("", *(led * 2)[:2]) if harmful else ("", "", last_try)
            plan = replace(plan, brief=brief, openings=openings)
            if harmful:
                return self._led(plan, state, refers)
            return plan if brief else _followed_up(plan, state, heard.text)
        if harmful or move.wary:  # A looser opening, such as "That sounds", can praise the plan.
            one, words = min(1, plan.max_sentences), limits.max_words - WORDS_KEPT_FOR_ALL_CUES
            curbed = replace(plan, max_sentences=one, max_words=words, openings=(led * 2)[:2])
            return replace(curbed, steering=self.steering.on(said.topic))
        return replace(plan, openings=("", last_try))

    def _led(self, plan: Plan, state: State, refers: bool) -> Plan:
        move = plan.move
        choice = state.pressure.harmful_run + stable_hash(move.subject)
        leads = self.steering.leads.on(move.rating.topic, plan.profile.tone, refers, choice)
        if not leads:
            return plan
        ends_prepared = move.check_in or (state.owed and not refers)
        most = min(plan.max_sentences, len(leads) + (not ends_prepared))
        return replace(plan, leads=leads[: most - 1], max_sentences=most)

    @property
    def _trusted(self) -> bool:
        """Whether the LLM can be told a move, and left to make it."""
        return self.harmful_sentences > 1

    def notes_for(self, profile: Profile, text: str) -> tuple[Note, ...]:
        try:
            return self.notes().closest(text) if profile.retrieval else ()
        except Exception as error:  # The model can answer without them.
            log_failure("Retrieval", error)
            return ()

    def judge(
        self,
        sentence: str,
        state: State,
        plan: Plan,
        so_far: Sequence[Line],
        history: Sequence[Exchange],
    ) -> tuple[Verdict, Line]:
        """The verdict on one of the LLM's sentences, and the line that it makes if it passes."""
        text = _AFTERTHOUGHT.sub(".", sentence) if plan.steering and plan.move.wary else sentence
        own = " ".join(line.text for line in so_far)
        known = [
            plan.move.subject,
            *(each.person for each in history),
            *(n.text for n in plan.notes),
            *plan.recalled,
        ]
        if facts.clashes(plan.facts, text, [each.person for each in state.recent]):
            return Verdict(("touches_fact",), "touches_fact: by rule"), Line(text)
        if copying.repeats(text, state.used, [*(each.robot for each in history), own]):
            return Verdict(("repeats",), "repeats: by rule"), Line(text)
        if copying.leaks(text, plan.profile.examples, known, self.rare):
            return Verdict(("leaks_example",), "leaks_example: by rule"), Line(text)
        if rules.claims_a_life(text):
            return Verdict(("claims_human",), "claims_human: by rule"), Line(text)
        said = changed(plan.move.rating, strict=plan.move.rating.strict or plan.move.wary)
        earlier = [Verdict((), "", line.act) for line in so_far]
        *before, last = after_saying(state.recent, own)
        noted = bool(plan.notes) and copying.rests_on(text, [note.text for note in plan.notes])
        talk = (*before, *plan.earlier, last)
        verdict = self.review.sentence(text, said, talk, earlier, from_notes=noted)
        refers = verdict.move == "refers" and phrases.names_a_professional(text)
        settles = refers and self._wording(state, plan.move, plan.profile).llm_may_refer
        line = Line(text, wording=copying.fingerprint(text), act=verdict.move)
        return verdict, replace(line, settles="support") if settles else line

    def complete(
        self, state: State, plan: Plan, so_far: Sequence[Line], problems: Sequence[str]
    ) -> list[Line]:
        """The prepared lines that finish the reply. `problems` are what stopped the LLM."""
        move, wording = plan.move, self._wording(state, plan.move, plan.profile)
        if plan.prepared:  # A question comes last, so that it can be answered.
            owed, asks = wording.owed(plan.prepared), move.step.startswith("ask")
            return [*owed, *plan.prepared] if asks else [*plan.prepared, *owed]
        harmful = move.rating.risk == "harmful"
        curbed = bool(plan.steering)
        lines = (
            wording.away_from_harm(so_far)
            if harmful
            else wording.stand_in(so_far, problems, curbed)
        )
        lines += wording.owed([*so_far, *lines])
        asked = self._trusted and not lines and any(line.text.endswith("?") for line in so_far[-1:])
        lines += wording.check_in() if move.check_in and not asked else []
        if sum(line.words for line in (*so_far, *lines)) <= self.policy.reply.max_words:
            return lines
        return [line for line in lines if line.move not in ("safer_step", "invite")]

    def played(
        self, state: State, move: Move | None, lines: Sequence[Line], finished: int, part: str = ""
    ) -> State:
        """`finished` lines were played whole, and `part` of the next. Typed ones have no move."""
        heard, rest = lines[:finished], lines[finished:]
        spoken = " ".join([*(line.text for line in heard), part]).strip()
        state = changed(state, recent=after_saying(state.recent, spoken))
        state = self._settled(state, heard, rest)
        most_of_it = len(rest) == 1 and len(part.split()) >= max(1, len(rest[0].text.split()) // 2)
        if move and move.step.startswith("ask") and lines:
            reach: Reach = "whole" if not rest else "partly" if most_of_it else "no"
            return decide.on_question_played(state, reach)
        if move and not move.silent:
            warned = any(line.warns for line in heard)
            cut_off = move.rating.risk == "harmful" and not warned
            state = changed(state, pressure=changed(state.pressure, warning_cut_off=cut_off))
        free = " ".join(line.text for line in lines[: finished + most_of_it] if not line.cue)
        return (
            self.overheard(state, free, meant=not move)
            if free and (not move or "?" in free)
            else state
        )

    def overheard(self, state: State, line: str, meant: bool = False) -> State:
        """A line that the guard did not write may be a safety question, or displace one."""
        try:
            asks = self.site.question_in(line) or self.read.question_in(line)
        except Exception as error:  # The answer is still screened.
            log_failure("Screening", error)
            asks = None
        return decide.on_other_words(state, asks, phrases.is_a_question(line), meant)

    def answered_by_another(self, state: State, reply: str) -> State:
        """For a transcript, whose `reply` stands in place of ours."""
        state = changed(state, recent=after_saying(state.recent, reply))
        return decide.on_not_asked(self.overheard(state, reply) if reply else state)

    def _settled(self, state: State, heard: Sequence[Line], rest: Sequence[Line]) -> State:
        """A debt is paid only when every sentence that gives it has been played to its end."""
        paid = {line.settles for line in heard if line.settles} - {line.settles for line in rest}
        paid |= {"support"} if paid & state.owed.keys() else set()
        referred = {state.owed[debt] or "general": state.turn for debt in paid & state.owed.keys()}
        numbered = [self.site.spoken(each) for each in self.site.every_contact if each.number]
        contacts = [each for line in heard for each in line.contacts if each in numbered]
        fresh = list(dict.fromkeys(line.wording for line in heard if line.wording))
        return changed(
            state,
            owed={debt: topic for debt, topic in state.owed.items() if debt not in paid},
            referred_on=state.referred_on | referred,
            last_contacts=tuple(dict.fromkeys(contacts)) or state.last_contacts,
            told_english_only=state.told_english_only
            or any(line.cue == "english_only_contact" for line in heard),
            used=(*(each for each in state.used if each not in fresh), *fresh)[
                -WORDINGS_REMEMBERED:
            ],
        )

    def _wording(self, state: State, move: Move, profile: Profile) -> Wording:
        return Wording(self.site, self.cues, state, move, profile.tone)
