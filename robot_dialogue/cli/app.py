"""The commands. Each command imports its engines only when it runs."""

import io
import os
import sys

import typer

from robot_dialogue.cli import bench, check, doctor, guard, memory, models, study, talk
from robot_dialogue.cli.shared import notes
from robot_dialogue.core.errors import UserError

app = typer.Typer(
    help="Spoken dialogue for a socially assistive robot. Research software, not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, and so people's words.
)
app.command()(talk.talk)
app.command()(check.check)
app.command()(doctor.doctor)
app.command()(memory.memory)
app.add_typer(bench.app, name="bench")
app.add_typer(study.app, name="study")
app.add_typer(models.app, name="models")
app.add_typer(guard.app, name="guard")


def run(command: typer.Typer) -> None:
    if sys.stderr is None:  # It was closed, and the next file to be opened would take its place.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        sys.stderr = os.fdopen(2, "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        command()
    except (UserError, OSError) as error:
        notes.print(f"Error: {error}", style="red")
        sys.exit(1)
