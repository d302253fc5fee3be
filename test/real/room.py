"""A private sound server whose loudspeaker leaks into its microphone, 12 dB down."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from helpers import wait_for

ALSA_DEVICES = """
pcm.!default {
  type asym
  playback.pcm { type pulse device loudspeaker }
  capture.pcm { type pulse device room.monitor }
}
ctl.!default { type pulse }
"""
RAW = ["--format=float32le", "--rate=16000", "--channels=1", "--latency-msec=30"]
SERVER = [
    "pulseaudio",
    "-n",
    "--exit-idle-time=-1",
    "--use-pid-file=no",
    "--disable-shm",
    "--realtime=no",
]


class Room:
    def __init__(self, folder):
        self.folder = folder
        (folder / "asound.conf").write_text(ALSA_DEVICES)
        (folder / "client.conf").write_text("autospawn = no\n")
        self.environment = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "PULSE_STATE_PATH": f"{folder}/state",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
            "JACK_NO_START_SERVER": "1",
        }
        self.start()

    def start(self):
        sinks = ("loudspeaker", "room")
        modules = [
            *(f"module-null-sink sink_name={s} rate=16000 channels=1 norewinds=1" for s in sinks),
            "module-loopback source=loudspeaker.monitor sink=room latency_msec=30 adjust_time=0",
            f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1",
        ]
        (self.folder / "socket").unlink(missing_ok=True)
        self.server = subprocess.Popen(
            [*SERVER, *(f"--load={module}" for module in modules)],
            env=self.environment
            | {"HOME": str(self.folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        wait_for((self.folder / "socket").exists)
        time.sleep(0.2)
        self.control("set-sink-input-volume", "0", "0.25")

    def close(self):
        self.server.kill()
        self.server.wait()

    def control(self, *arguments):
        subprocess.run(["pactl", *arguments], env=self.environment, check=True)

    def say(self, samples, device="room"):
        """Returns at once, with the process that is playing."""
        path = self.folder / f"said-{time.monotonic_ns()}.raw"
        samples.astype(np.float32).tofile(path)
        return subprocess.Popen(["pacat", f"--device={device}", *RAW, path], env=self.environment)

    @contextmanager
    def recording(self, device="loudspeaker"):
        """Gives a function that returns the sound so far, at 16 kHz."""
        path = self.folder / f"heard-{time.monotonic_ns()}.raw"
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["parec", f"--device={device}.monitor", *RAW], stdout=file, env=self.environment
            )
            try:
                yield lambda: np.fromfile(path, np.float32)
                time.sleep(0.5)
            finally:
                recorder.terminate()
                recorder.wait()


def hum(seconds=0.55):
    """Two falling and rising notes with closed lips, as in "mm-hm"."""
    at = np.linspace(0, 1, int(seconds * 16000))
    phase = np.cumsum(2 * np.pi * (115 + 45 * at**2) / 16000)
    voice = sum(
        np.sin(n * phase) * level
        for n, level in enumerate([1, 0.8, 0.25, 0.06, 0.03, 0.02, 0.02], 1)
    )
    return (0.15 * voice * np.abs(np.sin(2 * np.pi * at)) ** 0.5).astype(np.float32)
