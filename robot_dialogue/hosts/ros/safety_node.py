"""The node that holds the guard, and offers the public topics and services."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import get_args

from rcl_interfaces.msg import SetParametersResult
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String
from std_srvs.srv import Trigger

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import (
    MAX_UTTERANCE_CHARACTERS,
    RECIPIENTS,
    Activity,
    Alert,
    Draft,
    DraftEnded,
    FromGuard,
    Heard,
    Hearing,
    Lips,
    Logged,
    Operate,
    Playback,
    Presence,
    Role,
    SpeechBegan,
    Spoken,
    State,
    Stop,
    ToGuard,
    TurnRecord,
)
from robot_dialogue.core.labels import CRISES
from robot_dialogue.hosts.ros.body import Body
from robot_dialogue.hosts.ros.hri import LiveSpeech
from robot_dialogue.hosts.ros.link import DEPTH, Envelope, GuardBackup, Link
from robot_dialogue.hosts.ros.node import NODE_OF, PROFILE_IS_ALLOCATED, DialogueNode
from robot_dialogue.hosts.ros.state_topics import StateTopics
from robot_dialogue.hosts.ros.study_host import PARAMETERS, StudyHost
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.turns.assembly import MakeGuard, load_safeguards, make_guard
from robot_dialogue.turns.reply import WORKER_START_S

KEPT_ALERTS = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NEEDED: frozenset[Role] = frozenset({"responder", "speaker"})  # Text can come from elsewhere.
MOST_TEXTS, IN_S = 20, 2
MOST_CHARACTERS = 2 * MAX_UTTERANCE_CHARACTERS
_REPORTS: dict[Role, tuple[type[ToGuard], ...]] = {
    "listener": (SpeechBegan, Hearing, Heard),
    "responder": (Draft, DraftEnded),
    "speaker": (Playback, Lips),
}
_SERVICES: dict[str, ToGuard] = {
    "stop": Stop(),
    "false_alarm": Operate(action="false_alarm"),
    "raise_alert": Operate(action="raise_alert"),
    **{
        f"raise_alert/{crisis}{whose}": Operate(
            action="raise_alert", crisis=crisis, third_party=bool(whose)
        )
        for crisis in CRISES
        for whose in ("", "_third_party")
    },
}


class SafetyNode(DialogueNode):
    def __init__(self, settings: Settings | None = None, make: MakeGuard = make_guard) -> None:
        super().__init__("safety_node", settings)
        self._make_guard, self._started_ns = make, time.time_ns()
        self._links: dict[Role, Link] = {}
        self._met: set[Role] = set()
        self._troubles: dict[Role, str | None] = {}
        self._texts: deque[tuple[float, int]] = deque()
        self._screening_s = 0.0
        self._backup: GuardBackup | None = None
        self._recalled_version: int | None = 0  # None once this guard needs no earlier one's.
        self._set_profile: str | None = None
        self._live_speech: LiveSpeech | None = None
        self._loaded_before = self._leaving = False
        for name, default in PARAMETERS.items():
            self.declare_parameter(name, default)
        self._state_topics, self._body = StateTopics(self), Body(self)
        self._heard = self.create_publisher(String, "dialogue/heard", DEPTH)
        self._spoken = self.create_publisher(String, "dialogue/spoken", DEPTH)
        self._turns = self.create_publisher(String, "dialogue/turn", DEPTH)
        self._alerts = self.create_publisher(String, "dialogue/alert", KEPT_ALERTS)
        self.create_subscription(String, "dialogue/text_in", lambda m: self._typed(m.data), DEPTH)
        for name, order in _SERVICES.items():
            deliver = partial(self._deliver, order)
            self.create_service(Trigger, f"dialogue/{name}", partial(self._serve, deliver))
        self.create_service(Trigger, "dialogue/reset", partial(self._serve, self._start_afresh))
        self.add_on_set_parameters_callback(self._on_parameters)

    def load(self, settings: Settings) -> None:
        self._settings, self._safeguards = settings, load_safeguards(settings)
        # Workers may outlive this node, and they ignore ids below those they have seen cancelled.
        first_turn_id = time.time_ns() // 1000
        profile = load_profile(settings.profile)
        self._guard = self._make_guard(self._safeguards, profile, settings, first_turn_id)
        # After a cleanup, the parameter may name someone who has left.
        first = None if self._loaded_before else self.text_of("participant")
        self._study_host = StudyHost(
            self, self._guard, self._deliver, first, None if self._given else settings
        )
        self._loaded_before = True
        if not (checked := self._study_host.checked):
            self._use(settings.profile)
            self._study_host.start_page(self.figures["profile"])
        elif any(each.retrieval for each in checked.now.profiles.values()):
            self._safeguards.notes()

    def unload(self) -> None:
        self._study_host.close(finished=False)
        del self._guard, self._safeguards, self._study_host

    def leave(self, interrupted: bool) -> None:
        if self.active and self._backup:  # The next guard is no respawn, and names its own.
            self._hand_over(self._backup.model_copy(update={"who_is_there": None}))
        self._leaving = True
        self.halt()
        if hasattr(self, "_study_host"):
            self._study_host.close(finished=interrupted)

    def start(self) -> None:
        if topic := self._settings.ros.live_speech:
            self._live_speech = LiveSpeech(self, topic, partial(self._typed, overheard=True))
        self._met, self._troubles, self._active_since = set(), {}, time.monotonic()
        for role in get_args(Role):
            report, change = partial(self._reported, role), partial(self._worker_changed, role)
            self._links[role] = Link(self, role, "guard", report, change)
            self._guard.handle(Presence(role=role, status="starting"), time.monotonic())

    def stop(self) -> None:
        if self.context.ok():
            self._deliver(Presence(role="listener", status="lost"))  # Ends any wait for more words.
            self._deliver(Stop())
        for link in self._links.values():
            link.close()
        if self._live_speech:
            self._live_speech.close()

    def problem(self) -> str | None:
        return self._study_host.problem or self._worker_problem()

    def _worker_problem(self) -> str | None:
        if absent := sorted(NODE_OF[r] for r in NEEDED | self._met if not self._links[r].up):
            return f"No word from {' or '.join(absent)}."
        troubles = [f"{NODE_OF[role]}: {text}" for role, text in self._troubles.items() if text]
        unplayed = self._guard.activity == "fault"
        return next(iter(troubles), "The last reply could not be played." if unplayed else None)

    def tick(self) -> None:
        if not self.active:
            self._show()
            return
        for link in self._links.values():
            link.pulse()
        if time.monotonic() - self._active_since > WORKER_START_S:
            for role in NEEDED - self._met:
                self._worker_changed(role, present=False)
        if "speaker" in self._met or self._recalled_version:
            self._study_host.admit_the_expected()
        self._deliver(None)

    def _use(self, name: str) -> None:
        profile = load_profile(name)
        if profile.retrieval:
            self._safeguards.notes()
        if profile.warning and not self._study_host.blind:
            self.get_logger().warning(profile.warning)
        self._guard.use(profile)
        self.figures["profile"] = "hidden" if self._study_host.blind else profile.name

    def _on_parameters(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            for parameter in parameters if hasattr(self, "_study_host") else ():
                self._set(parameter.name, parameter.value)
        except UserError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _set(self, parameter: str, value: str) -> None:
        if parameter == "profile" and self.study:
            raise UserError(PROFILE_IS_ALLOCATED)
        if parameter == "profile":
            self._use(name := value or self._settings.profile)
            self._set_profile = name
        elif parameter == "participant" and not self.active:
            raise UserError("safety_node is not active.")
        elif parameter == "participant" and value:
            self._study_host.admit(value)
            self._recalled_version = None
        elif parameter == "participant":
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._recalled_version = None
        self._study_host.dismiss(finished=True)
        self._study_host.start_page(self.figures.get("profile", ""))

    def _worker_changed(self, role: Role, present: bool) -> None:
        self._met.add(role)
        self._troubles[role] = None
        self._state_topics.repeat()  # The worker may have been showing a fault in our place.
        self._deliver(Presence(role=role, status="up" if present else "lost"))
        if present and role == "listener":
            self._links[role].send(State(activity=self._guard.activity))
            self._links[role].send(self._study_host.audio)

    def _reported(self, role: Role, envelope: Envelope) -> None:
        self._troubles[role] = envelope.problem
        if envelope.backup and envelope.backup.version < self._started_ns:
            self._recall(envelope.backup)
        if isinstance(envelope.event, _REPORTS[role]):
            self._deliver(envelope.event)

    def _recall(self, backup: GuardBackup) -> None:
        if self._recalled_version is None or backup.version <= self._recalled_version:
            return
        self._recalled_version = backup.version
        self._study_host.recall(backup)
        if backup.profile and not (self._set_profile or self.study):
            self.set_parameters([Parameter("profile", value=backup.profile)])

    def _typed(self, text: str, overheard: bool = False) -> None:
        now = time.monotonic()
        arrived = now - self._screening_s  # Or slow screening would make a flood seem to trickle.
        while self._texts and self._texts[0][0] < arrived - IN_S:
            self._texts.popleft()
        size = len(text) + sum(length for _, length in self._texts)
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            self.complain(f"Refused text of over {MAX_UTTERANCE_CHARACTERS} characters. Split it.")
        elif len(self._texts) >= MOST_TEXTS or size > MOST_CHARACTERS:
            self.complain(
                f"Refused text that comes too fast. Send {MOST_TEXTS} in {IN_S} s at most."
            )
        elif self.active:
            self._texts.append((arrived, len(text)))
            self._deliver(Heard(text=text, ended_at=now, overheard=overheard))
            self._screening_s += time.monotonic() - now

    def _serve(
        self, act: Callable[[], None], _: Trigger.Request, response: Trigger.Response
    ) -> Trigger.Response:
        response.success = self.active
        if self.active:
            act()
        else:
            response.message = "safety_node is not active."
        return response

    def _deliver(self, event: ToGuard | None) -> None:
        event = self._study_host.filtered(event)
        if isinstance(event, Heard) and event.final and event.text.strip() and not event.private:
            self._heard.publish(String(data=event.text))
        outputs = self._guard.handle(event, time.monotonic())
        self._leave_backup()
        for output in outputs:
            for role in RECIPIENTS.get(type(output), ()):
                self._links[role].send(output)
        self._study_host.watch(outputs, self._trouble())
        for output in outputs:
            self._announce(output)
        self._show()
        if any(isinstance(output, Logged) and output.ends_the_conversation for output in outputs):
            self._start_afresh()

    def _trouble(self) -> str | None:
        if self.complaint or not self.active:
            return self.complaint
        return self.problem() if self._met >= NEEDED else self._study_host.problem

    def _leave_backup(self) -> None:
        snapshot, kept, study_host = self._guard.snapshot, self._backup, self._study_host
        # Until it has something to say, a new guard must not erase the last one's.
        news = kept or snapshot.turns or self._set_profile or self._recalled_version is None
        if self._leaving or not (news or snapshot.paused or study_host.participant):
            return
        latest = GuardBackup(
            version=kept.version if kept else 0,
            snapshot=snapshot,
            profile=self._set_profile,
            who_is_there=study_host.who_is_there,
            alerts=study_host.alerts,
        )
        if latest.who_is_there != (kept and kept.who_is_there):
            self._links["listener"].send(study_host.audio)
        self._hand_over(latest)

    def _hand_over(self, backup: GuardBackup) -> None:
        if backup != self._backup:
            self._backup = backup.model_copy(update={"version": time.time_ns()})
        for link in self._links.values():
            if link.backup is not self._backup:
                link.backup = self._backup
                link.announce()

    def _announce(self, output: FromGuard) -> None:
        self._body.note(output)
        if isinstance(output, Spoken):
            self._spoken.publish(String(data=output.text))
        elif isinstance(output, Alert):
            self._alerts.publish(String(data=output.model_dump_json()))
        elif isinstance(output, TurnRecord):
            hidden = {"profile": "hidden", "reasons": ()} if self._study_host.blind else {}
            self._turns.publish(String(data=output.model_copy(update=hidden).model_dump_json()))
            self.figures |= {"turns": str(output.turn), "latency_ms": str(output.latency_ms or "")}

    def _show(self) -> None:
        activity: Activity = self._guard.activity if self.active else "paused"
        speaking = activity == "speaking"
        if self._trouble():
            activity = "fault"
        elif activity in ("listening", "standby") and not (
            self._met >= NEEDED and self._study_host.may_talk
        ):
            activity = "paused"
        self._state_topics.show(activity, speaking)
