"""Starts a system in its own process, and watches its memory and CPU."""

import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe
from typing import Any

import numpy as np
import psutil

from robot_dialogue.audio.memory import Piece
from robot_dialogue.audio.streams import Samples
from robot_dialogue.core.errors import UserError

PATIENCE_S = 300
STOP_S = 30
IDLE_WINDOW_S = 0.15
IDLE_BELOW = 0.25  # Of a core.
SETTLES_WITHIN_S = 20


@dataclass(frozen=True)
class Answer:
    pieces: list[Piece]
    record: dict[str, Any]
    cpu_s: float


class System:
    def __init__(self, name: str, command: list[str], setup: dict[str, Any]) -> None:
        self.name, self.memory_mb = name, 0.0
        self._pipe, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [*command, str(theirs.fileno()), name], pass_fds=[theirs.fileno()]
            )
        self._pipe.send(setup)

    def await_ready(self) -> None:
        self._receive()

    def trial(self, said: Samples | str, fresh: bool = True) -> Answer:
        """Returns once the system is idle, so that its leftover work slows no other."""
        before = self.cpu_s()
        self._pipe.send((said if isinstance(said, str) else said.tobytes(), fresh))
        answer = self._receive()
        deadline, used = time.monotonic() + SETTLES_WITHIN_S, -1.0
        while (
            now := self.cpu_s()
        ) - used > IDLE_BELOW * IDLE_WINDOW_S and time.monotonic() < deadline:
            used = now
            time.sleep(IDLE_WINDOW_S)
        # The proportional size counts a library that several processes share only once.
        memory = sum(process.memory_full_info().pss for process in self._family())
        self.memory_mb = max(self.memory_mb, memory / 1e6)
        pieces = [Piece(at, rate, np.frombuffer(b, np.float32)) for at, rate, b in answer["sound"]]
        return Answer(pieces, answer["record"], now - before)

    def cpu_s(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self._family()))

    def close(self) -> None:
        family = self._family() if self._process.poll() is None else []
        with suppress(OSError):
            self._pipe.send(None)
        for process in psutil.wait_procs(family, STOP_S)[1]:
            process.kill()

    def _family(self) -> list[psutil.Process]:
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children(recursive=True)]

    def _receive(self) -> Any:
        message = f"{self.name} stopped, or did not answer. Any reason is printed above."
        with suppress(EOFError, OSError):
            message = self._pipe.recv() if self._pipe.poll(PATIENCE_S) else message
        if isinstance(message, str) and message != "ready":
            raise UserError(message)
        return message
