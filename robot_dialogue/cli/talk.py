"""robot-dialogue talk"""

import errno
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_dialogue.cli.shared import (
    ConfigOption,
    ModelsOption,
    ProfileOption,
    notes,
    out,
    show_turn,
    warn,
)
from robot_dialogue.core.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.cli.attended import Keyboard
    from robot_dialogue.core.events import FromGuard
    from robot_dialogue.hosts.one_process import Pipeline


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
    study: Annotated[
        Path | None, typer.Option("--study", metavar="DIR", help="Record it in this study.")
    ] = None,
    participant: Annotated[
        str | None, typer.Option("--participant", metavar="ID", help="Run their next visit.")
    ] = None,
    console: Annotated[
        bool, typer.Option("--console", help="Serve the operator's console.")
    ] = False,
    console_port: Annotated[
        int, typer.Option(metavar="PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 0,
    face: Annotated[
        bool, typer.Option("--face", help="Serve a face with captions, for the robot's screen.")
    ] = False,
    face_port: Annotated[
        int, typer.Option(metavar="PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 0,
    blind: Annotated[
        bool, typer.Option("--blind", help="Hide the condition from the operator.")
    ] = False,
) -> None:
    """Hold a conversation: by microphone and speaker, from a recording, or typed."""
    from robot_dialogue.alerts.courier import open_courier
    from robot_dialogue.cli.attended import (
        Keyboard,
        conversation_log_with,
        refuse_misuse,
        until_ended,
    )
    from robot_dialogue.cli.sound import Sound
    from robot_dialogue.hosts.one_process import Pipeline
    from robot_dialogue.loading import engines
    from robot_dialogue.settings.config import load_settings
    from robot_dialogue.settings.profiles import load_profile
    from robot_dialogue.speak.speaker import NoVoice
    from robot_dialogue.study.audio_recording import RecordedSource
    from robot_dialogue.study.memories import MemoryFolder
    from robot_dialogue.study.observers import CheckedStudy, Observers
    from robot_dialogue.study.store import Study
    from robot_dialogue.turns.assembly import load_safeguards, make_guard

    _refuse_clashes(text, input_file, output_file)
    refuse_misuse(study, participant, profile)
    if blind and as_json:
        raise UserError("--json prints the condition, which --blind hides. Choose one.")

    with ExitStack() as stack:
        conversation_log = checked = desk = screen = memory = None
        if study and participant:
            conversation_log = stack.enter_context(
                conversation_log_with(opened := Study(study), participant)
            )
            checked = CheckedStudy.of(opened, config, models)
        settings = checked.now.settings if checked else load_settings(config, profile, models)
        chosen = (
            checked.now.profiles[conversation_log.condition]
            if checked and conversation_log
            else load_profile(settings.profile)
        )
        if chosen.warning and not blind:
            warn(chosen.warning)
        if settings.memory and not conversation_log:
            memory = stack.enter_context(closing(MemoryFolder(settings.memory)))
        if console:
            from robot_dialogue.console.server import Console

            desk = stack.enter_context(closing(Console(console_port, blind)))
        if face:
            from robot_dialogue.console.face import FacePage

            screen = stack.enter_context(closing(FacePage(face_port)))
            notes.print(f"Face: {screen.address}")
        if courier := open_courier(settings, attended=console):
            stack.enter_context(closing(courier))

        sound = stack.enter_context(closing(Sound(settings, text, input_file, output_file)))
        source = sound.source
        guard = make_guard(load_safeguards(settings), chosen, settings)
        finder = engines.load_finder(settings) if source else None
        voice = engines.load_robot_voice(settings) if sound.voiced else NoVoice()
        model = engines.load_language_model(settings, chosen)
        sink = sound.open_sink(voice.rate)

        observers = Observers(guard, desk.board if desk else None, blind, courier, screen, memory)
        pipeline = Pipeline(guard, model, settings.llm, voice, sink, observers.watch)
        stack.enter_context(pipeline)
        if courier:
            courier.start(pipeline.send)
        if conversation_log and checked:
            observers.begin(conversation_log, checked)
            notes.print(
                f"{conversation_log.title}{', resumed' if conversation_log.resumed else ''}.",
                style="dim",
            )
            for alert in conversation_log.unacknowledged:
                _show(alert, as_json)
            if source and conversation_log.keeps_audio:
                source = RecordedSource(source, checked.study)
                source.keep_for(conversation_log.participant)
        elif desk:
            desk.board.start("Conversation", chosen.name)
        if desk:
            desk.serve(pipeline.send)
            notes.print(f"Console: {desk.address}")
        named = "" if blind else f", with the profile {chosen.name}"
        notes.print(f"Ready{named}. Ctrl-C ends the conversation.", style="dim")

        def listening() -> Iterator["FromGuard"]:
            if source and finder:
                pipeline.listen(source, finder)
            yield from pipeline.while_listening()

        attended = bool(conversation_log or desk)
        events = _typed(pipeline, Keyboard(pipeline)) if text else listening()
        if conversation_log and input_file:  # A recording cannot wait for the opening to end.
            events = chain(pipeline.events(), events)
        turns = _report(until_ended(pipeline, events) if attended else events, as_json)
        # Each alert is tried before the robot goes. What fails waits for the next start.
        if courier:
            _report(pipeline.events(lambda: courier.busy), as_json)
    if input_file and not turns:
        raise UserError(f"No speech was heard in {input_file}. Check the file and its volume.")


def _refuse_clashes(text: bool, heard: Path | None, said: Path | None) -> None:
    if text and heard:
        raise UserError("--text and --input are two ways of talking. Choose one.")
    if said and said.exists():
        raise UserError(f"{said} exists, and is never overwritten. Choose another --output.")


def _typed(pipeline: "Pipeline", keyboard: "Keyboard") -> Iterator["FromGuard"]:
    from robot_dialogue.core.events import MAX_UTTERANCE_CHARACTERS

    for number in count(1):
        yield from keyboard.wait()
        if not (raw := keyboard.readline()):
            return
        line = raw.decode("utf-8-sig", errors="replace").strip()
        if len(line) > MAX_UTTERANCE_CHARACTERS:
            notes.print(
                f"Line {number} is over {MAX_UTTERANCE_CHARACTERS} characters. Split it.",
                style="red",
            )
        else:
            yield from pipeline.type_in(line)


def _report(events: Iterator["FromGuard"], as_json: bool) -> int:
    from robot_dialogue.core.events import TurnRecord

    turns, failure = 0, None
    for event in events:
        turns += isinstance(event, TurnRecord)
        try:
            _show(event, as_json)
        except OSError as error:  # Output to a full disk must not end the conversation.
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            failure = f"Part of the output was lost: {error.strerror}. Free some room."
            warn(failure)
    if failure:
        raise UserError(failure)
    return turns


def _show(event: "FromGuard", as_json: bool) -> None:
    from robot_dialogue.core.events import Alert, Logged, TurnRecord

    if isinstance(event, Alert):
        notes.print(f"ALERT on turn {event.turn}: {event.summary}", style="bold red")
    elif isinstance(event, Logged) and event.action == "other_language":
        warn(f"Turn {event.turn} is not in English ({event.text}), and the guard may miss danger.")
    elif isinstance(event, Logged) and event.action == "opening":
        (notes if as_json else out).print(f"robot:  {event.text}\n", style="bold")
    elif isinstance(event, TurnRecord) and as_json:
        print(event.model_dump_json(), flush=True)
    elif isinstance(event, TurnRecord):
        show_turn(event)
