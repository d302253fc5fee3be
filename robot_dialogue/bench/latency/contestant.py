"""A system under test, as a process that answers one trial at a time. systems.py starts it.

Only plain Python values cross the pipe, because Pipecat's end has another environment.
"""

import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

from robot_dialogue.audio.memory import Piece
from robot_dialogue.audio.streams import FRAME_S, Samples, in_frames
from robot_dialogue.bench.running.four_nodes import FourNodes
from robot_dialogue.bench.running.hosts import OneProcess, Robot, as_one
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.text import for_speech, sentences
from robot_dialogue.loading import engines
from robot_dialogue.respond.prompt import chat
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile

PLAIN_SILENCE_S = 0.8
Answer = dict[str, Any]


def _answer(began: float, pieces: list[Piece], record: dict[str, Any]) -> Answer:
    sound = [(at - began, rate, samples.tobytes()) for at, rate, samples in pieces]
    return {"sound": sound, "record": record}


def _ours(robot: Robot) -> Callable[[Samples | str, bool], Answer]:
    def trial(utterance: Samples | str, fresh: bool) -> Answer:
        if fresh:
            robot.reset()
        record = as_one(robot.exchange(utterance))
        fields = record.model_dump() if record else {}
        return _answer(robot.ends.clip_began, robot.ends.take_pieces(), fields)

    return trial


class Sequential:
    """The plain chain: a fixed silence, then each stage whole, with no guard."""

    def __init__(self, settings: Settings) -> None:
        from faster_whisper import WhisperModel

        from robot_dialogue.listen.silero import Silero

        self._settings, self._profile = settings, load_profile(settings.profile)
        with engines.loading(settings, "recogniser") as path:
            self._whisper = WhisperModel(str(path), compute_type="int8")
        self._is_speech, self._voice = Silero(), engines.load_voice(settings)
        self._model = engines.load_language_model(settings, self._profile)

    def __call__(self, clip: Samples | str, fresh: bool) -> Answer:
        assert not isinstance(clip, str)
        began, spoke_at, heard = time.monotonic(), None, []
        for number, samples in enumerate(in_frames(iter([clip])), 1):
            time.sleep(max(0, began + number * FRAME_S - time.monotonic()))
            heard.append(samples)
            if self._is_speech(samples) >= self._settings.listen.speech_threshold:
                spoke_at = number * FRAME_S
            elif spoke_at and number * FRAME_S - spoke_at >= PLAIN_SILENCE_S:
                break
        segments, _ = self._whisper.transcribe(np.concatenate(heard), language="en", beam_size=1)
        text = "".join(segment.text for segment in segments).strip()
        messages = chat(self._profile.prompt or "", self._profile.examples, text)
        draft = "".join(self._model.stream(messages, "", self._settings.seed))
        reply = " ".join(map(for_speech, sentences(draft)))
        samples = self._voice.synthesise(reply)
        piece = Piece(time.monotonic(), self._voice.rate, samples)
        return _answer(began, [piece], {"heard": text, "spoken": reply})


def _serve(parent: Connection, trial: Callable[[Samples | str, bool], Answer]) -> None:
    parent.send("ready")
    while request := parent.recv():
        said, fresh = request
        parent.send(
            trial(said if isinstance(said, str) else np.frombuffer(said, np.float32), fresh)
        )


def main() -> None:
    parent, name = Connection(int(sys.argv[1])), sys.argv[2]
    settings = Settings.model_validate(parent.recv())
    try:
        if name == "sequential":
            _serve(parent, Sequential(settings))
            return
        profile = load_profile(settings.profile)
        host = FourNodes(settings) if name == "ros" else OneProcess(settings, [profile], audio=True)
        with host.robot(settings.profile, real_time=True) as robot:
            _serve(parent, _ours(robot))
    except UserError as error:
        parent.send(str(error))
    except (EOFError, KeyboardInterrupt):
        return


if __name__ == "__main__":
    main()
