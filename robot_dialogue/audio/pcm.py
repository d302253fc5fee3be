"""Reads the array in a message as raw samples, and refuses compressed audio."""

import re
from typing import Any

import numpy as np

from robot_dialogue.audio.streams import Samples
from robot_dialogue.core.errors import UserError
from robot_dialogue.settings.config import TopicMicrophoneSettings

LONGEST_CHUNK_S = 10
MP3_CHUNKS = 4  # One chunk of raw samples can begin like an MP3 frame by chance.
_CONTAINER = re.compile(rb"ID3[\x02-\x04]\x00|OggS\x00|fLaC")
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef]")
_COMPRESSED = (
    "the audio is compressed. Have its publisher send raw PCM (for audio_capture, format:=wave)."
)


class Pcm:
    def __init__(self, settings: TopicMicrophoneSettings, channel: int) -> None:
        self._settings, self._channel = settings, channel
        self._like_mp3 = 0

    def __call__(self, data: Any) -> Samples:
        own = self._settings
        values = (
            np.frombuffer(b"".join(data), np.uint8) if isinstance(data, list) else np.asarray(data)
        )
        if values.itemsize == 1:
            values = self._from_bytes(values.tobytes())
        if len(values) > LONGEST_CHUNK_S * own.rate * own.channels:
            raise UserError(f"a message holds over {LONGEST_CHUNK_S} s. Publish shorter chunks.")
        if len(values) % own.channels:
            raise UserError(f"the samples do not divide into {own.channels}. Check the channels.")
        full_scale = 1 if values.dtype.kind == "f" else 2.0 ** (8 * values.itemsize - 1)
        centre = full_scale if values.dtype.kind == "u" else 0
        chosen = values[self._channel - 1 :: own.channels].astype(np.float32)
        samples: Samples = np.nan_to_num((chosen - centre) / full_scale).clip(-1, 1)
        return samples

    def _from_bytes(self, data: bytes) -> Any:
        self._like_mp3 = self._like_mp3 + 1 if _MP3_FRAME.match(data) else 0
        if _CONTAINER.match(data) or self._like_mp3 >= MP3_CHUNKS:
            raise UserError(_COMPRESSED)
        kind = np.dtype(self._settings.encoding).newbyteorder("<")
        if len(data) % kind.itemsize:
            raise UserError(
                f"the bytes are not {kind.name} samples. Check the encoding, or {_COMPRESSED}"
            )
        return np.frombuffer(data, kind)
