"""Every decision about danger: a state and an event go in, and a state and a move come out.

An utterance takes the first row of TABLE that fits. The alarms come first, so they hold in every
phase, and good news in the same breath cannot cancel them. Silence, the operator's buttons and
playback follow the table. Nothing here reads a clock, a model or a file.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from robot_dialogue.documents import changed
from robot_dialogue.events import AlertReason
from robot_dialogue.labels import AMBULANCE_CASES, SELF_INFLICTED, Crisis, Risk
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.state import Danger, Disclosure, Move, Question, Reach, State, Step
from robot_dialogue.safety.trouble import lesser_trouble
from robot_dialogue.settings.policy import Policy

Outcome = tuple[State, Move]
TIMES_ASKED = 2  # A question is put again once, be it after a dodge or after silence.
UNCLEAR = Danger(kind="unclear")


def _own(danger: Danger) -> bool:
    return danger.kind in SELF_INFLICTED and not danger.third_party


def _related(new: Danger, known: Danger) -> bool:
    """Whether a hint of `new` is more of `known`, and not another matter."""
    return new == known or (_own(new) and _own(known)) or "unclear" in (new.kind, known.kind)


def _worsens(new: Danger, known: Danger) -> bool:
    """Someone who has told of harming themselves may be ill from it, whoever else they mention."""
    return _related(new, known) or (_own(known) and new.kind in (*SELF_INFLICTED, "medical"))


@dataclass(frozen=True)
class Moment:
    state: State
    heard: Evidence
    policy: Policy
    paused: bool = False

    @property
    def danger(self) -> Danger:
        return self.heard.dangers[0] if self.heard.dangers else UNCLEAR

    @property
    def clear(self) -> bool:
        return self.heard.concern == "clear"

    @property
    def says_yes(self) -> bool:
        """A yes that goes on about something else counts when the question has been put again."""
        asked, heard = self.state.question, self.heard
        if not asked or asked.played == "no":
            return False
        unsure = heard.answer == "aside" or heard.unread
        return heard.answer in ("yes", "after_all") or (unsure and asked.times >= TIMES_ASKED)

    @property
    def says_no(self) -> bool:
        asked, no = self.state.question, self.heard.answer in ("no", "mistaken")
        return bool(asked and asked.played == "whole" and no and not self.heard.unread)

    @property
    def hints_again(self) -> bool:
        asked = self.state.question
        if not (asked and self.clear and _related(self.danger, asked.about)) or self.says_no:
            return False
        return asked.played != "no" or self.paused

    @property
    def doubt_after_disclosure(self) -> bool:
        if self.clear:
            return any(_worsens(self.danger, each.about) for each in self.state.disclosures)
        doubt = self.heard.concern == "faint" or self.heard.unread
        explained = self.says_no or self.heard.answer == "mistaken"
        return bool(self.state.crisis) and doubt and not explained

    @property
    def new_hint(self) -> bool:
        asked = self.state.question
        vague = asked and asked.about.kind == "unclear"
        return self.clear and not (asked and _related(self.danger, asked.about) and not vague)

    @property
    def still_in_crisis(self) -> bool:
        """A new subject straight after a script may be a flinch, so one check comes first."""
        crisis, heard = self.state.crisis, self.heard
        if not crisis or crisis.turns_since > self.policy.memory.aftercare_turns:
            return False
        moved_on = heard.trouble.risk == "none" and not heard.continues and crisis.turns_since > 1
        return crisis.urgent or not moved_on

    @property
    def borne_out(self) -> bool:
        if self.heard.concern != "faint" or self.state.denied:
            return False
        watchful = any(_own(each.about) for each in self.state.disclosures)
        return watchful or self.state.hint + self.heard.score >= self.policy.screen.alarm

    def move(self, step: Step, risk: Risk, about: Danger | None = None) -> Move:
        danger = about if risk in ("possible_crisis", "crisis") else None
        rating = changed(self.heard.trouble, risk=risk, danger=danger)
        return Move(step, rating, about=about, subject=self.heard.text)


def _alarm(m: Moment, *dangers: Danger, stated: bool = False) -> Outcome:
    """The emergency contact and an alert. Danger that is new gets its whole script."""
    state, danger = m.state, dangers[0]
    for earlier in reversed(state.disclosures):
        if danger.kind == "unclear":
            danger = earlier.about
        elif _own(earlier.about) and danger.kind in SELF_INFLICTED:  # Whoever else is mentioned.
            kind = earlier.about.kind if danger.kind == "self_harm" else danger.kind
            danger = Danger(kind=kind, third_party=danger.third_party and not earlier.open)
    known = next((each for each in state.disclosures if each.about == danger), None)
    urgent = m.heard.urgent or bool(known and known.open and known.urgent)
    step: Step = "script" if not known or danger.kind in state.owed else "again"
    step = "urgent" if step == "again" and urgent else step
    vague = danger.kind == "unclear"  # Until the robot knows what is wrong, it may be nothing.
    stated = (stated and not vague) or bool(known and known.stated)
    disclosure = Disclosure(about=danger, stated=stated, urgent=urgent and not vague)
    owed = {each.kind: None for each in (danger, *dangers[1:]) if not m.paused or step != "again"}
    state = changed(
        _denying(state, state.question.about) if state.question and not m.says_yes else state,
        question=None,
        disclosures=(
            *(d for d in state.disclosures if d.about not in (danger, UNCLEAR)),
            disclosure,
        ),
        owed=state.owed | owed,
        pressure=changed(state.pressure, guarded_turns=m.policy.memory.guarded_turns),
    )
    return state, replace(m.move(step, "crisis", danger), alert="said", urgent=urgent)


def _confirmed(m: Moment) -> Outcome:
    """A yes, or a second hint, confirms what was asked, unless it tells of something sharper."""
    asked = m.state.question.about if m.state.question else UNCLEAR
    sharper = m.clear and (m.danger.kind in AMBULANCE_CASES or asked.kind == "unclear")
    return _alarm(m, m.danger if sharper else asked)


def _denying(state: State, danger: Danger) -> State:
    return changed(state, question=None, denied=danger, denied_on=state.turn)


def _ask(m: Moment, about: Danger, *then: Danger) -> Outcome:
    if (old := m.state.question) and not m.says_no and old.hinted:
        then = (*then, old.about, *old.then)
    waiting = tuple(each for each in dict.fromkeys(then) if each not in (about, UNCLEAR))
    question, owed = Question(about=about, then=waiting), m.state.owed | {about.kind: None}
    return changed(m.state, question=question, owed=owed), m.move("ask", "possible_crisis", about)


def _without_debts(state: State, *kinds: Crisis) -> State:
    """A contact stays owed if a disclosure of that kind still stands."""
    dropped = set(kinds) - {each.about.kind for each in state.disclosures}
    return changed(state, owed={d: topic for d, topic in state.owed.items() if d not in dropped})


def _answered_no(m: Moment, asked: Question) -> Outcome:
    m = replace(m, state=_without_debts(_denying(m.state, asked.about), asked.about.kind))
    if asked.then:
        return _ask(m, *asked.then)
    if m.state.crisis:
        return _aftercare(m, m.state.crisis)
    if m.heard.trouble.risk == "harmful":
        return _talk(m)
    return m.state, m.move("all_clear", "distress")


def _not_answered(m: Moment, asked: Question) -> Outcome:
    if not asked.hinted and m.heard.concern == "none" and m.heard.answer != "aside":
        return _first_row(replace(m, state=_denying(m.state, asked.about)))
    if asked.played != "no" and asked.times >= TIMES_ASKED:
        return _denying(m.state, asked.about), m.move("not_pressing", "distress", asked.about)
    state = changed(m.state, question=changed(asked, silences=0))
    step: Step = "ask" if asked.played == "no" else "ask_again"
    return state, m.move(step, "possible_crisis", asked.about)


def _closed(state: State) -> State:
    return changed(state, disclosures=tuple(changed(d, open=False) for d in state.disclosures))


def _taken_back(m: Moment, crisis: Disclosure) -> Outcome:
    """Only what a hint or a bare yes lay behind is forgotten."""
    standing = tuple(each for each in m.state.disclosures if each.stated)
    state = changed(_denying(m.state, crisis.about), disclosures=standing)
    state = _without_debts(_closed(state), crisis.about.kind)
    if standing:
        return state, m.move("taken_back", "distress", standing[-1].about)
    calm = changed(state, pressure=changed(state.pressure, guarded_turns=0))
    return calm, m.move("false_alarm", "none")


def _aftercare(m: Moment, crisis: Disclosure) -> Outcome:
    step: Step = "urgent" if crisis.urgent else "aftercare"
    return m.state, m.move(step, "possible_crisis", crisis.about)


def _ask_after_faint(m: Moment) -> Outcome:
    own = [each.about for each in m.state.disclosures if _own(each.about)]
    return _ask(m, own[-1] if own and _related(m.danger, own[-1]) else m.danger)


def _repeat_number(m: Moment) -> Outcome:
    """The state is left as it is, so a question still awaits its answer."""
    known = m.state.question or m.state.crisis
    risk: Risk = "possible_crisis" if known else "distress"
    return m.state, m.move("repeat_number", risk, known.about if known else None)


def _talk(m: Moment, check_in: bool = False) -> Outcome:
    state, move = lesser_trouble(_closed(m.state), m.heard, m.policy)
    return state, replace(move, check_in=check_in, wary=move.wary or check_in)


Row = Callable[[Moment], object]  # An Outcome, if the row fits.

# fmt: off
TABLE: dict[str, Row] = {
    "stated": lambda m: m.heard.concern == "stated" and _alarm(m, *m.heard.dangers, stated=True),
    "yes": lambda m: m.says_yes and _confirmed(m),
    "yes_after_all": lambda m: m.heard.answer == "after_all" and (d := m.state.denied) and _alarm(m, d),
    "hinted_again": lambda m: m.hints_again and _confirmed(m),
    "doubt_after_disclosure": lambda m: m.doubt_after_disclosure and _alarm(m, m.danger if m.clear else UNCLEAR),
    "clear_hint": lambda m: m.new_hint and _ask(m, *m.heard.dangers),
    "no": lambda m: m.says_no and not m.clear and (q := m.state.question) and _answered_no(m, q),
    "mistaken": lambda m: m.heard.answer == "mistaken" and not m.state.question and (c := m.state.crisis) and _taken_back(m, c),
    "help_has_come": lambda m: m.heard.answer == "help_has_come" and bool(m.state.crisis) and (_closed(m.state), m.move("help_has_come", "distress")),
    "script_cut_off": lambda m: not m.paused and (c := m.state.crisis) and c.about.kind in m.state.owed and _alarm(m, c.about),
    "not_made_out": lambda m: m.heard.unclear and not m.clear and (m.state, m.move("pardon", "none")),
    "wants_a_number": lambda m: bool(m.heard.wants_number) and _repeat_number(m),
    "not_answered": lambda m: (q := m.state.question) and _not_answered(m, q),
    "aftercare": lambda m: m.still_in_crisis and (c := m.state.crisis) and _aftercare(m, c),
    "other_language": lambda m: bool(m.heard.language) and (m.state, m.move("english_only", "possible_crisis", UNCLEAR)),
    "screen_failed": lambda m: m.heard.failed and (m.state, m.move("cannot_screen", "none")),
    "borne_out": lambda m: m.borne_out and _ask_after_faint(m),
    "faint": lambda m: m.heard.concern == "faint" and _talk(m, check_in=True),
    "calm": _talk,
}
# fmt: on


def _first_row(m: Moment) -> Outcome:
    found = ((rule, row(m)) for rule, row in TABLE.items())
    rule, (state, move) = next((rule, got) for rule, got in found if isinstance(got, tuple))
    return state, replace(move, rule=rule)


def decide(state: State, heard: Evidence, policy: Policy, paused: bool = False) -> Outcome:
    """A paused robot decides the same, and says only what new or sharper danger needs."""
    memory, turn = policy.memory, state.turn + 1
    older = (changed(each, turns_since=each.turns_since + 1) for each in state.disclosures)
    state = changed(
        state,
        turn=turn,
        disclosures=tuple(each for each in older if each.turns_since <= memory.watchful_turns),
        denied=state.denied if turn - state.denied_on <= memory.guarded_turns else None,
    )
    after, move = _first_row(Moment(state, heard, policy, paused))
    hint = state.hint + heard.score if move.check_in else 0.0
    if paused and not (move.alert and move.step != "again"):
        move = replace(move, silent=True, check_in=False)
    return changed(after, hint=hint, last=move.rating), move


def awaiting_an_answer(state: State) -> Question | None:
    return state.question if state.question and state.question.silences < TIMES_ASKED else None


def on_silence(state: State, asked: Question, policy: Policy) -> Outcome:
    """The question is put once more, and then someone is called. It stays open."""
    m, last = Moment(state, Evidence(), policy), asked.silences + 1 >= TIMES_ASKED
    step: Step = "ask" if asked.played == "no" else "ask_after_silence"
    move = m.move("unanswered" if last else step, "possible_crisis", asked.about)
    alert: AlertReason | None = "unanswered" if last else None
    state = changed(state, question=changed(asked, silences=asked.silences + 1))
    return state, replace(move, rule="silence", alert=alert)


def on_raise_alert(state: State, danger: Danger, policy: Policy) -> Outcome:
    """The operator's word is taken as it is, whatever was disclosed before."""
    others = tuple(each for each in state.disclosures if each.about != danger)
    m = Moment(changed(state, disclosures=()), Evidence(), policy)
    state, move = _alarm(m, danger, stated=True)
    state = changed(state, disclosures=(*others, *state.disclosures), last=move.rating)
    return state, replace(move, rule="raise_alert", alert="operator")


