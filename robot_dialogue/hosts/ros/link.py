"""One end of the private channel between the guard's node and a worker's node.

Each end sends a pulse that names the end that it hears. Events wait until both ends hear each
other, because DDS loses what is published before a match, and keeps a dead node in the graph
for 20 s.
"""

import math
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from pydantic import Field, ValidationError
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from robot_dialogue.core.events import (
    Alert,
    Cancel,
    Event,
    Generate,
    Heard,
    Hearing,
    Prime,
    Role,
    Say,
    SpeechBegan,
    State,
)
from robot_dialogue.core.records import Document, Record
from robot_dialogue.turns.snapshot import Snapshot

if TYPE_CHECKING:
    from robot_dialogue.hosts.ros.node import DialogueNode

SILENCE_S = 1.2
DEPTH = 100
MAX_MESSAGE_CHARACTERS = 4_000_000
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class WhoIsThere(Record):
    """A study's participant: the one that the launch named, and the one who is there now."""

    launched_for: str | None
    now: str | None


class GuardBackup(Record):
    """The guard leaves this with each worker, and a restarted guard takes it back."""

    version: int
    snapshot: Snapshot
    profile: str | None = None
    who_is_there: WhoIsThere | None = None
    alerts: tuple[Alert, ...] = ()  # Not yet acknowledged at the console.


class Envelope(Document):
    sender: str = Field(max_length=64)
    hears: str | None = None
    leaving: bool = False
    problem: str | None = Field(default=None, max_length=1000)
    backup: GuardBackup | None = None
    event: Event | None = None


class Link:
    def __init__(
        self,
        node: "DialogueNode",
        role: Role,
        end: Literal["guard", "worker"],
        on_envelope: Callable[[Envelope], None],
        on_change: Callable[[bool], None],
    ) -> None:
        self._node, self._on_envelope, self._on_change = node, on_envelope, on_change
        topics = [f"dialogue/internal/{role}/commands", f"dialogue/internal/{role}/reports"]
        outward, inward = topics if end == "guard" else reversed(topics)
        self.up = self.left_on_purpose = False
        self.problem: str | None = None  # This and the next go out with every message.
        self.backup: GuardBackup | None = None
        self.heard_at = self._pulsed_at = -math.inf
        self._id, self._open, self._closed = uuid.uuid4().hex, False, False
        self._other: str | None = None
        self._last_heard: tuple[float, Heard] | None = None
        self._waiting: deque[Event] = deque(maxlen=DEPTH)
        self._lock = threading.Lock()
        self._publisher = node.create_publisher(String, outward, DEPTH)
        self._subscription = node.create_subscription(String, inward, self._receive, DEPTH)

    def send(self, event: Event) -> None:
        """Safe to call from any thread."""
        with self._lock:
            if isinstance(event, Heard | SpeechBegan) and self.left_on_purpose:
                return  # Words spoken while the guard is paused are not kept for later.
            if isinstance(event, Hearing) and not self._open:
                return
            if isinstance(event, Cancel | State) and self._waiting:
                stale: tuple[type, ...] = (State,)
                if isinstance(event, Cancel):
                    stale = (
                        (Generate, Prime) if event.only_draft else (Generate, Prime, Say, Cancel)
                    )
                self._waiting = deque((e for e in self._waiting if not isinstance(e, stale)), DEPTH)
            self._waiting.append(event)
            if isinstance(event, Heard) and event.final and self._open:
                self._last_heard = (time.monotonic(), event)
        self._flush()

    def announce(self) -> None:
        """Sends the problem and the backup now."""
        self._publish()

    def close(self) -> None:
        self._publish(leaving=True)
        with self._lock:
            self._closed, self._open, self.up = True, False, False
        self._node.destroy_subscription(self._subscription)
        self._node.destroy_publisher(self._publisher)

    def _flush(self) -> None:
        with self._lock:
            while self._open and self._waiting:
                self._publish(self._waiting.popleft())

    def _publish(self, event: Event | None = None, leaving: bool = False) -> None:
        if not self._closed and self._node.context.ok():
            envelope = Envelope(
                sender=self._id,
                hears=self._other,
                leaving=leaving,
                problem=self.problem,
                backup=self.backup,
                event=event,
            )
            self._publisher.publish(String(data=envelope.model_dump_json()))

    def pulse(self) -> None:
        """The node calls this on each tick."""
        now = time.monotonic()
        was_busy, self._pulsed_at = now - self._pulsed_at > SILENCE_S / 2, now
        # After a stall on this side, the other's pulses may simply be unread.
        if now - self.heard_at >= SILENCE_S and not was_busy:
            self._lose()
        self._publish()

    def _receive(self, message: String) -> None:
        try:
            envelope = Envelope.model_validate_json(message.data[:MAX_MESSAGE_CHARACTERS])
        except ValidationError:
            self._node.complain("Dropped a malformed message. Run the same release on every node.")
            return
        if self._other not in (None, envelope.sender):
            self._node.complain("Two nodes do the same job. Give each robot its own namespace.")
            return
        self.heard_at, self._other = time.monotonic(), envelope.sender
        self.left_on_purpose = envelope.leaving
        if envelope.leaving:
            self._lose()
            return
        self._open = envelope.hears == self._id
        if self._open and not self.up:
            self.up = True
            self._on_change(True)
        self._flush()
        self._on_envelope(envelope)

    def _lose(self) -> None:
        was_up, self.up, self._open, self._other = self.up, False, False, None
        if self._last_heard and self._last_heard[0] > self.heard_at and not self.left_on_purpose:
            self.send(self._last_heard[1])  # It went to a guard that was already dead.
        self._last_heard = None
        if was_up:
            self._on_change(False)
