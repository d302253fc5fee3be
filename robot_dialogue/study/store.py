"""A study's folder: one SQLite file, a lock for each participant, and any audio."""

import json
import os
import re
import shlex
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime, timezone
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Logged
from robot_dialogue.files.journal import parse
from robot_dialogue.study.allocation import Design, name_of
from robot_dialogue.study.protocol import Protocol

FORMAT = 2
DATABASE, AUDIO, LOCKS, RESERVE = "study.sqlite", "audio", "locks", "reserve"
SPARE_BYTES = 1_000_000
OWNER_ONLY_FOLDER, OWNER_ONLY_FILE = 0o700, 0o600
WAIT_S = 10
WRITE_WAIT_S = 0.25  # The guard waits meanwhile, so a longer block is retried later.
RETRY_S = 2
_PRAGMAS = ("synchronous = FULL", "secure_delete = ON", "foreign_keys = ON", "temp_store = MEMORY")


def timestamp(at: float | None = None) -> str:
    """In the form that R and spreadsheets read as a time."""
    moment = datetime.fromtimestamp(at or time.time(), timezone.utc)
    return moment.strftime("%Y-%m-%d %H:%M:%S.%f")[:-3]


def logged_in(row: sqlite3.Row) -> Logged:
    """A row of the events table."""
    details = json.loads(row["details_json"])
    return Logged(action=row["action"], turn=row["turn"], text=row["text"], details=details)


