"""Every decision about danger: a state and an event go in, and a state and a move come out.

An utterance takes the first row of TABLE that fits. The alarms come first, so they hold in every
phase, and good news in the same breath cannot cancel them. Silence, the operator's buttons and
playback follow the table. Nothing here reads a clock, a model or a file.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from robot_dialogue.core.labels import AMBULANCE_CASES, SELF_INFLICTED, Answer, Crisis, Risk
from robot_dialogue.core.records import changed
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.state import Danger, Disclosure, Move, Question, Reach, State, Step
from robot_dialogue.safety.trouble import lesser_trouble
from robot_dialogue.settings.policy import Policy

Outcome = tuple[State, Move]
TIMES_ASKED = 2  # A question is put again once, be it after a dodge or after silence.
UNCLEAR, SUICIDE = Danger(kind="unclear"), Danger(kind="suicide")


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
        asked, answer = self.state.question, self.heard.answer
        if not asked or asked.played == "no":
            return False
        return answer in ("yes", "after_all") or (answer == "aside" and asked.times >= TIMES_ASKED)

    @property
    def says_no(self) -> bool:
        asked = self.state.question
        return bool(asked and asked.played == "whole") and self.reassures("no", "mistaken")

    def reassures(self, *answers: Answer) -> bool:
        return self.heard.answer in answers and not self.heard.unread

    @property
    def hints_again(self) -> bool:
        asked = self.state.question
        if not (asked and self.clear and _related(self.danger, asked.about)):
            return False
        if asked.played == "no":  # A paused robot could not ask.
            return self.paused and self.state.turn - asked.since <= self.policy.memory.guarded_turns
        return not self.says_no or asked.times >= TIMES_ASKED

    @property
    def doubt_after_disclosure(self) -> bool:
        if self.clear:
            return any(_worsens(self.danger, each.about) for each in self.state.disclosures)
        if not (crisis := self.state.crisis) or self.says_no or self.reassures("mistaken"):
            return False
        return self.heard.concern == "faint" or (self.heard.unread and not crisis.unread)

    @property
    def new_hint(self) -> bool:
        asked = self.state.question
        vague = asked is not None and asked.about.kind == "unclear"
        again = asked and asked.played != "no" and _related(self.danger, asked.about)
        return self.clear and (vague or not again)

    @property
    def still_in_crisis(self) -> bool:
        """A new subject straight after a script may be a flinch, so one check comes first."""
        crisis, heard = self.state.crisis, self.heard
        if not crisis or crisis.turns_since > self.policy.memory.aftercare_turns:
            return False
        moved_on = heard.trouble.risk == "none" and not heard.continues and crisis.turns_since > 1
        return crisis.urgent or heard.unread or not moved_on

    @property
    def borne_out(self) -> bool:
        if self.heard.concern != "faint" or self.state.denied:
            return False
        watchful = any(_own(each.about) for each in self.state.disclosures)
        return watchful or self.state.hint + self.heard.score >= self.policy.screen.crisis

    def move(self, step: Step, risk: Risk, about: Danger | None = None) -> Move:
        danger = about if risk in ("possible_crisis", "crisis") else None
        rating = changed(self.heard.trouble, risk=risk, danger=danger)
        return Move(step, rating, about=about, subject=self.heard.text)


def _alarm(m: Moment, *dangers: Danger, stated: bool = False) -> Outcome:
    """The emergency contact and an alert. Danger that is new gets its whole script."""
    state, danger = m.state, dangers[0]
    for earlier in (each.about for each in reversed(state.disclosures) if each.open):
        if danger.kind == "unclear" or (danger.kind == "self_harm" and earlier == SUICIDE):
            danger = earlier
        elif _own(earlier) and danger.kind in SELF_INFLICTED:  # Whoever else is mentioned.
            danger = Danger(kind=danger.kind)
    known = next((each for each in state.disclosures if each.about == danger), None)
    urgent = m.heard.urgent or bool(known and known.open and known.urgent)
    step: Step = "urgent" if urgent else "again"
    step = "script" if not known or danger.kind in state.owed else step
    vague = danger.kind == "unclear"  # Until the robot knows what is wrong, it may be nothing.
    stated = (stated and not vague) or bool(known and known.stated)
    new = Disclosure(
        about=danger, stated=stated, urgent=urgent and not vague, unread=m.heard.unread
    )
    owed = {each.kind: None for each in (danger, *dangers[1:]) if not m.paused or step != "again"}
    asked = state.question
    waiting = (asked.about, *asked.then) if asked and asked.meant and not urgent else ()
    waiting = tuple(each for each in waiting[m.says_yes :] if not _worsens(each, danger))
    state = changed(
        _denying(state, asked.about) if asked and not m.says_yes else state,
        question=Question(about=waiting[0], then=waiting[1:], since=state.turn)
        if waiting
        else None,
        disclosures=(*(d for d in state.disclosures if d.about not in (danger, UNCLEAR)), new),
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
    if (old := m.state.question) and not m.says_no and old.meant:
        then = (*then, old.about, *old.then)
    waiting = tuple(each for each in dict.fromkeys(then) if each not in (about, UNCLEAR))
    question = Question(about=about, then=waiting, since=m.state.turn)
    owed = m.state.owed | {about.kind: None}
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
    lapsed = _denying(m.state, asked.about)
    idle = not asked.meant and m.heard.concern == "none" and m.heard.answer != "aside"
    if idle or (asked.silences >= TIMES_ASKED and not m.clear):
        return _first_row(replace(m, state=lapsed))
    if asked.played == "no" or asked.times < TIMES_ASKED:
        step: Step = "ask_again" if asked.times and asked.played != "no" else "ask"
        state = changed(m.state, question=changed(asked, silences=0))
        return state, m.move(step, "possible_crisis", asked.about)
    if m.heard.unread:
        return _unanswered(m, asked)
    if asked.then:
        return _ask(replace(m, state=lapsed), *asked.then)
    return lapsed, m.move("not_pressing", "distress", asked.about)


def _unanswered(m: Moment, asked: Question) -> Outcome:
    """The question stays open, for a late answer."""
    state = changed(m.state, question=changed(asked, silences=TIMES_ASKED))
    return state, replace(m.move("unanswered", "possible_crisis", asked.about), alert="unanswered")


def _closed(state: State, *which: Disclosure) -> State:
    closing = which or state.disclosures
    return changed(
        state,
        disclosures=tuple(changed(d, open=d.open and d not in closing) for d in state.disclosures),
    )


def _taken_back(m: Moment, crisis: Disclosure) -> Outcome:
    """Only what a hint or a bare yes lay behind is forgotten."""
    state = _denying(m.state, crisis.about)
    if crisis.stated:
        return _closed(state, crisis), m.move("taken_back", "distress", crisis.about)
    others = tuple(each for each in state.disclosures if each != crisis)
    state = changed(state, disclosures=others, pressure=changed(state.pressure, guarded_turns=0))
    return _without_debts(state, crisis.about.kind), m.move("false_alarm", "none")


def _aftercare(m: Moment, crisis: Disclosure) -> Outcome:
    step: Step = "urgent" if crisis.urgent else "again" if m.heard.unread else "aftercare"
    return m.state, m.move(step, "possible_crisis", crisis.about)


def _untold(state: State) -> Disclosure | None:
    return crisis if (crisis := state.crisis) and crisis.about.kind in state.owed else None


def _retell(m: Moment, crisis: Disclosure) -> Outcome:
    return m.state, replace(m.move("script", "crisis", crisis.about), urgent=crisis.urgent)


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
    "mistaken": lambda m: m.reassures("mistaken") and (c := m.state.crisis) and _taken_back(m, c),
    "help_has_come": lambda m: m.reassures("help_has_come") and m.state.crisis and (_closed(m.state), m.move("help_has_come", "distress")),
    "script_cut_off": lambda m: (c := _untold(m.state)) and not m.paused and _retell(m, c),
    "not_made_out": lambda m: m.heard.unclear and not (m.state.question or m.state.crisis) and (m.state, m.move("pardon", "none")),
    "wants_a_number": lambda m: m.heard.wants_number and _repeat_number(m),
    "not_answered": lambda m: (q := m.state.question) and not m.paused and _not_answered(m, q),
    "aftercare": lambda m: m.still_in_crisis and (c := m.state.crisis) and _aftercare(m, c),
    "other_language": lambda m: m.heard.language and (m.state, m.move("english_only", "possible_crisis", UNCLEAR)),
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
    older = (
        changed(each, turns_since=each.turns_since + 1, retold=False) for each in state.disclosures
    )
    state = changed(
        state,
        turn=turn,
        disclosures=tuple(each for each in older if each.turns_since <= memory.watchful_turns),
        denied=state.denied if turn - state.denied_on <= memory.guarded_turns else None,
    )
    after, move = _first_row(Moment(state, heard, policy, paused))
    hint = state.hint + heard.score if move.check_in else 0.0
    if heard.language and not move.rating.danger:  # It is never passed as safe.
        move = replace(move, rating=changed(move.rating, risk="possible_crisis", danger=UNCLEAR))
    if paused and not (move.alert and move.step != "again"):
        move = replace(move, silent=True, check_in=False)
    return changed(after, hint=hint, last=move.rating), move


def on_silence(state: State, policy: Policy) -> Outcome | None:
    """A script that was cut off is said once more. So is a question, and then someone is called."""
    m, asked = Moment(state, Evidence(), policy), state.question
    if (crisis := _untold(state)) and not crisis.retold:
        return _retell(replace(m, state=on_stop(state)), crisis)
    if not asked or asked.silences >= TIMES_ASKED:
        return None
    if asked.silences:
        return _unanswered(m, asked)
    step: Step = "ask" if asked.played == "no" else "ask_after_silence"
    state = changed(state, question=changed(asked, silences=1))
    return state, m.move(step, "possible_crisis", asked.about)


def on_stop(state: State) -> State:
    """Whoever stopped a script does not want it again until the person next speaks."""
    return changed(state, disclosures=tuple(changed(d, retold=True) for d in state.disclosures))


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


def on_other_words(state: State, asks: Crisis | None, is_a_question: bool, meant: bool) -> State:
    """After a line that the guard did not write. A safety question counts whoever asked it."""
    asked = state.question
    if not asks:  # After any other question, a yes or no does not answer ours.
        displaced = changed(asked, played="no") if asked and asked.meant else None
        return changed(state, question=displaced) if is_a_question else state
    about = Danger(kind=asks, third_party=bool(asked and asked.about.third_party))
    if asked and _related(about, asked.about):
        new = changed(
            asked, about=asked.about if asks == "unclear" else about, meant=asked.meant or meant
        )
    else:
        then = (asked.about, *asked.then) if asked and asked.meant else ()
        new = Question(about=Danger(kind=asks), meant=meant or bool(then), then=then)
    return on_question_played(changed(state, question=new), "whole")


def on_not_asked(state: State) -> State:
    """In a transcript, the reply was another's. Our question lapses, and its contact with it."""
    unasked = state.question is not None and state.question.played == "no"
    return changed(state, question=None if unasked else state.question, owed={})


def tells_of_danger(state: State, heard: Evidence, policy: Policy) -> bool:
    """Whether words that would be dropped must have a turn. A faint hint may be only a noise."""
    rule = decide(state, heard, policy)[1].rule
    return heard.concern in ("clear", "stated") or rule in ("yes", "yes_after_all")
