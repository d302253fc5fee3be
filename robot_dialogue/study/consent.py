"""Giving consent, and taking it back."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from robot_dialogue.core.errors import UserError
from robot_dialogue.study.memories import LIST
from robot_dialogue.study.store import (
    AUDIO,
    DATABASE,
    LOCKS,
    OWNER_ONLY_FILE,
    RESERVE,
    Study,
    timestamp,
)

BLOCK = 1 << 20


def consent(
    study: Study, name: str, audio: bool | None, may_erase: bool, memory: bool | None = None
) -> sqlite3.Row:
    """Returns the participant as they now stand. With None, that consent stays as it was."""
    who = study.participant(name)["id"]
    with study.alone_with(who):
        person, now = study.taking_part(who), timestamp()
        if audio is False and any(study.audio_of(who).glob("*")) and not may_erase:
            raise UserError(f"This erases {who}'s recordings for good. Add --yes to go ahead.")
        if memory is False and study.rows(LIST, who) and not may_erase:
            raise UserError(
                f"This erases what the robot remembers of {who}. Add --yes to go ahead."
            )
        since = (
            None if wanted is False else person[key] or (now if wanted else None)
            for key, wanted in (("audio_consented_at", audio), ("memory_consented_at", memory))
        )
        with _room_to_erase(study) if False in (audio, memory) else nullcontext():
            if audio is False:
                _erase(study.audio_of(who))
            with study.connection() as db:
                db.execute(
                    "UPDATE participants SET consented_at = ?, audio_consented_at = ?, "
                    "memory_consented_at = ? WHERE id = ?",
                    (person["consented_at"] or now, *since, who),
                )
                if memory is False:
                    db.execute("DELETE FROM memories WHERE participant = ?", (who,))
            if memory is False:
                empty_the_log(study, who)
    return study.participant(who)


def withdraw(study: Study, name: str) -> str:
    """Can be repeated, to finish a withdrawal that was cut short."""
    who: str = study.participant(name)["id"]
    with study.alone_with(who), _room_to_erase(study):
        try:
            _erase(study.audio_of(who))  # First, since it frees room on a full disk.
        finally:
            _forget(study, who)
    return who


def empty_the_log(study: Study, who: str) -> None:
    if study.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
        raise UserError(
            f"{who}'s words are still in the database's log, which another program is reading. "
            "Close that program, and repeat this."
        )


@contextmanager
def _room_to_erase(study: Study) -> Iterator[None]:
    (study.folder / RESERVE).unlink(missing_ok=True)
    try:
        yield
    finally:
        study.reserve_room()


def _forget(study: Study, who: str) -> None:
    with study.connection() as db:
        db.execute("DELETE FROM conversations WHERE participant = ?", (who,))
        db.execute("DELETE FROM memories WHERE participant = ?", (who,))
        db.execute(
            "UPDATE participants SET consented_at = NULL, audio_consented_at = NULL, "
            "memory_consented_at = NULL, name = NULL, facts_json = NULL, "
            "withdrawn_at = coalesce(withdrawn_at, ?) WHERE id = ?",
            (timestamp(), who),
        )
    study.rows("VACUUM")  # Another program may have left free pages that it did not zero.
    empty_the_log(study, who)


def strangers(study: Study) -> list[Path]:
    """Files in the study's folder that it did not write, such as a copy of the database."""
    ours = {DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", AUDIO, LOCKS, RESERVE}
    return sorted(path for path in study.folder.iterdir() if path.name not in ours)


def _erase(folder: Path) -> None:
    if folder.is_symlink():
        raise UserError(f"{folder} is a link. Delete it and what it leads to, and repeat this.")
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            path.chmod(OWNER_ONLY_FILE)
            with path.open("r+b") as file:
                size = path.stat().st_size
                file.writelines(bytes(min(BLOCK, size - at)) for at in range(0, size, BLOCK))
                file.flush()
                os.fsync(file.fileno())
    if folder.exists():
        shutil.rmtree(folder)
