"""Screens a free-text answer, since a person may write what they did not say."""

import json
import time
from collections.abc import Callable

from robot_dialogue.alerts.courier import open_courier
from robot_dialogue.core.events import Alert
from robot_dialogue.core.labels import ALARMS
from robot_dialogue.core.worker import POLL_S
from robot_dialogue.safety.state import State
from robot_dialogue.settings.config import Settings
from robot_dialogue.study.answers import Form
from robot_dialogue.study.store import timestamp
from robot_dialogue.turns.assembly import load_safeguards


class WrittenDanger:
    def __init__(self, settings: Settings, tell: Callable[[str], None]) -> None:
        """`tell` gets words for the researcher, which hold none of the participant's."""
        self._conduct, self._tell = load_safeguards(settings), tell
        self._courier = open_courier(settings, attended=False)
        if self._courier:
            self._courier.start(lambda _: None)

    def screen(self, form: Form, text: str) -> str | None:
        """What to show the writer, if they may be in danger. A crisis also raises an alert."""
        conduct = self._conduct
        _, move = conduct.decide(State(), conduct.read(text, ()))
        if move.rating.risk not in ALARMS or not (about := move.about):
            return None
        if move.alert:
            alert = Alert(turn=0, risk="crisis", crisis=about.kind, third_party=about.third_party)
            if self._courier:
                self._courier.note([alert])
            self._tell(f"ALERT in {form.title}: {alert.summary}")
            form.study.rows(
                "INSERT INTO events VALUES (?, ?, 0, ?, 'alert', ?, ?)",
                *(form.participant, form.position, timestamp(), about.kind),
                json.dumps(alert.logged.details),
            )
        else:
            self._tell(f"An answer in {form.title} may hint at danger. Please ask them about it.")
        contact = conduct.site.spoken(conduct.site.contact_for(about.kind))
        return f"Thank you for telling us. Please speak to someone near you now, or call {contact}."

    def close(self) -> None:
        if self._courier:
            while self._courier.busy:
                time.sleep(POLL_S)
            self._courier.close()
