"""The shape of a study's visit: topics for a silence, winding up, and the goodbye.

None of it happens once danger has been disclosed, or while a question about it is open.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from robot_dialogue.core.events import Memory
from robot_dialogue.core.lines import Line
from robot_dialogue.core.records import changed
from robot_dialogue.core.text import sentences
from robot_dialogue.safety import facts
from robot_dialogue.safety.conduct import Plan
from robot_dialogue.safety.state import State
from robot_dialogue.settings.config import VisitSettings
from robot_dialogue.settings.requests import Requests
from robot_dialogue.turns.snapshot import Progress
from robot_dialogue.turns.turn import Turn

WIND_UP_S, WIND_UP_SHARE = 60, 0.2
ANSWER_WAIT_S = 10  # For a question of the robot's own, before it moves on.
BREATH_S = 1.5
LAST_WORD_S = 10  # After the goodbye, in which they can still call it back.
TOPICS_UNANSWERED = 2


@dataclass(frozen=True)
class Visitor:
    """What the robot knows of the person as a conversation starts."""

    name: str | None = None
    facts: tuple[str, ...] = ()
    memories: tuple[Memory, ...] = ()
    visit: int = 1


def _lines(wording: str, cue: str, name: str | None) -> tuple[Line, ...]:
    """With no name, "Hello, {person}." is "Hello." """
    text = wording if name else wording.replace(", {person}", "").replace("{person}, ", "")
    return tuple(
        Line((each[0].upper() + each[1:]).replace("{person}", name or "my friend"), cue)
        for each in sentences(text)
    )


def opening_for(visitor: Visitor, shape: VisitSettings, notice: Sequence[Line]) -> tuple[Line, ...]:
    """The site's `notice`, that this is a robot, is said whatever the greeting."""
    wording = shape.greeting or ("Hello, {person}." if visitor.name else "")
    greeting = _lines(wording, "opening", visitor.name)
    return (*greeting, *(line for line in notice if not (greeting and line.text == "Hello.")))


class Visit:
    def __init__(
        self, shape: VisitSettings, wording: Requests, visitor: Visitor, progress: Progress
    ) -> None:
        self.progress = progress
        self._shape, self._name = shape, visitor.name
        self._closing = shape.closing or wording.replies["closing"][0]
        self._winding_up = wording.replies["winding_up"][0]
        topics = [each for each in shape.topics if not facts.raises_one(visitor.facts, each)]
        first = (visitor.visit - 1) % len(topics) if topics else 0
        self._topics = topics[first:] + topics[:first]
        self._began_at: float | None = None
        self._closed_at: float | None = None
        self._unanswered, self._asked = 0, False

    def due(self, state: State, now: float, quiet_s: float) -> tuple[Line, ...]:
        """What to say, now that nobody has spoken for `quiet_s`."""
        left_s, standby = self._left_s(now), state.manner.standby
        if not _is_calm(state) or (self._closed_at is not None and standby):
            return ()
        if self._is_late(now):
            if quiet_s < (ANSWER_WAIT_S if self._asked and left_s > -WIND_UP_S else BREATH_S):
                return ()
            if left_s <= 0:
                return _lines(self._closing, "visit.closing", self._name)
            if not (self.progress.wound_up or standby):
                self.progress = changed(self.progress, wound_up=True)
                return _lines(self._winding_up, "visit.winding_up", self._name)
        elif quiet_s >= self._shape.silence_s and not standby:
            return self._next_topic()
        return ()

    def is_over(self, state: State, now: float) -> bool:
        closed = self._closed_at is not None and now >= self._closed_at + LAST_WORD_S
        return closed and state.manner.standby and _is_calm(state)

    def shaped(self, plan: Plan, state: State, now: float) -> Plan:
        if plan.request == "goodbye" and self._ends_itself and _is_calm(state):
            return replace(plan, prepared=_lines(self._closing, "request.goodbye", self._name))
        if self._is_late(now) and plan.move.rating.risk == "none" and not plan.move.check_in:
            return replace(plan, max_sentences=min(1, plan.max_sentences))  # The second one asks.
        return plan

    def note(self, turn: Turn, state: State, now: float) -> State:
        """Takes in a turn that has ended. After the goodbye, the robot stands by."""
        if minutes := self._shape.minutes:
            self.progress = changed(self.progress, elapsed_s=minutes * 60 - self._left_s(now))
        self._asked = any(line.text.endswith("?") for line in turn.lines[-1:])
        self._unanswered *= turn.origin != "person"
        cues = {line.cue for line in turn.lines}
        parted = "visit.closing" in cues or ("request.goodbye" in cues and self._ends_itself)
        if parted and turn.complete:
            self._closed_at = now
            return changed(state, manner=changed(state.manner, standby=True))
        self._closed_at = self._closed_at if state.manner.standby else None
        return state

    @property
    def _ends_itself(self) -> bool:
        return bool(self._shape.minutes or self._shape.closing)

    def _left_s(self, now: float) -> float:
        if self._began_at is None:
            self._began_at = now - self.progress.elapsed_s
        return (self._shape.minutes or float("inf")) * 60 - (now - self._began_at)

    def _is_late(self, now: float) -> bool:
        return self._left_s(now) <= min(WIND_UP_S, WIND_UP_SHARE * 60 * (self._shape.minutes or 0))

    def _next_topic(self) -> tuple[Line, ...]:
        offered = self.progress.topics
        if offered >= len(self._topics) or self._unanswered >= TOPICS_UNANSWERED:
            return ()
        self.progress = changed(self.progress, topics=offered + 1)
        self._unanswered += 1
        return _lines(self._topics[offered], "visit.topic", self._name)


def _is_calm(state: State) -> bool:
    return state.phase == "calm" and not state.disclosures
