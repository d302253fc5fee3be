"""The robot's memory on disk: a table in a study, or the same table in a folder of its own."""

import logging
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import FromGuard, Memory, MemoryChanged
from robot_dialogue.study.store import (
    OWNER_ONLY_FILE,
    OWNER_ONLY_FOLDER,
    RETRY_S,
    WRITE_WAIT_S,
    schema_of,
    timestamp,
)

FORMAT = 1
DATABASE = "memory.sqlite"
NOBODY = ""  # Outside a study, there is no participant.
LIST = "SELECT * FROM memories WHERE participant = ? ORDER BY id"
DELETE = "DELETE FROM memories WHERE participant = ? AND id = ?"

Statement = tuple[str, tuple[object, ...]]


def entries_in(rows: Iterable[sqlite3.Row]) -> tuple[Memory, ...]:
    return tuple(Memory(**{key: row[key] for key in Memory.model_fields}) for row in rows)


def statements(change: MemoryChanged, who: str) -> list[Statement]:
    insert = "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?)"
    return [
        *((DELETE, (who, number)) for number in change.removed),
        *((insert, (who, e.id, timestamp(), e.text, e.question, e.meaning)) for e in change.added),
    ]


class MemoryFolder:
    """One person's memory, outside a study. A write that fails is tried again, and never raises."""

    def __init__(self, folder: str, alone: bool = True) -> None:
        self._path = Path(folder) / DATABASE
        self.problem: str | None = None
        self._unsaved: list[Statement] = []
        self._retry_at = 0.0
        with ExitStack() as held:
            try:
                self._path.parent.mkdir(OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
                self._path.touch(OWNER_ONLY_FILE)
                lock = FileLock(self._path.with_suffix(".lock"), mode=OWNER_ONLY_FILE)
                if alone:
                    held.enter_context(lock.acquire(blocking=False))
                self._db = sqlite3.connect(self._path, WRITE_WAIT_S)
            except Timeout:
                raise UserError(
                    f"A robot is using the memory in {folder}. Stop it first."
                ) from None
            except (OSError, sqlite3.Error) as error:
                raise UserError(f"memory: cannot use {folder} ({error}). Check the path.") from None
            held.callback(self._db.close)
            self._prepare()
            self._held = held.pop_all()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise UserError(
                f"Cannot use {self._path} ({error}). Check its disk, or restore it from a backup."
            ) from None

    @property
    def entries(self) -> tuple[Memory, ...]:
        with self.writing() as db:
            return entries_in(db.execute(LIST, (NOBODY,)))

    def note(self, events: Iterable[FromGuard]) -> None:
        for event in events:
            self._unsaved += statements(event, NOBODY) if isinstance(event, MemoryChanged) else []
        if self._unsaved and time.monotonic() >= self._retry_at:
            try:
                self._save()
            except UserError as error:
                if not self.problem:
                    logging.getLogger("robot_dialogue").warning(error)
                self.problem, self._retry_at = f"NOT SAVED. {error}", time.monotonic() + RETRY_S

    def close(self) -> None:
        with self._held, suppress(UserError):
            self._save()

    def _save(self) -> None:
        with self.writing() as db:
            for statement in self._unsaved:
                db.execute(*statement)
        self._unsaved, self.problem = [], None

    def _prepare(self) -> None:
        self._db.row_factory = sqlite3.Row
        with self.writing() as db:
            db.execute("PRAGMA secure_delete = ON")
            ((version,),) = db.execute("PRAGMA user_version")
            if version > FORMAT:
                raise UserError(f"{self._path} is from a later release. Upgrade robot_dialogue.")
            if not version:
                table = schema_of("memories")
                db.executescript(f"BEGIN; {table} PRAGMA user_version = {FORMAT};")
