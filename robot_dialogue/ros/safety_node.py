"""The node that holds the guard, and offers the public topics and services."""

import time
from functools import partial
from typing import get_args

from pydantic import ValidationError
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Bool, String
from std_srvs.srv import Trigger

from robot_dialogue.config import Settings
from robot_dialogue.events import (
    MAX_UTTERANCE_CHARACTERS,
    RECIPIENTS,
    Activity,
    Alert,
    Draft,
    DraftEnded,
    Event,
    FromGuard,
    Heard,
    Playback,
    Reset,
    Role,
    Spoken,
    State,
    Stop,
    ToGuard,
    TurnRecord,
)
from robot_dialogue.profiles import load_profile
from robot_dialogue.ros.link import DEPTH, Link
from robot_dialogue.ros.node import NODE_OF, DialogueNode
from robot_dialogue.safety.assembly import MakeGuard, load_safeguards, make_guard
from robot_dialogue.worker import POLL_S

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
KEPT_ALERTS = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NEEDED: frozenset[Role] = frozenset({"responder", "speaker"})  # Text can come from elsewhere.


class SafetyNode(DialogueNode):
    def __init__(self, settings: Settings | None = None, make: MakeGuard = make_guard) -> None:
        super().__init__("safety_node", settings)
        self._make_guard = make
        self._links: dict[Role, Link] = {}
        self._met: set[Role] = set()
        self._shown: Activity | None = None
        self._heard = self.create_publisher(String, "dialogue/heard", DEPTH)
        self._spoken = self.create_publisher(String, "dialogue/spoken", DEPTH)
        self._turns = self.create_publisher(String, "dialogue/turn", DEPTH)
        self._alerts = self.create_publisher(String, "dialogue/alert", KEPT_ALERTS)
        self._state = self.create_publisher(String, "dialogue/state", LATCHED)
        self._speaking = self.create_publisher(Bool, "robot_speaking", LATCHED)
        self.create_subscription(String, "dialogue/text_in", self._typed, DEPTH)
        self.create_service(Trigger, "dialogue/stop", partial(self._serve, Stop()))
        self.create_service(Trigger, "dialogue/reset", partial(self._serve, Reset()))
        self.create_timer(
            POLL_S, lambda: self._deliver(None) if self.active else self._show_state()
        )

    def load(self, settings: Settings) -> None:
        profile = load_profile(settings.profile)
        if profile.warning:
            self.get_logger().warning(profile.warning)
        # Workers may outlive this node, and they ignore ids below those they have seen cancelled.
        first_turn_id = time.time_ns() // 1000
        self._guard = self._make_guard(load_safeguards(settings), profile, settings, first_turn_id)
        self.figures = {"profile": profile.name}

    def unload(self) -> None:
        del self._guard

    def start(self) -> None:
        self._met = set()
        self._links = {
            role: Link(self, role, "guard", self._reported, partial(self._worker_changed, role))
            for role in get_args(Role)
        }

    def stop(self) -> None:
        if self.context.ok():
            self._deliver(Stop())
        for link in self._links.values():
            link.close()

    def problem(self) -> str | None:
        if absent := sorted(
            NODE_OF[role] for role in NEEDED | self._met if not self._links[role].up
        ):
            return f"No word from {' or '.join(absent)}."
        return "The last reply could not be played." if self._guard.activity == "fault" else None

    def _worker_changed(self, role: Role, present: bool) -> None:
        self._met.add(role)
        if present and role == "listener":
            self._links[role].send(State(activity=self._guard.activity))

    def _reported(self, event: Event) -> None:
        if isinstance(event, Heard | Draft | DraftEnded | Playback | Stop):
            self._deliver(event)

    def _typed(self, message: String) -> None:
        try:
            heard = Heard(text=message.data, ended_at=time.monotonic())
        except ValidationError:
            self.get_logger().error(
                f"Refused text of over {MAX_UTTERANCE_CHARACTERS} characters. Split it."
            )
            return
        if self.active:
            self._deliver(heard)

    def _serve(
        self, event: ToGuard, _: Trigger.Request, response: Trigger.Response
    ) -> Trigger.Response:
        response.success, response.message = (
            self.active,
            "" if self.active else "safety_node is not active.",
        )
        if self.active:
            self._deliver(event)
        return response

    def _deliver(self, event: ToGuard | None) -> None:
        if isinstance(event, Heard) and event.text.strip():
            self._heard.publish(String(data=event.text))
        for output in self._guard.handle(event, time.monotonic()):
            for role in RECIPIENTS.get(type(output), ()):
                self._links[role].send(output)
            self._announce(output)
        self._show_state()

    def _announce(self, output: FromGuard) -> None:
        if isinstance(output, Spoken):
            self._spoken.publish(String(data=output.text))
        elif isinstance(output, Alert):
            self._alerts.publish(String(data=output.model_dump_json()))
        elif isinstance(output, TurnRecord):
            self._turns.publish(String(data=output.model_dump_json()))
            self.figures |= {"turns": str(output.turn), "latency_ms": str(output.latency_ms or "")}

    def _show_state(self) -> None:
        activity = self._guard.activity if self.active else "paused"
        if self.active and activity != "speaking" and self.problem():
            activity = "fault" if self._met >= NEEDED else "paused"
        if activity != self._shown:
            self._shown = activity
            self._state.publish(String(data=activity))
            self._speaking.publish(Bool(data=activity == "speaking"))
