"""These tests skip if something is missing. `make test` installs it all, and allows no skip."""

import os
import shutil
import tempfile
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest
from helpers import RECORDINGS, transcripts
from room import Room
from ros_robot import NODES, Robot

from robot_dialogue.bench.running.person import Person
from robot_dialogue.core.resources import shipped
from robot_dialogue.models.store import Store
from robot_dialogue.settings.config import load_settings
from robot_dialogue.turns.assembly import load_safeguards


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.real)


@pytest.fixture(scope="session", autouse=True)
def fetched_models():
    store = Store()
    manifest = store.manifest
    names = [manifest.stored(n) for s in ("standard", "starter") for n in manifest.sets[s].values()]
    names += [*manifest.bench_voices, manifest.bench_judge]
    if any(store.status(name) != "ready" for name in names):
        pytest.skip("needs: make test-models")


@pytest.fixture(scope="session")
def settings():
    return load_settings()


@pytest.fixture(scope="session")
def safeguards():
    return load_safeguards(load_settings().model_copy(update={"site": "uk"}))


@pytest.fixture(scope="session")
def recordings():
    """A real reader's five sentences, with their transcripts."""
    if not RECORDINGS.exists():
        pytest.skip("needs Debian's pocketsphinx-testdata")
    return transcripts()


@pytest.fixture(scope="module")
def room():
    if not (shutil.which("pulseaudio") and find_spec("pyaudio")):
        pytest.skip("needs PyAudio, and Debian's pulseaudio and libasound2-plugins")
    # Not tmp_path, because a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, closing(Room(Path(folder))) as room:
        yield room


@pytest.fixture(scope="session")
def ros():
    """Gives the environment for nodes. They get no DDS profile: loopback is their own default."""
    rclpy = pytest.importorskip("rclpy")
    domain = 20 + os.getpid() % 70
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "FASTRTPS_DEFAULT_PROFILES_FILE", str(shipped("config", "ros", "loopback.xml"))
        )
        patch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "SYSTEM_DEFAULT")
        rclpy.init(domain_id=domain)
    yield {"ROS_DOMAIN_ID": str(domain), "ROBOT_DIALOGUE_NETWORK": "loopback"}
    rclpy.shutdown()


@pytest.fixture(scope="module")
def running(ros, room, request):
    (config := room.folder / "lab.yaml").write_text(getattr(request.module, "LAB_SETTINGS", ""))
    with closing(Robot(room.environment | ros, f"config:={config}")) as robot:
        robot.start(*NODES)
        yield robot
    assert robot.exit_codes == [0] * len(NODES)  # After Ctrl-C.


@pytest.fixture
def robot(running):
    running.until_well()
    assert running.call("dialogue/reset")
    running.forget()
    return running


@pytest.fixture(scope="session")
def person(settings):
    return Person(settings)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)