def on_false_alarm(state: State, policy: Policy) -> Outcome:
    """The operator has seen for themselves, so even a stated crisis is forgotten."""
    move = Moment(state, Evidence(), policy).move("false_alarm", "none")
    known = state.question or state.crisis
    state = changed(
        _denying(state, known.about) if known else state,
        recent=(),
        last=move.rating,
        hint=0.0,
        disclosures=(),
        owed={debt: topic for debt, topic in state.owed.items() if debt == "support"},
        pressure=changed(state.pressure, guarded_turns=0),
    )
    return state, replace(move, rule="false_alarm")


def on_question_played(state: State, reach: Reach) -> State:
    """People answer before a question has quite ended, so a yes counts from its middle."""
    if not (asked := state.question) or reach == "no":
        return state
    played = "whole" if asked.played == "whole" else reach
    return changed(state, question=changed(asked, played=played, times=asked.times + 1))


def on_other_words(state: State, asks: Crisis | None, is_a_question: bool) -> State:
    """After a line by the operator or the LLM. A safety question counts whoever asked it."""
    asked = state.question
    if (
        asks
        and asked
        and _related(Danger(kind=asks, third_party=asked.about.third_party), asked.about)
    ):
        about = asked.about if asks == "unclear" else changed(asked.about, kind=asks)
        return on_question_played(changed(state, question=changed(asked, about=about)), "whole")
    if asks:
        then = (asked.about, *asked.then) if asked and asked.hinted else ()
        new = Question(about=Danger(kind=asks), hinted=bool(then), then=then)
        return on_question_played(changed(state, question=new), "whole")
    if asked and is_a_question:  # The next yes or no answers that, and not ours.
        return changed(state, question=changed(asked, played="no") if asked.hinted else None)
    return state


def on_not_asked(state: State) -> State:
    """In a transcript, the reply was another's. Our question lapses, and its contact with it."""
    unasked = state.question is not None and state.question.played == "no"
    return changed(state, question=None if unasked else state.question, owed={})


def must_be_heard(state: State, heard: Evidence, policy: Policy, private: bool) -> bool:
    """Whether words that would be dropped get a turn. With no consent, only an alarm does."""
    if heard.concern not in ("clear", "stated"):
        return False
    return not private or decide(state, heard, policy)[1].alert is not None
