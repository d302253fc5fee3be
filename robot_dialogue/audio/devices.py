"""The microphone and the loudspeaker, each opened at its own rate, and again if it stalls."""

import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from multiprocessing import Pipe
from typing import Any, Literal

import numpy as np
import soxr

from robot_dialogue.audio import card
from robot_dialogue.audio.echo import Played
from robot_dialogue.audio.live import LiveSource
from robot_dialogue.audio.streams import LISTEN_RATE, STALL_S, Frame, Samples
from robot_dialogue.core.errors import UserError

OPEN_S = 8
RETRY_S = 0.5

_Kind = Literal["microphone", "speaker"]
_WITHOUT = {"microphone": "--text or --input FILE", "speaker": "--output FILE"}


class _Device:
    def __init__(self, kind: _Kind, name: str | None, channel: int) -> None:
        if not find_spec("pyaudio"):
            raise UserError(
                f"A {kind} needs PyAudio. Install Debian's portaudio19-dev, then run "
                f"'pip install pyaudio'. Or use {_WITHOUT[kind]}."
            )
        self._request = ("input" if kind == "microphone" else "output", name, channel)
        self._closed = threading.Event()
        self.working = False
        try:
            self._open()
        except (OSError, EOFError) as error:
            self._end()
            raise UserError(
                f"No {kind} could be opened ({error}). Plug one in, name it in "
                f"audio.{kind}, or use {_WITHOUT[kind]}."
            ) from None

    def watch(self, on_message: Callable[[Any], None]) -> None:
        self._watcher = threading.Thread(target=self._watch, args=(on_message,), daemon=True)
        self._watcher.start()

    def close(self) -> None:
        self._closed.set()
        self._process.kill()
        self._watcher.join(OPEN_S)

    def _open(self) -> None:
        self.pipe, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-m", card.__name__, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,  # ALSA and JACK print pages of harmless complaints.
            )
        self.pipe.send(self._request)
        answer = self.pipe.recv() if self.pipe.poll(OPEN_S) else "the sound system does not answer"
        if isinstance(answer, str):
            raise OSError(answer)
        self.rate, self.channels = answer
        self.working = True

    def _end(self) -> None:
        self.working = False
        self._process.kill()
        self._process.wait()
        self.pipe.close()

    def _watch(self, on_message: Callable[[Any], None]) -> None:
        while True:
            with suppress(OSError, EOFError):
                if not self.working:
                    self._open()
                patience_s: float = OPEN_S  # A sound server may take a while to wake the card.
                while not self._closed.is_set() and self.pipe.poll(patience_s):
                    on_message(self.pipe.recv())
                    patience_s = STALL_S
            self._end()
            if self._closed.wait(RETRY_S):
                return


class Microphone(LiveSource):
    def __init__(self, name: str | None, channel: int = 1, played: Played | None = None) -> None:
        super().__init__(played)
        self._channel, self._device = channel, _Device("microphone", name, channel)
        self._listening = False
        self._device.watch(self._captured)

    def frames(self) -> Iterator[Frame]:
        """What was said before now, while the models loaded, is not heard."""
        self._listening = True
        self.expect_sound()
        return super().frames()

    def _captured(self, message: tuple[float, bytes]) -> None:
        if not self._listening:
            return
        ended_at, block = message
        samples = np.frombuffer(block, np.float32)[self._channel - 1 :: self._device.channels]
        self.push(samples, self._device.rate, ended_at)

    def close(self) -> None:
        super().close()
        self._device.close()


class Loudspeaker:
    def __init__(
        self,
        name: str | None,
        rate: int,
        on_played: Callable[[float, Samples, float], None] | None = None,
    ) -> None:
        self._rate, self._on_played = rate, on_played
        self._device = _Device("speaker", name, 1)
        self._answers: queue.Queue[tuple[float, float]] = queue.Queue()
        self._written_at, self._card_rate = 0.0, 0
        self._device.watch(lambda at: None if at is None else self._answers.put(at))

    @property
    def problem(self) -> str | None:
        return None if self._device.working else "The speaker has stopped. Check the sound system."

    def write(self, samples: Samples) -> float:
        device = self._device
        # After a pause the resamplers still hold the end of what was cut off.
        if time.monotonic() - self._written_at > STALL_S / 4 or device.rate != self._card_rate:
            self._to_card = soxr.ResampleStream(self._rate, device.rate, 1, quality="LQ")
            self._to_echo = soxr.ResampleStream(device.rate, LISTEN_RATE, 1, quality="LQ")
            self._card_rate, self._answers, self._echo_lag = device.rate, queue.Queue(), 0.0
        block = self._to_card.resample_chunk(samples)
        if not device.working:
            raise OSError(self.problem)
        device.pipe.send(np.repeat(block, device.channels).tobytes())
        plays_at, corrected_s = self._answers.get(timeout=STALL_S)
        self._written_at = time.monotonic()
        if self._on_played:
            echo = self._to_echo.resample_chunk(block)
            self._on_played(plays_at - self._echo_lag, echo, corrected_s)
            self._echo_lag += len(block) / device.rate - len(echo) / LISTEN_RATE
        return plays_at

    def close(self) -> None:
        self._device.close()
