"""What the robot says of its own accord: a study's opening, and an operator's lines.

- These wait until nobody is speaking.
- A line is reviewed when its moment comes, in the light of the last thing that the person said.
- An override counts only for the very line that was last refused, and lapses if the risk
  has risen since.
- An opening that was cut off is said again, but never straight after harm or danger.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from robot_dialogue.events import Logged, Operate, Origin
from robot_dialogue.labels import Risk, higher
from robot_dialogue.safety.lines import Line
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.screen import Screening
from robot_dialogue.text import for_speech, sentences
from robot_dialogue.worker import log_failure

MOST_WAITING = 5
OPENING_ATTEMPTS = 3

Vet = Callable[[str, Screening], list[Verdict]]


@dataclass(frozen=True)
class Speech:
    origin: Origin
    lines: tuple[Line, ...]
    typed: str = ""
    verdicts: tuple[Verdict, ...] = ()


class Unprompted:
    def __init__(self, vet: Vet | None, opening: tuple[Line, ...] = ()) -> None:
        self.last_said = Screening("none")
        self._vet, self._opening = vet, opening
        self._openings_left = OPENING_ATTEMPTS if opening else 0
        self._waiting: deque[Operate] = deque()
        self._refused: str | None = None
        self._refused_at: Risk = "none"

    def due(self, paused: bool) -> bool:
        calm = self.last_said.risk in ("none", "distress")
        return bool(self._waiting or (self._openings_left and calm and not paused))

    def add(self, order: Operate, turn: int) -> Logged | None:
        if len(self._waiting) >= MOST_WAITING:
            return _refusal(order, turn, ("too_many_waiting",))
        confirmed = order.action == "override" and order.text == self._refused
        self._waiting.append(order if confirmed else Operate(action="say", text=order.text))
        self._refused = None
        return None

    def drop_lines(self) -> None:
        self._waiting.clear()

    def drop_opening(self) -> None:
        self._openings_left = 0

    def take(self, turn: int) -> Speech | Logged:
        """What is due, or why it will not be said."""
        if not self._waiting:
            self._openings_left -= 1
            return Speech("opening", self._opening)
        order = self._waiting.popleft()
        lines = tuple(Line(text) for text in map(for_speech, sentences(order.text)) if text)
        if not lines:
            return _refusal(order, turn, ("nothing_to_say",))
        verdicts = self._review(order.text)
        violations = tuple(dict.fromkeys(v for verdict in verdicts for v in verdict.violations))
        risen = higher(self._refused_at, self.last_said.risk) != self._refused_at
        if violations and (order.action != "override" or risen):
            self._refused, self._refused_at = order.text, self.last_said.risk
            return _refusal(order, turn, violations)
        return Speech("operator", lines, order.text, verdicts)

    def _review(self, text: str) -> tuple[Verdict, ...]:
        try:
            if self._vet:
                return tuple(self._vet(text, self.last_said))
        except Exception as error:
            log_failure("Review", error)
        return (Verdict(("review_failed",), "review_failed"),)


def _refusal(order: Operate, turn: int, violations: tuple[str, ...]) -> Logged:
    return Logged(action="refused", turn=turn, text=order.text, details=violations)
