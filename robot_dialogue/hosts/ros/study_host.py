"""The study, the pages and the alerts' courier, as safety_node holds them."""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from robot_dialogue.alerts.courier import open_courier
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import (
    OVERRULES,
    Alert,
    Delivery,
    FromGuard,
    Heard,
    Hearing,
    KeepAudio,
    Operate,
    Reset,
    SpeechBegan,
    Stop,
    ToGuard,
)
from robot_dialogue.core.records import changed
from robot_dialogue.hosts.ros.link import DEPTH, GuardBackup, WhoIsThere
from robot_dialogue.hosts.ros.node import DialogueNode
from robot_dialogue.settings.config import Settings
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.memories import MemoryFolder
from robot_dialogue.study.observers import CheckedStudy, Observers
from robot_dialogue.turns.guard import Guard
from robot_dialogue.turns.snapshot import Snapshot

if TYPE_CHECKING:
    from robot_dialogue.console.face import FacePage
    from robot_dialogue.console.server import Console

PARAMETERS = {"participant": "", "console": False, "console_port": 0, "blind": False}
PARAMETERS |= {"face": False, "face_port": 0}
_NEEDS_A_STUDY = "A participant needs a study. Launch with study:=DIR."


class StudyHost:
    def __init__(
        self,
        node: DialogueNode,
        guard: Guard,
        deliver: Callable[[ToGuard | None], None],
        launched_for: str | None,
        settings: Settings | None,
    ) -> None:
        """With no `settings`, as on the bench, no alert leaves the computer."""
        if launched_for and not node.study:
            raise UserError(_NEEDS_A_STUDY)
        self._node, self._guard, self._deliver = node, guard, deliver
        self.checked = (
            CheckedStudy.of(node.study, node.config, node.text_of("models")) if node.study else None
        )
        self.blind = bool(node.get_parameter("blind").value)
        self._launched_for = self._expected = launched_for
        self._recalled = Snapshot()
        self._early: deque[ToGuard] = deque(maxlen=DEPTH)  # Heard before the expected is admitted.
        self._admitted_at = -math.inf
        self._unsaved: list[ConversationLog] = []  # They have ended, and wait for room on the disk.
        self._refusal: str | None = None
        self._orders: deque[Operate | Delivery] = deque(maxlen=DEPTH)
        self._wake = node.create_guard_condition(self._obey)
        folder = settings.memory if settings and not self.checked else None
        self._memory = MemoryFolder(folder) if folder else None
        self._console = self._open_console() if node.get_parameter("console").value else None
        self._board = self._console.board if self._console else None
        self._face = self._open_face() if node.get_parameter("face").value else None
        self._courier = open_courier(settings, attended=bool(self._board)) if settings else None
        self._observers = Observers(
            guard, self._board, self.blind, self._courier, self._face, self._memory
        )
        if self._courier:
            self._courier.start(self._order)

    @property
    def participant(self) -> str | None:
        conversation_log = self._observers.conversation_log
        return conversation_log.participant if conversation_log else None

    @property
    def may_talk(self) -> bool:
        return not self.checked or bool(self.participant)

    @property
    def who_is_there(self) -> WhoIsThere | None:
        return (
            WhoIsThere(launched_for=self._launched_for, now=self.participant)
            if self.checked
            else None
        )

    @property
    def audio(self) -> KeepAudio:
        return KeepAudio(participant=self.participant)

    @property
    def alerts(self) -> tuple[Alert, ...]:
        return self._board.alerts if self._board else ()

    @property
    def problem(self) -> str | None:
        parts = (self._courier, self._memory, self._observers.conversation_log, *self._unsaved)
        return next((each.problem for each in parts if each and each.problem), self._refusal)

    def start_page(self, profile: str) -> None:
        if self._board and not self.checked:
            self._board.start("Conversation", profile)

    def admit(self, name: str, resuming: bool = False) -> None:
        if not self.checked:
            raise UserError(_NEEDS_A_STUDY)
        if self.participant:
            raise UserError(f"{self.participant}'s conversation is still running. End it first.")
        if self.alerts and not resuming:
            raise UserError("Acknowledge the last conversation's alert at the console first.")
        if self._guard.busy and not resuming:
            raise UserError("The robot is answering a crisis. Go and see, and then try again.")
        conversation_log = ConversationLog(self.checked.study, name)
        try:
            self._observers.begin(conversation_log, self.checked)
        except UserError:
            conversation_log.close()
            raise
        self._expected, self._refusal, self._admitted_at = None, None, time.monotonic()

    def admit_the_expected(self) -> None:
        """Call it once a worker has had its chance to hand over a backup."""
        if name := self._expected:
            self._expected = None
            try:
                self.admit(name, resuming=True)
                self._guard.recall(self._recalled)  # It may be a turn ahead of the study's record.
            except UserError as error:
                self._refusal = str(error)
                self._node.get_logger().error(self._refusal)
            self._admitted_at = -math.inf
        while self._early:  # If nobody was admitted after all, it is still screened.
            self._deliver(self._early.popleft())

    def recall(self, backup: GuardBackup) -> None:
        """A respawned node gets the launch's participant again, who may have left long ago."""
        if self._board:
            self._board.note(backup.alerts, None, self._guard.paused)
        if not self.checked:
            self._guard.recall(backup.snapshot)
        elif (then := backup.who_is_there) and then.launched_for == self._launched_for:
            if then.now != self.participant:
                self.dismiss(finished=False)
            if self.participant:
                self._guard.recall(backup.snapshot)
            else:
                self._expected, self._recalled = then.now, backup.snapshot

    def dismiss(self, finished: bool) -> None:
        """Ends the conversation, and empties the guard."""
        self._deliver(Stop(final=True))
        self._let_go(finished)
        self._deliver(Reset())

    def filtered(self, event: ToGuard | None) -> ToGuard | None:
        """In a study, only a participant has consented, and from when they were admitted."""
        if isinstance(event, Hearing):
            return event if self.may_talk else None
        if not isinstance(event, Heard | SpeechBegan | Operate):
            return event
        if self._expected:
            self._early.append(event)
            return None
        if not isinstance(event, Heard):
            about_an_alert = isinstance(event, Operate) and event.action in (
                *OVERRULES,
                "acknowledge",
            )
            return event if self.may_talk or about_an_alert else None
        consented = self.may_talk and (event.started_at or math.inf) >= self._admitted_at
        return event if consented else changed(event, private=True)

    def watch(self, events: Sequence[FromGuard], problem: str | None) -> None:
        self._observers.watch(events, problem)
        for conversation_log in [each for each in self._unsaved if each.save_if_due()]:
            conversation_log.close()
            self._unsaved.remove(conversation_log)

    def close(self, finished: bool) -> None:
        self._let_go(finished)
        for conversation_log in self._unsaved:
            if not conversation_log.save():
                self._node.get_logger().error(f"Part of {conversation_log.title} was never saved.")
            conversation_log.close()
        for part in (self._courier, self._face, self._console, self._memory):
            if part:
                part.close()
        self._node.destroy_guard_condition(self._wake)

    def _let_go(self, finished: bool) -> None:
        self._expected = None
        if conversation_log := self._observers.conversation_log:
            self._observers.conversation_log, self._observers.previous = None, conversation_log
            conversation_log.leave(finished and conversation_log.has_turns)
            self._unsaved.append(conversation_log)
            if self._board:
                self._board.start("No conversation", None, ended=True)

    def _open_console(self) -> "Console":
        from robot_dialogue.console.server import Console

        console = Console(self._node.get_parameter("console_port").value, self.blind)
        console.serve(self._order)
        print(f"Console: {console.address}", flush=True)  # Not logged: the log is a public topic.
        return console

    def _open_face(self) -> "FacePage":
        from robot_dialogue.console.face import FacePage

        face = FacePage(self._node.get_parameter("face_port").value)
        print(f"Face: {face.address}", flush=True)
        return face

    def _order(self, order: Operate | Delivery) -> None:
        """Called on the console's and the courier's threads."""
        self._orders.append(order)
        self._wake.trigger()

    def _obey(self) -> None:
        while self._orders:
            order = self._orders.popleft()
            if self._node.active:
                self._deliver(order)
