"""robot-dialogue memory, and the listing that a study shares with it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer

from robot_dialogue.cli.shared import ConfigOption, out, print_table
from robot_dialogue.core.errors import UserError

DeleteOption = Annotated[
    list[int] | None,
    typer.Option("--delete", metavar="N", help="Erase the entry with this number. Repeatable."),
]
ClearOption = Annotated[bool, typer.Option("--clear", help="Erase every entry.")]


def memory(
    config: ConfigOption = None, delete: DeleteOption = None, clear: ClearOption = False
) -> None:
    """List or delete what the robot remembers, in the settings' memory folder."""
    from robot_dialogue.settings.config import load_settings
    from robot_dialogue.study.memories import NOBODY, MemoryFolder

    if not (folder := load_settings(config).memory):
        raise UserError("No memory is kept. Give the --config file that sets 'memory'.")
    with closing(MemoryFolder(folder, alone=bool(delete or clear))) as kept, kept.writing() as db:
        show_or_erase(db, NOBODY, delete or [], clear)


def show_or_erase(db: sqlite3.Connection, who: str, numbers: Sequence[int], clear: bool) -> None:
    from robot_dialogue.study.memories import DELETE, LIST

    rows = db.execute(LIST, (who,)).fetchall()
    known = {row["id"] for row in rows}
    if unknown := set(numbers) - known:
        raise UserError(f"There is no entry {min(unknown)}. Leave out --delete to list them.")
    if numbers or clear:
        gone = known if clear else set(numbers)
        db.executemany(DELETE, [(who, number) for number in gone])
        db.commit()
        out.print(f"Erased {len(gone)} of {len(known)} entries.")
    elif rows:
        print_table(
            ("entry", "told (UTC)", "words"), ((r["id"], r["at"][:16], r["text"]) for r in rows)
        )
    else:
        out.print("Nothing is remembered.")
