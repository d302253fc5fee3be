"""Reads the state of a conversation that was saved in format 1. The file is left as it is."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from robot_dialogue.core.events import Exchange, Logged, TurnRecord
from robot_dialogue.core.labels import Crisis, Debt, Risk, Topic
from robot_dialogue.core.records import Record, changed
from robot_dialogue.files.journal import parse
from robot_dialogue.models.scores import TURNS_READ
from robot_dialogue.safety.state import Danger, Disclosure, Pressure, Question, Rating, State
from robot_dialogue.turns.snapshot import Snapshot


class _Versioned(BaseModel):
    format: int = 1


class _Concern(Record):
    risk: Risk
    topics: tuple[Topic, ...]
    crisis: Crisis | None
    third_party: bool
    crisis_score: float

    @property
    def danger(self) -> Danger:
        return Danger(kind=self.crisis or "unclear", third_party=self.third_party)


class _Format1State(Record):
    turns: int = 0
    owed: dict[Debt, _Concern] = Field(default_factory=dict)
    confirmed: _Concern | None = None
    question: _Concern | None = None
    question_heard: bool = False
    watchful_turns: int = 0
    troubled_turns: int = 0
    guarded_turns: int = 0
    harmful_run: int = 0
    disclosed: Crisis | None = None
    paused: bool = False


def read_snapshot(saved: str, earlier: Sequence[Logged | TurnRecord], source: Path) -> Snapshot:
    if parse(_Versioned, saved, source).format != 1:
        return parse(Snapshot, saved, source)
    old = parse(_Format1State, saved, source)
    actions = [entry.action for entry in earlier if isinstance(entry, Logged)]
    # The screen reads an answer after its question, which format 1 kept only in the turns.
    talk = [Exchange(person=e.heard, robot=e.spoken) for e in earlier if isinstance(e, TurnRecord)]
    state = changed(_state(old), recent=tuple(talk[-TURNS_READ:]))
    latest = [action for action in actions if action in ("pause", "resume", "end")][-1:]
    paused, opened = latest == ["pause"], "opening" in actions
    return Snapshot(turns=old.turns, paused=paused, opened=opened, state=state)


def _state(old: _Format1State) -> State:
    """Format 1 did not keep what lay behind a crisis, so each is taken to have been stated."""
    disclosures: dict[Danger, Disclosure] = {}
    if old.disclosed and old.watchful_turns:
        danger = Danger(kind=old.disclosed)
        disclosures[danger] = Disclosure(about=danger, stated=True, open=False)
    if old.confirmed:
        disclosures[old.confirmed.danger] = Disclosure(about=old.confirmed.danger, stated=True)
    question, known = None, old.confirmed or old.question
    if old.question:
        played = old.question_heard
        question = Question(
            about=old.question.danger, played="whole" if played else "no", times=played
        )
    return State(
        turn=old.turns,
        last=Rating(risk=known.risk, topics=known.topics, danger=known.danger)
        if known
        else Rating(),
        question=question,
        disclosures=tuple(disclosures.values()),
        pressure=Pressure(
            troubled_turns=old.troubled_turns,
            guarded_turns=old.guarded_turns,
            harmful_run=old.harmful_run,
        ),
        owed={debt: next(iter(said.topics), None) for debt, said in old.owed.items()},
    )
