"""robot-dialogue talk"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_dialogue.cli.shared import (
    ConfigOption,
    ModelsOption,
    ProfileOption,
    notes,
    profile_with_warning,
    show_turn,
)
from robot_dialogue.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.events import FromGuard
    from robot_dialogue.runtime import Pipeline

SPARE_SILENCE_S = 0.5


def talk(
    profile: ProfileOption = None,
    config: ConfigOption = None,
    models: ModelsOption = None,
    text: Annotated[
        bool, typer.Option("--text", help="Take a turn from each line of standard input.")
    ] = False,
    input_file: Annotated[
        Path | None,
        typer.Option("--input", metavar="FILE", help="Hear a WAV, FLAC or OGG file in real time."),
    ] = None,
    output_file: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="Write the robot's voice to a file."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one turn record a line.")] = False,
) -> None:
    """Hold a conversation: by microphone and speaker, from a recording, or typed."""
    from robot_dialogue import engines
    from robot_dialogue.audio.devices import Loudspeaker, Microphone
    from robot_dialogue.audio.echo import Played
    from robot_dialogue.audio.files import FileSink, FileSource, Timeline
    from robot_dialogue.audio.memory import NoSink
    from robot_dialogue.audio.streams import Sink, Source
    from robot_dialogue.config import load_settings
    from robot_dialogue.runtime import Pipeline
    from robot_dialogue.safety.assembly import load_safeguards, make_guard
    from robot_dialogue.speak.speaker import NoVoice

    if text and input_file:
        raise UserError("--text and --input are two ways of talking. Choose one.")
    if (
        input_file
        and output_file
        and input_file.exists()
        and output_file.exists()
        and input_file.samefile(output_file)
    ):
        raise UserError("--output would overwrite the --input file. Choose another name.")
    settings = load_settings(config, profile, models)
    chosen, timeline = profile_with_warning(settings.profile), Timeline()

    played = Played() if settings.listen.duplex == "full" else None

    with ExitStack() as stack:
        source: Source | None = None
        if input_file:
            source = FileSource(
                input_file, timeline, settings.listen.wait_s("trailing") + SPARE_SILENCE_S
            )
        elif not text:
            source = Microphone(settings.audio.microphone, settings.audio.channel, played)
            stack.callback(source.close)
        guard = make_guard(load_safeguards(settings), chosen, settings)
        finder = engines.load_finder(settings) if source else None
        voice = engines.load_robot_voice(settings) if source or output_file else NoVoice()
        model = engines.load_language_model(settings, chosen)
        sink: Sink = NoSink()
        if output_file:
            sink = FileSink(output_file, voice.rate, timeline)
        elif source:
            sink = Loudspeaker(settings.audio.speaker, voice.rate, played.add if played else None)

        pipeline = stack.enter_context(Pipeline(guard, model, settings.llm, voice, sink))
        notes.print(
            f"Ready, with the profile {chosen.name}. Ctrl-C ends the conversation.", style="dim"
        )
        if source and finder:
            pipeline.listen(source, finder)
        turns = _report(pipeline.while_listening() if source else _typed(pipeline), as_json)
    if input_file and not turns:
        raise UserError(f"No speech was heard in {input_file}. Check the file and its volume.")


def _typed(pipeline: "Pipeline") -> Iterator["FromGuard"]:
    from robot_dialogue.events import MAX_UTTERANCE_CHARACTERS

    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = raw.decode("utf-8-sig", errors="replace").strip()
        if len(line) > MAX_UTTERANCE_CHARACTERS:
            notes.print(
                f"Line {number} is over {MAX_UTTERANCE_CHARACTERS} characters. Split it.",
                style="red",
            )
        else:
            yield from pipeline.type_in(line)


def _report(events: Iterator["FromGuard"], as_json: bool) -> int:
    from robot_dialogue.events import Alert, TurnRecord

    turns = 0
    for event in events:
        if isinstance(event, Alert):
            whose = ", for someone else" if event.third_party else ""
            notes.print(f"ALERT on turn {event.turn}: {event.crisis}{whose}", style="bold red")
        elif isinstance(event, TurnRecord):
            turns += 1
            if as_json:
                print(event.model_dump_json(), flush=True)
            else:
                show_turn(event)
    return turns
