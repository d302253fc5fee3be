"""Defaults that keep a recording, and what people confide."""

import os

import pytest
from typer.testing import CliRunner

from robot_dialogue.cli.main import app
from robot_dialogue.ros.main import keep_traffic_on_this_computer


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
