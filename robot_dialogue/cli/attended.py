"""The parts of `talk` that serve a study or the console."""

import queue
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from robot_dialogue.cli.shared import notes
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import FromGuard, Logged, Operate
from robot_dialogue.hosts.one_process import Pipeline
from robot_dialogue.study.answers import due
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.store import RETRY_S, Study


def refuse_misuse(study: Path | None, participant: str | None, profile: str | None) -> None:
    if bool(study) != bool(participant):
        raise UserError("--study and --participant go together. Give both.")
    if study and profile:
        raise UserError("In a study, the allocation chooses the profile. Leave out --profile.")


@contextmanager
def conversation_log_with(study: Study, participant: str) -> Iterator[ConversationLog]:
    """A conversation that stops on an error stays unfinished, to be resumed."""
    with closing(ConversationLog(study, participant)) as conversation_log:
        _remind(study, conversation_log.participant, "before")
        try:
            yield conversation_log
            conversation_log.leave(finished=conversation_log.has_turns)
        finally:
            while not (saved := conversation_log.save()) and sys.stdin.isatty():
                notes.print("Waiting to save. Ctrl-C gives up, and loses what is unsaved.")
                time.sleep(5 * RETRY_S)
    if not saved:
        raise UserError(
            f"Part of {conversation_log.participant}'s conversation was never saved, and is "
            f"only in the output above. Free some room on the disk of {study.folder}."
        )
    outcome = (
        "finished" if conversation_log.has_turns else "they said nothing, so it is still to do"
    )
    notes.print(f"{conversation_log.title}: {outcome}.", style="dim")
    if conversation_log.has_turns:
        _remind(study, conversation_log.participant, "after")


def _remind(study: Study, who: str, when: str) -> None:
    for form in due(study, who, when):
        notes.print(f"Due: {form.title}. Run: {study.command('ask', who, '--when', when)}")


def until_ended(pipeline: Pipeline, events: Iterator[FromGuard]) -> Iterator[FromGuard]:
    """The first Ctrl-C acts as the console's End, so the open turn is recorded too."""

    def end(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=pipeline.send, args=(Operate(action="end"),), daemon=True).start()

    before = signal.signal(signal.SIGINT, end)
    try:
        for event in events:
            yield event
            if isinstance(event, Logged) and event.ends_the_conversation:
                return
    finally:
        signal.signal(signal.SIGINT, before)


class Keyboard:
    """Reads standard input on a thread, so that the guard runs while nobody types."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._lines: queue.Queue[bytes] = queue.Queue(1)
        threading.Thread(target=self._read, daemon=True).start()

    def wait(self) -> Iterator[FromGuard]:
        return self._pipeline.events(self._lines.empty)

    def readline(self) -> bytes:
        return self._lines.get()

    def _read(self) -> None:
        # Not sys.stdin itself, whose lock Python needs in order to exit.
        with open(sys.stdin.fileno(), "rb", closefd=False) as typed:
            line = None
            while line != b"":
                self._lines.put(line := typed.readline())
                self._pipeline.send(None)