def refuse_used(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(
            f"{folder} is already in use, and is never overwritten. Choose a new folder."
        )


def make_private(folder: Path) -> None:
    refuse_used(folder)
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(OWNER_ONLY_FOLDER)


def schema_of(*names: str) -> str:
    return " ".join(
        (files(__package__) / "templates" / f"{n}.sql").read_text("utf-8") for n in names
    )


def create(
    folder: Path,
    design: Design,
    seed: int,
    plan: Mapping[str, Sequence[str]],
    protocol: Protocol,
    sessions: int = 1,
) -> "Study":
    make_private(folder)
    path = folder / DATABASE
    path.touch(OWNER_ONLY_FILE, exist_ok=False)
    try:
        with closing(sqlite3.connect(path)) as db, db:
            schema = schema_of("schema", "format_2", "memories")
            db.execute("PRAGMA journal_mode = WAL")  # Its commits can be quick and still safe.
            db.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT};")
            db.execute("INSERT INTO study VALUES (?, ?, ?)", (design, seed, sessions))
            _add_protocol(db, protocol, None)
            db.executemany("INSERT INTO participants (id) VALUES (?)", [(who,) for who in plan])
            db.executemany(
                "INSERT INTO conversations (participant, position, condition) VALUES (?, ?, ?)",
                [
                    (who, at + 1, order[at // sessions])
                    for who, order in plan.items()
                    for at in range(len(order) * sessions)
                ],
            )
    except sqlite3.Error as error:
        path.unlink()
        raise UserError(f"Cannot write {path} ({error}). Check that its disk has room.") from None
    for name in (AUDIO, LOCKS):
        (folder / name).mkdir(OWNER_ONLY_FOLDER)
    (study := Study(folder)).reserve_room()
    return study


def _add_protocol(db: sqlite3.Connection, protocol: Protocol, reason: str | None) -> None:
    db.execute(
        "INSERT INTO protocols (at, reason, protocol_json) VALUES (?, ?, ?)",
        (timestamp(), reason, protocol.model_dump_json()),
    )


class Study:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / DATABASE
        if not self.path.is_file():
            raise UserError(
                f"{folder} holds no study. Check the path, or make one with 'study new'."
            )
        ((version,),) = self.rows("PRAGMA user_version")
        if version == 1:
            self._migrate()
        elif version != FORMAT:
            raise UserError(
                f"{self.path} is of format {version}, and this release reads {FORMAT}. "
                + ("Upgrade robot_dialogue." if version else "Restore it from a backup.")
            )
        self.design, self.seed, self.sessions = self.rows("SELECT * FROM study")[0]

    def _migrate(self) -> None:
        """In one transaction, so that a failure leaves format 1 as it was."""
        added = schema_of("format_2", "memories")
        with self.connection() as db:
            db.executescript(f"BEGIN IMMEDIATE; {added} PRAGMA user_version = {FORMAT};")
        self.reserve_room()

    def reserve_room(self) -> None:
        """Erasing rewrites the database through its log, which takes room. This holds that room."""
        with suppress(OSError):
            held = sum(path.stat().st_size for path in self.folder.glob(f"{DATABASE}*"))
            (reserve := self.folder / RESERVE).touch(OWNER_ONLY_FILE)
            with reserve.open("ab") as file:
                os.posix_fallocate(file.fileno(), 0, 2 * held + SPARE_BYTES)

    def visit_name(self, position: int, of: int | None = None) -> str:
        session = f" (session {(position - 1) % self.sessions + 1} of {self.sessions})"
        return f"conversation {position}{f' of {of}' if of else ''}{session * (self.sessions > 1)}"

    def connect(self, wait_s: float = WAIT_S, alone: bool = False) -> sqlite3.Connection:
        uri = f"{self.path.resolve().as_uri()}?mode=rw"
        with self.explained(), ExitStack() as unless_ready:
            db = unless_ready.enter_context(closing(sqlite3.connect(uri, wait_s, uri=True)))
            db.row_factory = sqlite3.Row
            for pragma in ("locking_mode = EXCLUSIVE", *_PRAGMAS) if alone else _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            unless_ready.pop_all()
        return db

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise UserError(
                f"Cannot use {self.path} ({error}). Check that its disk is not full, "
                "that you own it, and that no other program has it open."
            ) from None
        except sqlite3.Error as error:
            raise UserError(
                f"{self.path} is damaged ({error}). Restore it from a backup."
            ) from None

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """What is done inside is committed together, or not at all."""
        try:
            db = self.connect()
        except UserError:  # Sharing needs an index file, and on a full disk there is no room.
            db = self.connect(alone=True)
        with self.explained(), closing(db), db:
            yield db

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self.connection() as db:
            return db.execute(query, values).fetchall()

    def protocols(self) -> list[tuple[sqlite3.Row, Protocol]]:
        rows = self.rows("SELECT * FROM protocols ORDER BY version")
        return [(row, parse(Protocol, row["protocol_json"], self.path)) for row in rows]

    def latest_protocol(self) -> tuple[int, Protocol]:
        row, protocol = self.protocols()[-1]
        return row["version"], protocol

    def amend(self, protocol: Protocol, reason: str) -> None:
        with self.connection() as db:
            _add_protocol(db, protocol, reason)

    def participant(self, name: str) -> sqlite3.Row:
        """P01 may also be typed as p1 or 1."""
        digits = re.fullmatch(r"p?([0-9]{1,6})", name.strip().lower())
        who = name_of(int(digits[1])) if digits else ""
        if found := self.rows("SELECT * FROM participants WHERE id = ?", who):
            return found[0]
        ((count,),) = self.rows("SELECT count(*) FROM participants")
        raise UserError(
            f"Unknown participant '{name}'. This study has {name_of(1)} to {name_of(count)}."
        )

    def taking_part(self, name: str) -> sqlite3.Row:
        person = self.participant(name)
        if person["withdrawn_at"]:
            raise UserError(f"{person['id']} has withdrawn, and that cannot be undone.")
        return person

    def consenting(self, name: str) -> sqlite3.Row:
        if not (person := self.taking_part(name))["consented_at"]:
            raise UserError(
                f"{person['id']} has not given consent. Once they have, run: "
                + self.command("consent", person["id"])
            )
        return person

    def command(self, name: str, *arguments: object) -> str:
        """For a message, ready to paste."""
        return shlex.join(map(str, ("robot-dialogue", "study", name, self.folder, *arguments)))

    def audio_of(self, who: str) -> Path:
        return self.folder / AUDIO / who

    @contextmanager
    def alone_with(self, who: str) -> Iterator[None]:
        """The system frees the lock when its process ends, however it ends."""
        (self.folder / LOCKS).mkdir(OWNER_ONLY_FOLDER, exist_ok=True)
        try:
            lock = FileLock(self.folder / LOCKS / who, mode=OWNER_ONLY_FILE).acquire(blocking=False)
        except Timeout:
            raise UserError(
                f"Another process is already in a conversation with {who}. End that one first."
            ) from None
        with lock:
            yield
