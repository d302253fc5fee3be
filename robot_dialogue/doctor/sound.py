"""Listens to the room, has the robot speak, and listens to that."""

import queue
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import groupby
from typing import Any

import numpy as np

from robot_dialogue.audio.devices import Loudspeaker, Microphone
from robot_dialogue.audio.echo import STEP, Canceller, Played
from robot_dialogue.audio.streams import LISTEN_RATE, Frame, Source, in_frames
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Lips, Playback, Say, ToGuard, Worker
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.doctor.network import uses_ros
from robot_dialogue.hosts.ros.main import spinning_node
from robot_dialogue.listen.silero import Silero
from robot_dialogue.listen.utterances import FRAMES_TO_START
from robot_dialogue.loading import engines
from robot_dialogue.settings.config import Settings, VoiceSettings
from robot_dialogue.speak.own_voice import OwnVoice
from robot_dialogue.speak.speaker import Speaker

SENTENCE = "This is a sound check. If you can hear me clearly, then my speaker is working well."
QUIET_S, TAIL_S, PATIENCE_S = 3.5, 0.5, 30
SILENT_DB, FAINT_DB, NOISY_DB, HEARD_ABOVE_ROOM_DB = -90, -50, -30, 6
CLIPS_AT, CLIPPED_SHARE = 0.99, 0.001


def _db(frames: Sequence[Frame], percentile: float) -> float:
    levels = [frame.samples.std() for frame in frames] or [0]
    return float(20 * np.log10(max(np.percentile(levels, percentile), 1e-6)))


def _microphone(settings: Settings, node: Any) -> Source:
    if not settings.ros.microphone.topic:
        return Microphone(settings.audio.microphone, settings.audio.channel)
    from robot_dialogue.hosts.ros.sound_topics import TopicMicrophone

    return TopicMicrophone(node, settings, None)


def _speaker(
    settings: Settings, node: Any, played: Played, reports: "queue.Queue[ToGuard]"
) -> Worker:
    if (own := settings.ros.voice).kind == "piper":
        voice = engines.load_voice(settings)
        return Speaker(
            voice, Loudspeaker(settings.audio.speaker, voice.rate, played.add), reports.put
        )
    from robot_dialogue.hosts.ros.speech_endpoints import open_speech_endpoint

    return OwnVoice(open_speech_endpoint(node, own), own.words_a_minute, reports.put)


def _speak(speaker: Worker, voice: VoiceSettings, reports: "queue.Queue[ToGuard]") -> None:
    speaker.handle(Say(turn_id=1, index=0, text=SENTENCE, rate=voice.rate, volume=voice.volume))
    try:
        while isinstance(report := reports.get(timeout=PATIENCE_S), Playback | Lips):
            if isinstance(report, Lips):
                continue
            if report.status == "finished":
                return
            if report.status == "failed":
                break
    except queue.Empty:
        pass
    raise UserError(speaker.problem or "It did not play. Check audio.speaker, or ros.voice.")


def sound(settings: Settings) -> list[Finding]:
    frames: list[Frame] = []
    played, reports = Played(), queue.Queue[ToGuard]()
    failures: dict[str, str | None] = {}
    with ExitStack() as stack:
        node = stack.enter_context(spinning_node("doctor")) if uses_ros(settings) else None
        source = None
        try:
            if not settings.ros.live_speech:
                source = stack.enter_context(closing(_microphone(settings, node)))
                threading.Thread(target=frames.extend, args=(source.frames(),), daemon=True).start()
                time.sleep(QUIET_S)
        except UserError as error:
            failures["microphone"] = str(error)
        quiet = len(frames)
        try:
            _speak(
                stack.enter_context(closing(_speaker(settings, node, played, reports))),
                settings.voice,
                reports,
            )
            time.sleep(TAIL_S)
        except UserError as error:
            failures["speaker"] = str(error)
        if source:
            failures["microphone"] = source.problem
        room, speech = frames[:quiet], frames[quiet:]
    findings = [Finding(subject, "FAILED", cause) for subject, cause in failures.items() if cause]
    listening = bool(source and not failures["microphone"])
    if listening:
        findings.append(_of_microphone(room, speech))
    if "speaker" not in failures:
        findings.append(_of_speaker(room, speech))
        findings += [_of_echo(settings, speech, played)] if listening else []
    return findings


def _of_microphone(room: list[Frame], speech: list[Frame]) -> Finding:
    floor, peak = _db(room, 50), _db([*room, *speech], 95)
    levels = f"The room is at {floor:.0f} dBFS, and the loudest sound at {peak:.0f}."
    if peak < SILENT_DB:
        return Finding("microphone", "FAILED", "It is silent. Unmute it, and check audio.channel.")
    clipped = np.mean([np.abs(frame.samples) >= CLIPS_AT for frame in (*room, *speech)])
    if clipped > CLIPPED_SHARE:
        return Finding("microphone", "FAILED", f"{clipped:.1%} of samples clip. Lower its gain.")
    if floor > NOISY_DB:
        return Finding("microphone", "warning", f"{levels} Quieten the room, or lower the gain.")
    if peak < FAINT_DB:
        return Finding("microphone", "warning", f"{levels} Raise the gain.")
    return Finding("microphone", "ok", levels)


def _of_speaker(room: list[Frame], speech: list[Frame]) -> Finding:
    if _db(speech, 90) > _db(room, 90) + HEARD_ABOVE_ROOM_DB:
        return Finding("speaker", "ok", "It played a sentence, and the microphone heard it.")
    detail = "It played a sentence, unheard by the microphone. If you missed it too, turn it up."
    return Finding("speaker", "warning", detail)


def _of_echo(settings: Settings, speech: list[Frame], played: Played) -> Finding:
    if settings.half_duplex:
        return Finding(
            "echo", "ok", "Half duplex: the microphone is ignored while the robot speaks."
        )
    raw, cancel = np.concatenate([frame.samples for frame in speech]), Canceller(played)
    began = speech[0].ended_at - len(speech[0].samples) / LISTEN_RATE
    ends = range(STEP, len(raw) + 1, STEP)
    left = [cancel(raw[end - STEP : end], began + end / LISTEN_RATE)[0] for end in ends]
    is_speech, threshold = Silero(), settings.listen.speech_threshold
    voiced = [is_speech(frame) >= threshold for frame in in_frames(iter(left))]
    # The canceller is allowed the first half to learn the room.
    runs = [len(list(run)) for yes, run in groupby(voiced[len(voiced) // 2 :]) if yes]
    if max(runs, default=0) >= FRAMES_TO_START:
        return Finding(
            "echo",
            "FAILED",
            "Speech is left after cancelling the robot's voice. If nobody was talking, "
            "turn the speaker down, or set listen.duplex to half.",
        )
    return Finding("echo", "ok", "No speech is left after cancelling the robot's voice.")
