"""Vosk, which recognises while the person is still speaking."""

import json
from pathlib import Path

import numpy as np
import vosk

from robot_dialogue.audio.streams import LISTEN_RATE, Samples
from robot_dialogue.listen.recogniser import Transcript


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        self._recogniser = vosk.KaldiRecognizer(vosk.Model(str(folder)), LISTEN_RATE)
        self._settled: list[str] = []

    def accept(self, samples: Samples) -> str:
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
        # Vosk closes a segment by its own rules; only the listener ends the utterance.
        if self._recogniser.AcceptWaveform(pcm):
            self._settled.append(_words(self._recogniser.Result()))
            return self._joined("")
        return self.guess()

    def guess(self) -> str:
        return self._joined(_words(self._recogniser.PartialResult()))

    def so_far(self) -> Transcript:
        self._settled.append(_words(self._recogniser.FinalResult()))
        return Transcript(self._joined(""))

    def finish(self) -> str:
        text, self._settled = self.so_far().text, []
        return text

    def _joined(self, latest: str) -> str:
        return " ".join(filter(None, [*self._settled, latest]))


def _words(result: str) -> str:
    fields = json.loads(result)
    words = str(fields.get("partial") or fields.get("text") or "")
    return "" if words == "the" else words  # What the English models make of silence.
