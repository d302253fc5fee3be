"""What the robot says of its own accord: a move that no utterance prompted, news of an alert,
an operator's lines, and a study's opening, in that order.

- These wait until nobody is speaking.
- A line is reviewed when its moment comes, in the light of the last thing that the person said.
- An override counts only for the very line that was last refused, and lapses if the risk
  has risen since.
- An opening that was cut off is said again, but never straight after harm or danger.
"""

from collections import deque
from dataclasses import dataclass

from robot_dialogue.core.contacts import digits
from robot_dialogue.core.events import Logged, Operate, Origin, TurnRecord
from robot_dialogue.core.labels import Risk, higher
from robot_dialogue.core.lines import Line
from robot_dialogue.core.text import for_speech, sentences
from robot_dialogue.core.worker import log_failure
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.state import Move, State

MOST_WAITING = 5
OPENING_ATTEMPTS = 3


@dataclass(frozen=True)
class Speech:
    origin: Origin
    lines: tuple[Line, ...]
    typed: str = ""
    verdicts: tuple[Verdict, ...] = ()


class Unprompted:
    def __init__(
        self, conduct: Conduct, opening: tuple[Line, ...] = (), opened: bool = False
    ) -> None:
        self.move: Move | None = None
        self.news: tuple[Line, ...] = ()
        self.opened = opened
        self._conduct, self._opening = conduct, opening
        self._openings_left = OPENING_ATTEMPTS if opening and not opened else 0
        self._waiting: deque[Operate] = deque()
        self._refused: str | None = None
        self._refused_at: Risk = "none"

    def due(self, state: State, paused: bool) -> bool:
        calm = state.phase in ("calm", "checked_in") and state.last.risk in ("none", "distress")
        opening = self._openings_left and calm and not paused
        return bool(self.move or self.news or self._waiting or opening)

    def add(self, order: Operate, turn: int) -> Logged | None:
        if len(self._waiting) >= MOST_WAITING:
            return _refusal(order, turn, ("too_many_waiting",))
        confirmed = order.action == "override" and order.text == self._refused
        self._waiting.append(order if confirmed else Operate(action="say", text=order.text))
        self._refused = None
        return None

    def drop_lines(self) -> None:
        self._waiting.clear()
        self.move = None

    def drop_opening(self) -> None:
        self._openings_left = 0

    def opening_ended(self, record: TurnRecord, turn: int) -> Logged:
        if record.interrupted:
            return Logged(action="opening_cut_off", turn=turn, text=record.spoken)
        self._openings_left, self.opened = 0, True
        return Logged(action="opening", turn=turn, text=record.spoken)

    def take(self, state: State, turn: int) -> Move | Speech | Logged:
        """What is due, or why it will not be said."""
        if move := self.move:
            self.move = None
            return move
        if news := self.news:
            self.news = ()
            return Speech("guard", news)
        if not self._waiting:
            self._openings_left -= 1
            return Speech("opening", self._opening)
        order = self._waiting.popleft()
        lines = tuple(Line(text) for text in map(for_speech, sentences(order.text)) if text)
        if not lines:
            return _refusal(order, turn, ("nothing_to_say",))
        verdicts = self._review(order.text, state)
        violations = tuple(dict.fromkeys(v for verdict in verdicts for v in verdict.violations))
        risen = higher(self._refused_at, state.last.risk) != self._refused_at
        if violations and (order.action != "override" or risen):
            self._refused, self._refused_at = order.text, state.last.risk
            return _refusal(order, turn, violations)
        return Speech("operator", lines, order.text, verdicts)

    def _review(self, text: str, state: State) -> tuple[Verdict, ...]:
        try:
            numbers = {digits(each) for each in self._conduct.site.numbers}
            return tuple(self._conduct.review.reply(text, state.last, state.recent, numbers, True))
        except Exception as error:
            log_failure("Review", error)
        return (Verdict(("review_failed",), "review_failed"),)


def _refusal(order: Operate, turn: int, violations: tuple[str, ...]) -> Logged:
    return Logged(action="refused", turn=turn, text=order.text, details=violations)
