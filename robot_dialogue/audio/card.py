"""One PyAudio stream, in a process of its own. audio/devices.py starts it.

PortAudio hangs for good under a frozen sound server, and never recovers from a dead one.
A process can always be killed and started again.
"""

import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from robot_dialogue.audio.clocks import PlayClock, RecordClock

BLOCK_S = 0.02
SAMPLE_BYTES = 4
NEXT_BLOCK_S = 0.03
PULSE_BLOCKS = 10


def _find(audio: Any, side: str, name: str | None) -> Any:
    if name is None:
        return getattr(audio, f"get_default_{side}_device_info")()
    devices = map(audio.get_device_info_by_index, range(audio.get_device_count()))
    usable = [device for device in devices if device[f"max{side.title()}Channels"]]
    if not (matching := [device for device in usable if name.lower() in device["name"].lower()]):
        found = ", ".join(f"'{device['name']}'" for device in usable) or "none"
        raise OSError(f"none is called '{name}'; this computer has: {found}")
    return min(matching, key=lambda device: len(device["name"]))


def _open(side: str, name: str | None, channel: int) -> tuple[Any, int, int]:
    import pyaudio

    audio = pyaudio.PyAudio()
    device = _find(audio, side, name)
    rate, most = int(device["defaultSampleRate"]), device[f"max{side.title()}Channels"]
    if channel > most:
        raise OSError(f"it has {most} channels, so audio.channel cannot be {channel}")

    def open_with(channels: int) -> tuple[Any, int, int]:
        options = {side: True, f"{side}_device_index": device["index"]}
        block = int(rate * BLOCK_S)
        stream = audio.open(rate, channels, pyaudio.paFloat32, frames_per_buffer=block, **options)
        return stream, rate, channels

    with suppress(OSError):
        return open_with(channel)
    return open_with(most)  # An array may give all its channels or none.


def _record(parent: Connection, stream: Any, rate: int) -> None:
    """Sends each block with the time of its end."""
    size, clock = int(rate * BLOCK_S), RecordClock()
    while True:
        block, now = stream.read(size, exception_on_overflow=False), time.monotonic()
        parent.send((clock.ended_at(size / rate, now, stream.get_read_available() >= size), block))


def _play(parent: Connection, stream: Any, rate: int, channels: int) -> None:
    """Answers each block with the time that it will play, and the clock's corrections so far.

    Silence fills the gaps, so that the echo's delay stays the same from one reply to the next.
    """
    silence = bytes(int(rate * BLOCK_S) * SAMPLE_BYTES * channels)
    clock, idle = PlayClock(stream.get_output_latency()), 1
    while True:
        idle = 0 if parent.poll(0 if idle else NEXT_BLOCK_S) else idle + 1
        block = silence if idle else parent.recv()
        seconds = len(block) / (SAMPLE_BYTES * channels * rate)
        plays_at = clock.plays_at(seconds, time.monotonic(), silent=idle > 0)
        if idle % PULSE_BLOCKS == 0:
            parent.send(None if idle else (plays_at, clock.corrected_s))
        stream.write(block)


def main() -> None:
    parent = Connection(int(sys.argv[1]))
    side, name, channel = parent.recv()
    try:
        stream, rate, channels = _open(side, name, channel)
    except OSError as error:
        parent.send(str(error))
        return
    parent.send((rate, channels))
    if side == "input":
        _record(parent, stream, rate)
    else:
        _play(parent, stream, rate, channels)


if __name__ == "__main__":
    main()
