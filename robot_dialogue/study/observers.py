"""Joins a guard to a study's record, the console, the alerts and the face, for either host."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from robot_dialogue.alerts.courier import Courier
from robot_dialogue.console.board import Board
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import FromGuard, TurnRecord
from robot_dialogue.settings.site import Site, load_site
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.memories import MemoryFolder
from robot_dialogue.study.protocol import InForce, changes_in_brief, read_again
from robot_dialogue.study.store import Study
from robot_dialogue.turns.guard import Guard

if TYPE_CHECKING:
    from robot_dialogue.console.face import FacePage


@dataclass(frozen=True)
class CheckedStudy:
    """A study whose files were as its protocol has them, when they were read."""

    study: Study
    version: int
    now: InForce
    site: Site

    @classmethod
    def of(cls, study: Study, config: Path | None, models: str | None) -> "CheckedStudy":
        version, protocol = study.latest_protocol()
        now = read_again(protocol, config, models)
        if changed := changes_in_brief(protocol, now.protocol):
            given = [
                *(("--config", config) if config else ()),
                *(("--models", models) if models else ()),
            ]
            amend = study.command("amend", "--reason", "TEXT", *given)
            raise UserError(
                f"The study's protocol is frozen, and these have changed: {changed}. Put them "
                f"back, or record an amendment: {amend}"
            )
        return cls(study, version, now, load_site(now.settings.site))


class Observers:
    def __init__(
        self,
        guard: Guard,
        board: Board | None,
        blind: bool,
        courier: Courier | None = None,
        face: "FacePage | None" = None,
        memory: MemoryFolder | None = None,
    ) -> None:
        self._guard, self._board, self._blind = guard, board, blind
        self._courier, self._face, self._memory = courier, face, memory
        if memory:
            guard.keep_memory(memory.entries)
        if board and courier:  # From before a restart.
            board.note(courier.unacknowledged, None, guard.paused)
        self.conversation_log: ConversationLog | None = None
        self.previous: ConversationLog | None = None

    def begin(self, conversation_log: ConversationLog, checked: CheckedStudy) -> None:
        if checked.study.latest_protocol()[0] != checked.version:
            raise UserError("The study has been amended since this started. Start it again.")
        profile, board = checked.now.profiles[conversation_log.condition], self._board
        conversation_log.begin(
            self._guard, profile, checked.site, checked.version, self._blind, bool(board)
        )
        self.conversation_log = conversation_log
        if board:
            board.start(conversation_log.title, profile.name)
            board.note(conversation_log.earlier, None, self._guard.paused)

    def watch(self, events: Sequence[FromGuard], problem: str | None) -> None:
        """A turn is on the disk before it is shown. A slow disk cannot delay an alert."""
        if self._courier:
            self._courier.note(events)
        if self._face:
            self._face.note(events)
        first = next((at for at, e in enumerate(events) if isinstance(e, TurnRecord)), len(events))
        self._show(events[:first], problem)
        if self.conversation_log:
            self.conversation_log.note(events)
        elif self.previous:
            self.previous.note_late(events)
        if self._memory:
            self._memory.note(events)
        self._show(events[first:], problem)

    def _show(self, events: Sequence[FromGuard], problem: str | None) -> None:
        if self._board:
            own = (
                each.problem
                for each in (self.conversation_log, self._courier, self._memory)
                if each
            )
            problems = " ".join(dict.fromkeys(filter(None, (problem, *own)))) or None
            self._board.note(events, problems, self._guard.paused)
