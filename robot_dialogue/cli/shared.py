"""Options and output that several commands share."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

if TYPE_CHECKING:
    from robot_dialogue.core.events import TurnRecord

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A settings file.")
]
ModelsOption = Annotated[
    str | None, typer.Option("--models", metavar="SET", help="standard, starter or robot.")
]
ProfileOption = Annotated[
    str | None, typer.Option("--profile", metavar="NAME", help="A profile's name, or a .yaml file.")
]

UNWRAPPED_WIDTH = 200


class _Notes(Console):
    """Standard error. Whatever has become of it, the conversation goes on."""

    def print(self, *objects: Any, **options: Any) -> None:
        with suppress(OSError):
            super().print(*objects, **options)

    def on_broken_pipe(self) -> None:
        self.quiet = True  # Rich would exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


# Markup is off because these print people's words.
out = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
notes = _Notes(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)


def warn(message: str) -> None:
    notes.print(f"Warning: {message}", style="yellow")


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headers, box=None)
    for row in rows:
        table.add_row(*map(str, row))
    out.width = out.width if out.is_terminal else UNWRAPPED_WIDTH
    out.print(table, soft_wrap=False)


def progress_bar() -> Progress:
    label = TextColumn("{task.description}", markup=False)
    return Progress(label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), console=notes)


def show_turn(record: "TurnRecord") -> None:
    from robot_dialogue.core.text import plain

    unprompted = "(typed line)" if record.origin == "operator" else "(nothing was said)"
    out.print(f"person: {plain(record.heard)}" if record.origin == "person" else unprompted)
    out.print(f"robot:  {record.spoken}", style="bold")
    facts = [f"risk {record.risk}", *filter(None, [record.crisis, ", ".join(record.topics)])]
    verb = "stopped" if record.origin == "person" else "overridden:"
    facts += [f"{verb} {', '.join(record.violations)}"] if record.violations else []
    facts += [f"added {', '.join(record.cues)}"] if record.cues else []
    facts += ["interrupted"] if record.interrupted else []
    facts += ["standing by"] if record.standby else []
    facts += ["paused"] if record.paused else []
    facts += [record.error] if record.error else []
    facts += [f"{record.latency_ms:.0f} ms"] if record.latency_ms is not None else []
    out.print(f"guard:  {'; '.join(facts)}", style="dim")
    if record.violations:
        out.print(f"draft:  {plain(record.draft)}", style="dim")
    out.print()
