"""Defaults that keep a recording, and what people confide."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from robot_dialogue.cli.app import app
from robot_dialogue.hosts.ros.main import keep_traffic_on_this_computer


def test_talk_leaves_an_existing_recording_alone(tmp_path):
    (path := tmp_path / "robot.wav").write_bytes(b"an interview")
    result = CliRunner().invoke(app, ["talk", "--text", "--output", str(path)])
    assert "never overwritten" in str(result.exception)
    assert path.read_bytes() == b"an interview"


def test_a_profile_under_the_newer_name_reaches_a_fast_dds_that_reads_the_older(monkeypatch):
    monkeypatch.setenv("ROBOT_DIALOGUE_NETWORK", "open")
    monkeypatch.setenv("FASTRTPS_DEFAULT_PROFILES_FILE", "")
    monkeypatch.setenv("FASTDDS_DEFAULT_PROFILES_FILE", "ours.xml")
    keep_traffic_on_this_computer()
    assert os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] == "ours.xml"


@pytest.mark.parametrize(
    ("middleware", "profile", "message"),
    [
        ("rmw_cyclonedds_cpp", __file__, "rmw_cyclonedds_cpp"),
        ("rmw_fastrtps_cpp", "gone.xml", "gone"),
    ],
)
def test_a_node_does_not_start_with_its_traffic_open_by_accident(
    monkeypatch, middleware, profile, message
):
    monkeypatch.delenv("ROBOT_DIALOGUE_NETWORK", raising=False)
    monkeypatch.setenv("RMW_IMPLEMENTATION", middleware)
    monkeypatch.setenv("FASTRTPS_DEFAULT_PROFILES_FILE", profile)
    with pytest.raises(SystemExit, match=message):
        keep_traffic_on_this_computer()


@pytest.mark.parametrize("module", ["typer", "pydantic"])
def test_ctrl_c_during_an_import_is_quiet(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda e, a: e == "import" and a[0] == "{module}" and signal.raise_signal(2))
from robot_dialogue.cli.main import main
main()"""
    result = subprocess.run(
        [sys.executable, "-c", script, "models"], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.strip()) == (130, "")
