import os
import subprocess

import numpy as np
from helpers import BIN, command


def findings(result):
    return {line.split()[1]: line for line in result.stdout.split("\n\n")[0].splitlines()}


def test_a_sound_robot_is_fit_to_use(room, tmp_path):
    (tmp_path / "lab.yaml").write_text("site: uk\nalerts: {command: [cat]}")
    found = findings(command("doctor", "--config", tmp_path / "lab.yaml", env=room.environment))
    assert list(found) == [
        "models",
        "profile",
        "site",
        "alerts",
        "ROS",
        "microphone",
        "speaker",
        "echo",
        "latency",
    ]
    assert all(found[subject].startswith("ok") for subject in list(found)[:-1]), found


def test_each_failure_comes_with_its_fix(room, tmp_path):
    noise = room.say(np.random.default_rng(0).normal(0, 2, 30 * 16000).clip(-1, 1))
    try:
        environment = room.environment | {"ROBOT_DIALOGUE_MODELS": str(tmp_path)}
        result = command("doctor", check=False, env=environment)
    finally:
        noise.terminate()
    found = findings(result)
    assert result.returncode == 1
    for subject, fix in (
        ("models", "models fetch"),
        ("site", "Set 'site'"),
        ("microphone", "Lower its gain"),
    ):
        assert found[subject].startswith("FAILED")
        assert fix in found[subject]


def test_an_endpoint_that_nothing_serves_fails(ros, tmp_path):
    (tmp_path / "lab.yaml").write_text(
        "ros: {microphone: {topic: mic}, voice: {kind: topic, name: say}}"
    )
    environment = os.environ | ros | {"ROBOT_DIALOGUE_MODELS": str(tmp_path)}
    found = findings(
        command("doctor", "--config", tmp_path / "lab.yaml", check=False, env=environment)
    )
    assert "No sound is coming on mic" in found["microphone"]
    assert "Nothing serves the topic say" in found["speaker"]


def test_a_profile_that_binds_the_network_fails(tmp_path):
    """In a network namespace of its own, so that nothing is really exposed."""
    (profile := tmp_path / "open.xml").write_text("<profiles/>")
    environment = os.environ | {
        "ROBOT_DIALOGUE_MODELS": str(tmp_path),
        "FASTDDS_DEFAULT_PROFILES_FILE": str(profile),
    }
    script = f"ip link set lo up && exec {BIN}/robot-dialogue doctor --no-sound"
    alone = ["unshare", "--map-root-user", "--net", "sh", "-c", script]
    found = findings(subprocess.run(alone, env=environment, capture_output=True, text=True))
    assert found["ROS"].startswith("FAILED")
    assert "0.0.0.0" in found["ROS"]
