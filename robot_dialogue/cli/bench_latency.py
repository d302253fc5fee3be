"""robot-dialogue bench latency"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from robot_dialogue.cli.shared import (
    ConfigOption,
    ModelsOption,
    ProfileOption,
    notes,
    out,
    print_table,
    progress_bar,
)


def latency(
    peers: Annotated[
        bool,
        typer.Option(
            "--peers", help="Also time Pipecat, installed apart from PyPI, and a sequential chain."
        ),
    ] = False,
    ros: Annotated[bool, typer.Option("--ros", help="Also time the four ROS nodes.")] = False,
    recordings: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Recorded utterances, in place of Debian's five."),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A quick look, on N utterances.")
    ] = None,
    folder: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="A new folder for latency.json.")
    ] = None,
    profile: ProfileOption = None,
    config: ConfigOption = None,
    models: ModelsOption = None,
) -> None:
    """Feed speech in real time, and time the gap before the reply in the audio itself."""
    from robot_dialogue.bench.folders import refuse_used
    from robot_dialogue.bench.latency import session
    from robot_dialogue.bench.latency.peers import peer_python, pipecat_setup
    from robot_dialogue.bench.latency.systems import System
    from robot_dialogue.settings.config import load_settings

    if folder:
        refuse_used(folder)
        folder.mkdir(parents=True, exist_ok=True)
    settings = load_settings(config, profile, models)
    rivals: list[Callable[[], System]] = [partial(session.ours, "ros", settings)] if ros else []
    if peers:
        setup = pipecat_setup(settings)
        rivals.append(partial(session.pipecat, peer_python(notes.print), setup))
        rivals.append(partial(session.ours, "sequential", settings))
    with progress_bar() as bar:
        figures = session.measure(
            settings, rivals, recordings, limit, lambda of, name: bar.track(of, description=name)
        )
    if folder:
        (folder / "latency.json").write_text(json.dumps(figures, indent=1), "utf-8")
    _show(figures)


def _show(figures: dict[str, Any]) -> None:
    from robot_dialogue.bench.report.wording import number

    def both(times: dict[str, float | None]) -> str:
        return f"{number(times['p50'], '.0f')} / {number(times['p95'], '.0f')}"

    times = ("latency_ms", "listen_ms", "think_ms", "speak_ms", "silence_ms")
    out.print("Times are p50 / p95, in ms. Silence is between the sentences of a reply.\n")
    print_table(
        ("system", "n", *(t[:-3] for t in times), "errors", "word errors", "CPU s a turn", "MB"),
        (
            (
                name,
                own["latency_ms"]["n"],
                *(both(own[key]) for key in times),
                own["errors"],
                number(own["word_error_rate"], ".1%"),
                number(own["cpu_s_a_turn"], ".1f"),
                number(own["memory_mb"], ".0f"),
            )
            for name, own in figures["systems"].items()
        ),
    )
    out.print()
    for name, pair in figures["against"].items():
        out.print(
            f"Against {name}, on the {pair['ours']['n']} turns whose end it detected: "
            f"{both(pair['ours'])} to {both(pair['theirs'])}, or {number(pair['ratio']['p50'])} / "
            f"{number(pair['ratio']['p95'])} times. Its median extra is "
            f"{number(pair['median_extra_ms'], '.0f')} ms."
        )
    cut = figures["pauses"]["cut_off"]
    out.print(
        f"Cut off in a pause of 0.5 to 2 s: {cut['count']} of {cut['of']} ({cut['share']:.1%})."
    )
    if "turn_30" in figures:
        out.print(f"Turn 30 against turn 2: {number(figures['turn_30']['ratio'])} times.")
        out.print(f"Listening to a quiet room: {figures['quiet_room_cores']:.1%} of a core.")
