"""The part of the conversation that the LLM is shown."""

from robot_dialogue.core.events import Exchange, TurnRecord
from robot_dialogue.core.labels import ALARMS
from robot_dialogue.core.text import in_a_rut, plain

SILENCE = "..."
_AFTER_AN_ALARM = ("false_alarm", "taken_back", "not_pressing")


class History:
    def __init__(self, most: int) -> None:
        self._most = most
        self.exchanges: tuple[Exchange, ...] = ()
        self._unanswered = SILENCE

    def add(self, record: TurnRecord) -> None:
        typed = record.origin == "operator"
        offered = any(cue.startswith("visit.") for cue in record.cues)
        heard = self._unanswered if typed or offered else record.heard
        self._unanswered = record.heard if record.paused and not record.spoken else SILENCE
        # Talk of a crisis stays out of the prompt, or the LLM would take it up unsteered later.
        answers_an_alarm = any(cue.endswith(_AFTER_AN_ALARM) for cue in record.cues)
        kept = (
            record.risk not in ALARMS and not answers_an_alarm and not (typed and record.violations)
        )
        history, most = self.exchanges, self._most
        if kept and heard and record.spoken:
            history = (*history, Exchange(person=plain(heard), robot=record.spoken))
        if record.risk == "none" and in_a_rut([exchange.robot for exchange in history]):
            history = ()  # A small model copies its own formula for as long as it sees it.
        self.exchanges = (
            history[len(history) - (most + 1) // 2 :] if len(history) > most else history
        )
