"""Audio files as the two ends of a conversation, kept to real time on one clock."""

import io
import re
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from robot_dialogue.audio.streams import FRAME_S, LISTEN_RATE, Frame, Samples, in_frames
from robot_dialogue.core.errors import UserError

BLOCK = 4096
PLAYOUT_BUFFER_S = 0.08


class Timeline:
    """Its zero is the first time anyone asks for it."""

    def __init__(self) -> None:
        self._zero: float | None = None

    @property
    def zero(self) -> float:
        self._zero = self._zero or time.monotonic()
        return self._zero

    def wait_until(self, offset_s: float) -> None:
        time.sleep(max(0, self.zero + offset_s - time.monotonic()))


def _opened(path: Path) -> soundfile.SoundFile:
    """A recorder that was stopped short, or wrote to a pipe, leaves a WAV's sizes at zero."""
    with path.open("rb") as file:
        unsized = re.match(rb"RIFF.{4}(WAVE.*?data)\0{4}(?!LIST)", file.read(BLOCK), re.S)
    if not unsized:
        return soundfile.SoundFile(path)
    rest, unknown = path.read_bytes()[unsized.end() :], b"\xff" * 4
    return soundfile.SoundFile(io.BytesIO(b"RIFF" + unknown + unsized[1] + unknown + rest))


def read_blocks(path: Path) -> Iterator[Samples]:
    """The file as mono at LISTEN_RATE, a block at a time."""
    if not path.is_file():
        raise UserError(f"There is no audio file at {path}. Check the path.")
    try:
        with _opened(path) as file:
            if not file.frames:
                raise UserError(f"{path} holds no sound. Record it again.")
            resampler = soxr.ResampleStream(file.samplerate, LISTEN_RATE, 1)
            together = np.zeros((file.channels, file.channels))
            while len(block := np.nan_to_num(file.read(BLOCK, dtype="float32", always_2d=True))):
                together += block.T @ block
                # A channel that is wired the other way round would cancel the rest.
                opposed = together[together.diagonal().argmax()] < 0
                yield resampler.resample_chunk(np.where(opposed, -block, block).mean(axis=1))
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".") if path.stat().st_size else "it is empty"
        raise UserError(
            f"Cannot read {path} as audio ({cause}). Use a WAV, FLAC or OGG file."
        ) from None


def read_clip(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))


def clip_length_s(path: Path) -> float:
    next(read_blocks(path))
    with _opened(path) as file:
        return float(file.frames / file.samplerate)


class FileSource:
    hears_the_robot = False
    real_time = True
    problem = None

    def __init__(self, path: Path, timeline: Timeline, trailing_silence_s: float) -> None:
        next(read_blocks(path))  # Refuses a bad file now, before any model loads.
        self._path, self._timeline, self._closed = path, timeline, False
        self._silence = np.zeros(int(trailing_silence_s * LISTEN_RATE), np.float32)

    def _blocks(self) -> Iterator[Samples]:
        yield from read_blocks(self._path)
        yield self._silence

    def frames(self) -> Iterator[Frame]:
        start_s = max(0, time.monotonic() - self._timeline.zero)  # After a study's opening.
        for number, samples in enumerate(in_frames(self._blocks()), 1):
            self._timeline.wait_until(start_s + number * FRAME_S)
            if self._closed:
                return
            yield Frame(samples, self._timeline.zero + start_s + number * FRAME_S)

    def close(self) -> None:
        self._closed = True


def open_for_writing(path: Path, rate: int) -> soundfile.SoundFile:
    if path.suffix.lower() not in {".wav", ".flac", ".ogg"}:
        raise UserError(f"Cannot write {path}. End its name in .wav, .flac or .ogg.")
    try:
        return soundfile.SoundFile(path, "w", rate, 1)
    except soundfile.LibsndfileError:
        raise UserError(
            f"Cannot write {path}. Check that its folder exists and is writable."
        ) from None


class FileSink:
    problem = None

    def __init__(self, path: Path, rate: int, timeline: Timeline) -> None:
        self._file = open_for_writing(path, rate)
        self._rate, self._timeline, self._written = rate, timeline, 0

    def write(self, samples: Samples) -> float:
        self._fill_silence_until_now()
        starts = self._written / self._rate
        self._file.write(samples)
        self._written += len(samples)
        # Staying a little ahead, like a sound card, keeps a late wake-up out of the audio.
        self._timeline.wait_until(self._written / self._rate - PLAYOUT_BUFFER_S)
        return self._timeline.zero + starts

    def _fill_silence_until_now(self) -> None:
        now = int((time.monotonic() - self._timeline.zero) * self._rate)
        while (gap := min(now - self._written, BLOCK)) > 0:
            self._file.write(np.zeros(gap, np.float32))
            self._written += gap

    def close(self) -> None:
        self._fill_silence_until_now()
        self._file.close()
