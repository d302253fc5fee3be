"""These tests skip if something is missing. `make test` installs it all, and allows no skip."""

import os
import shutil
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
from helpers import RECORDINGS, transcripts, wait_for

from robot_dialogue.config import load_settings
from robot_dialogue.models.store import Store

ALSA_DEVICES = """
pcm.!default {
  type asym
  playback.pcm { type pulse device loudspeaker }
  capture.pcm { type pulse device room.monitor }
}
ctl.!default { type pulse }
"""


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.real)


@pytest.fixture(scope="session", autouse=True)
def starter_set():
    store = Store()
    names = [*store.manifest.sets["starter"].values(), *store.manifest.bench_voices]
    names.append(store.manifest.bench_judge)
    if any(store.status(name) != "ready" for name in names):
        pytest.skip("needs: robot-dialogue models fetch")


@pytest.fixture(scope="session")
def settings():
    return load_settings()


@pytest.fixture(scope="session")
def recordings():
    """A real reader's five sentences, with their transcripts."""
    if not RECORDINGS.exists():
        pytest.skip("needs Debian's pocketsphinx-testdata")
    return transcripts()


@pytest.fixture(scope="module")
def room():
    """A private sound server whose loudspeaker leaks into its microphone. Gives the environment."""
    if not (shutil.which("pulseaudio") and find_spec("pyaudio")):
        pytest.skip("needs PyAudio, and Debian's pulseaudio and libasound2-plugins")
    with tempfile.TemporaryDirectory() as name:  # Short, because a socket's path is limited.
        folder = Path(name)
        (folder / "asound.conf").write_text(ALSA_DEVICES)
        (folder / "client.conf").write_text("autospawn = no\n")
        environment = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "PULSE_STATE_PATH": f"{folder}/state",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
            "JACK_NO_START_SERVER": "1",
        }
        modules = [
            *(
                f"module-null-sink sink_name={sink} rate=16000 channels=1 norewinds=1"
                for sink in ("loudspeaker", "room")
            ),
            "module-loopback source=loudspeaker.monitor sink=room latency_msec=30 adjust_time=0",
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
        ]
        options = [
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            "--realtime=no",
        ]
        server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=environment | {"HOME": name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        try:
            wait_for((folder / "socket").exists)
            time.sleep(0.2)
            yield environment
        finally:
            server.terminate()
            server.wait()


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)
