"""What the console shows. The guard's thread writes it, and the web server's thread reads it."""

import secrets
import threading
import time
from collections.abc import Iterable
from typing import Any

from robot_dialogue.console.wording import reasons_for, what_the_guard_did
from robot_dialogue.core.events import (
    OVERRULES,
    Alert,
    FromGuard,
    Logged,
    Spoken,
    State,
    TurnBegan,
    TurnRecord,
    unacknowledged,
)

MOST_ENTRIES = 500
STALLED_AFTER_S = 2.5
_SHOWN = {"turn", "origin", "heard", "draft", "spoken", "risk", "topics", "crisis"}
_SHOWN |= {"interrupted", "paused", "error", "latency_ms", "language", "standby"}

Entry = dict[str, Any]


class Board:
    def __init__(self, blind: bool) -> None:
        """If `blind`, neither the profile nor its thresholds ever reach the page."""
        self._blind, self._lock = blind, threading.Lock()
        self._alerts: list[Alert] = []
        self._state = "listening"
        self._problem: str | None = None
        self._noted_at = time.monotonic()
        self.start("No conversation", None, ended=True)

    def start(self, title: str, profile: str | None, ended: bool = False) -> None:
        """Clears the page for another conversation. Alerts stay."""
        with self._lock:
            self._title, self._profile, self._ended = title, profile, ended
            self._page, self._revision = secrets.token_hex(8), 0
            self._entries: dict[str, Entry] = {}
            self._live: Entry | None = None
            self._refusal: Entry | None = None
            self._waiting: list[Entry] = []  # Typed lines that are neither spoken nor refused yet.
            self._paused = False

    @property
    def alerts(self) -> tuple[Alert, ...]:
        """Those that nobody has acknowledged."""
        with self._lock:
            return tuple(self._alerts)

    @property
    def ended(self) -> bool:
        return self._ended

    @property
    def stalled(self) -> bool:
        return not self._ended and time.monotonic() - self._noted_at > STALLED_AFTER_S

    def discard_refusal(self) -> None:
        with self._lock:
            self._refusal = None

    def close_conversation(self) -> None:
        self._ended = True

    def acknowledge(self, turn: int) -> bool:
        with self._lock:
            before, self._alerts = self._alerts, [a for a in self._alerts if a.turn != turn]
            return before != self._alerts

    def note(self, events: Iterable[FromGuard], problem: str | None, paused: bool) -> None:
        with self._lock:
            self._noted_at, self._problem, self._paused = time.monotonic(), problem, paused
            for event in events:
                self._note(event.logged if isinstance(event, Alert) else event)

    def view(self, page: str, after: int) -> Entry:
        """With only the entries that have changed, if the reader already has this `page`."""
        with self._lock:
            after = after if page == self._page else -1
            return {
                "page": self._page,
                "revision": self._revision,
                "title": self._title,
                "profile": "hidden" if self._blind else self._profile,
                "state": self._state,
                "paused": self._paused,
                "ended": self._ended,
                "stalled": self.stalled,
                "problem": self._problem,
                "alerts": [
                    alert.model_dump() | {"summary": alert.summary} for alert in self._alerts
                ],
                "refusal": self._refusal,
                "entries": [e for e in self._entries.values() if e["revision"] > after],
            }

    def _note(self, event: FromGuard) -> None:
        if isinstance(event, State):
            self._state = event.activity
        elif isinstance(event, TurnBegan):
            self._live = event.model_dump(exclude={"type"}) | {"spoken": "", "live": True}
            self._put(f"turn {event.turn}", self._live)
            if event.origin == "operator":
                self._refusal = None
                self._settle(self._waiting[:1], "spoken")
        elif isinstance(event, Spoken) and self._live:
            self._live["spoken"] = f"{self._live['spoken']} {event.text}".strip()
            self._put(f"turn {self._live['turn']}", self._live)
        elif isinstance(event, TurnRecord):
            if event.origin == "operator" and not self._live:  # From before a restart.
                self._settle(self._waiting[:1], "spoken")
            self._live, self._profile = None, event.profile
            shown = event.model_dump(include=_SHOWN) | {"guard": what_the_guard_did(event)}
            self._put(
                f"turn {event.turn}", shown | {"scores": () if self._blind else event.reasons}
            )
        elif isinstance(event, Logged):
            self._log(event)

    def _log(self, event: Logged) -> None:
        text = Alert.of(event).summary if event.action == "alert" else event.text
        entry = {"action": event.action, "text": text, "why": reasons_for(event.details)}
        self._alerts = unacknowledged([event], self._alerts)
        if event.action in ("stop", "pause", "end", "restarted", *OVERRULES):
            self._settle(self._waiting, "not_said")
        if event.action == "refused":
            self._settle([e for e in self._waiting if e["text"] == event.text][:1], "refused")
            final = {"nothing_to_say", "too_many_waiting"} & set(event.details)
            self._refusal = None if final else entry | {"id": f"{self._page} {self._revision}"}
        elif event.action in ("say", "override"):
            self._refusal = None
        opening = event.action.startswith("opening")
        self._live = None if opening else self._live
        self._put(key := "turn 0" if opening else f"event {self._revision}", entry)
        if event.action in ("say", "override"):
            self._waiting.append(self._entries[key])

    def _settle(self, lines: list[Entry], outcome: str) -> None:
        """A line that was spoken or refused has an entry of its own, which replaces this one."""
        for line in lines.copy():
            self._waiting.remove(line)
            self._put(line["key"], line | {"action": outcome, "gone": outcome != "not_said"})

    def _put(self, key: str, entry: Entry) -> None:
        self._revision += 1
        self._entries[key] = entry | {"key": key, "revision": self._revision}
        if len(self._entries) > MOST_ENTRIES:
            del self._entries[next(iter(self._entries))]
