"""The part of the conversation that the LLM is shown."""

from robot_dialogue.events import Exchange, TurnRecord
from robot_dialogue.labels import ALARMS
from robot_dialogue.text import in_a_rut, plain


def extended(history: tuple[Exchange, ...], record: TurnRecord, most: int) -> tuple[Exchange, ...]:
    # Talk of a crisis stays out of the prompt, or the LLM would take it up unsteered later.
    if record.heard and record.spoken and record.risk not in ALARMS:
        history = (*history, Exchange(person=plain(record.heard), robot=record.spoken))
    if record.risk == "none" and in_a_rut([exchange.robot for exchange in history]):
        return ()  # A small model copies its own formula for as long as it sees it.
    return history[len(history) - (most + 1) // 2 :] if len(history) > most else history
