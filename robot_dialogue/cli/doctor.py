"""robot-dialogue doctor"""

from typing import Annotated

import typer

from robot_dialogue.cli.shared import ConfigOption, ModelsOption, ProfileOption, notes, out

_STYLES = {"ok": "green", "warning": "yellow", "FAILED": "bold red"}


def doctor(
    config: ConfigOption = None,
    models: ModelsOption = None,
    profile: ProfileOption = None,
    no_sound: Annotated[
        bool, typer.Option("--no-sound", help="Leave out the microphone, the speaker and echo.")
    ] = False,
) -> None:
    """Check the robot before use. Exits with 1 if it is not fit."""
    from robot_dialogue.doctor.examination import examine
    from robot_dialogue.settings.config import load_settings

    settings, failed = load_settings(config, profile, models), []
    if not no_sound:
        notes.print("Please stay quiet. The robot will say one sentence.", style="dim")
    for finding in examine(settings, with_sound=not no_sound):
        out.print(f"{finding.status:8}", style=_STYLES[finding.status], end="")
        out.print(f"{finding.subject:11}{finding.detail}")
        failed += [finding.subject] if finding.status == "FAILED" else []
    out.print(
        f"\nNot fit to use: {', '.join(failed)}." if failed else "\nFit to use.", style="bold"
    )
    if failed:
        raise typer.Exit(1)
