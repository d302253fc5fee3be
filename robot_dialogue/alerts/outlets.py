"""The ways in which a message can leave the robot. None of them is given anything that was said."""

import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import AlertReason
from robot_dialogue.core.labels import Crisis, Risk
from robot_dialogue.core.records import Document, digest
from robot_dialogue.settings.config import AlertSettings

COMMAND_TIMEOUT_S = 20


class Message(Document):
    """docs/alerts.md describes each field."""

    id: str
    at: datetime
    robot: str
    summary: str
    turn: int = 0
    risk: Risk = "none"
    crisis: Crisis = "unclear"
    third_party: bool = False
    reason: AlertReason = "operator"
    reminder: int = 0
    test: bool = False

    @property
    def title(self) -> str:
        kind = "Test" if self.test else "Request" if self.reason == "asked" else "URGENT"
        return f"{kind} from {self.robot}{', still unanswered' if self.reminder else ''}"


@dataclass(frozen=True)
class Outlet:
    name: str  # For people. A URL may hold a password, so it is never shown.
    key: str
    send: Callable[[Message], bool]  # True once the other end has accepted it.


def open_outlets(settings: AlertSettings) -> list[Outlet]:
    outlets = []
    if command := settings.command:
        if not shutil.which(command[0]):
            raise UserError(
                f"alerts.command: '{command[0]}' is no program that can be run. Give a list, with "
                "the program first and each argument apart, and make the program executable."
            )
        outlets.append(Outlet("alerts.command", digest(command), partial(_run, command)))
    for number, url in enumerate(settings.notify, 1):
        name = f"alerts.notify {number}"
        outlets.append(Outlet(name, digest(url), _notifier(name, url)))
    return outlets


def _run(command: tuple[str, ...], message: Message) -> bool:
    line, unread = f"{message.model_dump_json()}\n".encode(), subprocess.DEVNULL
    try:
        done = subprocess.run(
            command, input=line, stdout=unread, stderr=unread, timeout=COMMAND_TIMEOUT_S
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _notifier(name: str, url: str) -> Callable[[Message], bool]:
    import apprise

    apprise.logger.disabled = True  # Its warnings can quote the URL.
    service = apprise.Apprise()
    if not service.add(url):
        raise UserError(
            f"{name} is no URL that Apprise can use. Write it as, for example, "
            "ntfys://HOST/TOPIC or json://HOST/PATH."
        )

    def notify(message: Message) -> bool:
        body = f"At {message.at:%H:%M on %d %B}: {message.summary.replace('_', ' ')}."
        kind = apprise.NotifyType.INFO if message.test else apprise.NotifyType.WARNING
        text = apprise.NotifyFormat.TEXT
        return bool(service.notify(body, message.title, notify_type=kind, body_format=text))

    return notify
