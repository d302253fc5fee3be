"""Giving consent, and taking it back."""

import os
import shutil
from pathlib import Path

from robot_dialogue.errors import UserError
from robot_dialogue.study.store import AUDIO, DATABASE, LOCKS, OWNER_ONLY_FILE, Study, timestamp

BLOCK = 1 << 20


def consent(study: Study, name: str, audio: bool | None, may_erase: bool) -> tuple[str, bool]:
    """Returns who, and whether their audio is now kept. With None, that stays as it was."""
    who = study.participant(name)["id"]
    with study.alone_with(who):
        person, now = study.taking_part(who), timestamp()
        if audio is False and any(study.audio_of(who).glob("*")) and not may_erase:
            raise UserError(f"This erases {who}'s recordings for good. Add --yes to go ahead.")
        audio_at = person["audio_consented_at"]
        audio_at = None if audio is False else audio_at or (now if audio else None)
        if audio is False:
            _erase(study.audio_of(who))
        study.rows(
            "UPDATE participants SET consented_at = ?, audio_consented_at = ? WHERE id = ?",
            *(person["consented_at"] or now, audio_at, who),
        )
    return who, bool(audio_at)


def withdraw(study: Study, name: str) -> str:
    """Can be repeated, to finish a withdrawal that was cut short."""
    who: str = study.participant(name)["id"]
    with study.alone_with(who):
        try:
            _erase(study.audio_of(who))  # First, since it frees room on a full disk.
        finally:
            _forget(study, who)
    return who


def _forget(study: Study, who: str) -> None:
    with study.connection() as db:
        db.execute("DELETE FROM conversations WHERE participant = ?", (who,))
        db.execute(
            "UPDATE participants SET consented_at = NULL, audio_consented_at = NULL, "
            "withdrawn_at = coalesce(withdrawn_at, ?) WHERE id = ?",
            (timestamp(), who),
        )
    study.rows("VACUUM")  # Another program may have left free pages that it did not zero.
    if study.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
        raise UserError(
            f"{who}'s words are still in the database's log, which another program is reading. "
            "Close that program, and repeat this."
        )


def strangers(study: Study) -> list[Path]:
    """Files in the study's folder that it did not write, such as a copy of the database."""
    ours = {DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", AUDIO, LOCKS}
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
