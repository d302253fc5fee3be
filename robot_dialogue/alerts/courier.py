"""Delivers alerts, on threads of its own, so that speech never waits.

- Each outlet is tried until it accepts. One that hangs holds up no other.
- The guard hears of the first success, and of a failure once every outlet has failed.
- If someone could acknowledge an alert and has not, it is sent again.
"""

import logging
import math
import socket
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from robot_dialogue.alerts.outbox import Kept, Outbox
from robot_dialogue.alerts.outlets import Message, Outlet, open_outlets
from robot_dialogue.core.events import Alert, Delivery, FromGuard, Logged
from robot_dialogue.core.records import changed
from robot_dialogue.core.worker import POLL_S, log_failure
from robot_dialogue.settings.config import Settings

RETRY_AFTER_S = (1, 2, 5, 15, 30)  # And then at the last of these.
MOST_WAITING = 50  # Past this, the oldest go: staff have the same news from the later ones.


def robot_name(settings: Settings) -> str:
    return settings.name or socket.gethostname()


def message_of(settings: Settings, summary: str, **fields: object) -> Message:
    at = datetime.now().astimezone().replace(microsecond=0)
    about = {"id": uuid.uuid4().hex, "at": at, "robot": robot_name(settings), "summary": summary}
    return Message.model_validate(about | fields)


@dataclass
class _Call:
    kept: Kept
    told: bool | None = None  # What the guard last heard of it.
    saved: Kept | None = None
    failures: dict[str, int] = field(default_factory=dict)
    retry_at: dict[str, float] = field(default_factory=dict)
    remind_at: float = math.inf


class Courier:
    def __init__(
        self, settings: Settings, attended: bool, outlets: Sequence[Outlet] | None = None
    ) -> None:
        """`attended` means that there is a console, at which an alert can be acknowledged."""
        self._settings, self._attended = settings, attended
        self._outlets = open_outlets(settings.alerts) if outlets is None else outlets
        self._outbox, self._lock = Outbox(robot_name(settings)), threading.Lock()
        # What an earlier run left is no news to whoever is talking now.
        self._calls = [_Call(kept, told=True, saved=kept) for kept in self._outbox.left_behind()]
        self._done: list[str] = []
        self._unsaved, self._telling = False, 0
        self._closed = threading.Event()
        self._keeper = threading.Thread(target=self._keep, name="outbox", daemon=True)

    def start(self, report: Callable[[Delivery], None]) -> None:
        """`report` is called on the courier's threads."""
        self._report = report
        self._keeper.start()
        for outlet in self._outlets:
            threading.Thread(target=self._serve, args=(outlet,), daemon=True).start()

    @property
    def unacknowledged(self) -> list[Alert]:
        messages = [call.kept.message for call in self._calls if not call.kept.acknowledged]
        return [Alert(**each.model_dump(include=set(Alert.model_fields))) for each in messages]

    @property
    def busy(self) -> bool:
        """Whether an alert has yet to be tried on some outlet, or the guard to hear of it."""
        with self._lock:
            return bool(self._telling) or any(
                outlet.key not in (*call.kept.reached, *call.failures)
                for call in self._calls
                for outlet in self._outlets
            )

    @property
    def problem(self) -> str | None:
        with self._lock:
            keys = {key for call in self._calls for key in call.failures}
        if failing := [outlet.name for outlet in self._outlets if outlet.key in keys]:
            return (
                f"An alert has not been delivered by {' or '.join(failing)}. It is being retried."
            )
        return f"An alert cannot be saved in {self._outbox.folder}." if self._unsaved else None

    def note(self, events: Iterable[FromGuard]) -> None:
        for event in events:
            if isinstance(event, Alert) and self._settings.alerts.sends(event.reason):
                message = message_of(self._settings, event.summary, **event.model_dump())
                with self._lock:
                    self._calls.append(_Call(Kept(message=message)))
                    self._done += [call.kept.message.id for call in self._calls[:-MOST_WAITING]]
                    del self._calls[:-MOST_WAITING]
            elif isinstance(event, Logged) and event.action in ("acknowledge", "false_alarm"):
                with self._lock:
                    for call in self._calls:
                        if event.action == "false_alarm" or call.kept.message.turn == event.turn:
                            call.kept = changed(call.kept, acknowledged=True)

    def close(self) -> None:
        self._closed.set()
        if self._keeper.is_alive():
            self._keeper.join()
        self._outbox.close()

    def _serve(self, outlet: Outlet) -> None:
        while not self._closed.wait(POLL_S):
            with self._lock:
                waiting = [c for c in self._calls if outlet.key not in c.kept.reached]
                due = [c for c in waiting if c.retry_at.get(outlet.key, 0) <= time.monotonic()]
            if due:  # What has been tried least goes first, so that a new alert never queues.
                self._try(outlet, min(due, key=lambda call: call.failures.get(outlet.key, 0)))

    def _try(self, outlet: Outlet, call: _Call) -> None:
        try:
            accepted = outlet.send(call.kept.message)
        except Exception as error:
            log_failure(outlet.name, error)
            accepted = False
        with self._lock:
            failures = call.failures.pop(outlet.key, 0)
            if accepted:
                call.kept = changed(call.kept, reached=(*call.kept.reached, outlet.key))
            else:
                call.failures[outlet.key] = failures + 1
                wait_s = RETRY_AFTER_S[min(failures, len(RETRY_AFTER_S) - 1)]
                call.retry_at[outlet.key] = time.monotonic() + wait_s
            settled = accepted or len(call.failures) == len(self._outlets)
            if news := settled and call.told not in (True, accepted):
                call.told, self._telling = accepted, self._telling + 1
        if news:  # Outside the lock, since the guard may be waiting for that.
            self._report(Delivery(turn=call.kept.message.turn, delivered=accepted))
            with self._lock:
                self._telling -= 1
        if not accepted and not failures:
            logging.getLogger("robot_dialogue").warning(self.problem)

    def _keep(self) -> None:
        closing = False
        while not closing:
            closing = self._closed.wait(POLL_S)
            with self._lock:
                for call in self._calls.copy():
                    self._review(call)
                changes = [(call, call.kept) for call in self._calls if call.kept != call.saved]
                done, self._done = self._done, []
            try:
                for name in done:
                    self._outbox.drop(name)
                for call, kept in changes:
                    self._outbox.keep(kept)
                    call.saved = kept
                self._unsaved = False
            except OSError:
                self._unsaved = True

    def _review(self, call: _Call) -> None:
        kept, now = call.kept, time.monotonic()
        everywhere = all(outlet.key in kept.reached for outlet in self._outlets)
        seen = kept.acknowledged and (everywhere or call.failures)
        if seen or (everywhere and not self._attended):
            self._calls.remove(call)
            self._done.append(kept.message.id)
        elif self._attended and kept.reached and call.remind_at == math.inf:
            call.remind_at = now + self._settings.alerts.repeat_s
        elif now >= call.remind_at:
            message = changed(kept.message, reminder=kept.message.reminder + 1)
            call.kept, call.remind_at = changed(kept, message=message, reached=()), math.inf


def open_courier(settings: Settings, attended: bool) -> Courier | None:
    return (
        Courier(settings, attended) if settings.alerts.command or settings.alerts.notify else None
    )
