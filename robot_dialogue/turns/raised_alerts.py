"""The alerts of one conversation, by turn, and which of them still wait for the operator."""

from robot_dialogue.core.events import Alert
from robot_dialogue.safety.decide import UNCLEAR
from robot_dialogue.safety.state import Move


class RaisedAlerts:
    def __init__(self) -> None:
        self.turns: set[int] = set()
        self.unacknowledged: set[int] = set()

    def raise_for(self, move: Move, turn: int) -> list[Alert]:
        """The move's alert, if it has one."""
        if not move.alert:
            return []
        self.turns.add(turn)
        self.unacknowledged.add(turn)
        asked = move.alert == "asked"
        about = move.about if move.about and not asked else UNCLEAR
        alert = Alert(
            turn=turn,
            risk="none" if asked else move.rating.risk,
            crisis=about.kind,
            third_party=about.third_party,
            reason=move.alert,
        )
        return [alert]
