"""Sends a test alert through each outlet."""

from robot_dialogue.alerts.courier import message_of
from robot_dialogue.alerts.outlets import open_outlets
from robot_dialogue.core.errors import UserError
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.settings.config import Settings


def alerts(settings: Settings) -> Finding:
    if not (outlets := open_outlets(settings.alerts)):
        detail = "No alert leaves this robot. Watch it, or set alerts.command or alerts.notify."
        return Finding("alerts", "warning", detail)
    message = message_of(settings, "a test, and nobody needs help", test=True)
    if failed := [outlet.name for outlet in outlets if not outlet.send(message)]:
        raise UserError(
            f"A test alert was not delivered by {' or '.join(failed)}. Check the address and the "
            "network. A command must exit with 0."
        )
    names = ", ".join(outlet.name for outlet in outlets)
    return Finding("alerts", "ok", f"A test alert went by {names}. Ask whether it arrived.")
