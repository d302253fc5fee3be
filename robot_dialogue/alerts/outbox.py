"""Keeps each alert on disk until it is done with, so that a restart cannot lose it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_state_path

from robot_dialogue.alerts.outlets import Message
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document, digest
from robot_dialogue.core.worker import log_failure
from robot_dialogue.files.journal import parse, replacing


class Kept(Document):
    message: Message
    reached: tuple[str, ...] = ()  # The keys of the outlets that have accepted it.
    acknowledged: bool = False


class Outbox:
    """Each file is locked by the process that is sending it."""

    def __init__(self, robot: str) -> None:
        self.folder = user_state_path("robot_dialogue") / "alerts" / digest(robot)[:16]
        self._locks: dict[str, BaseFileLock] = {}
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"Alerts cannot be kept in {self.folder}: {error.strerror}. "
                "Set XDG_STATE_HOME to a folder that can be written."
            ) from None

    def left_behind(self) -> Iterator[Kept]:
        for path in sorted(self.folder.glob("*.json")):
            try:
                self._claim(path.stem)
                yield parse(Kept, path.read_bytes(), path)
            except Timeout:
                continue
            except (OSError, UserError) as error:  # It must not keep the others from going.
                log_failure("Reading an unsent alert", error)

    def keep(self, kept: Kept) -> None:
        self._claim(kept.message.id)
        with replacing(self._path(kept.message.id)) as file:
            file.write(kept.model_dump_json())
            file.flush()
            os.fsync(file.fileno())

    def drop(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)
        if lock := self._locks.pop(name, None):
            lock.release(force=True)
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release(force=True)

    def _claim(self, name: str) -> None:
        if name not in self._locks:
            lock = FileLock(self.folder / f"{name}.lock", timeout=0, thread_local=False)
            lock.acquire()
            self._locks[name] = lock

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"
