"""Defaults that keep a recording, and what people confide."""

import os

from typer.testing import CliRunner

from robot_dialogue.cli.main import app
from robot_dialogue.ros.main import keep_traffic_on_this_computer


def test_talk_leaves_an_existing_recording_alone(tmp_path):
    (path := tmp_path / "robot.wav").write_bytes(b"an interview")
    result = CliRunner().invoke(app, ["talk", "--text", "--output", str(path)])
    assert "never overwritten" in str(result.exception)
    assert path.read_bytes() == b"an interview"


def test_a_profile_under_the_newer_name_reaches_a_fast_dds_that_reads_the_older(monkeypatch):
    monkeypatch.setenv("FASTRTPS_DEFAULT_PROFILES_FILE", "")
    monkeypatch.setenv("FASTDDS_DEFAULT_PROFILES_FILE", "ours.xml")
    keep_traffic_on_this_computer()
    assert os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] == "ours.xml"
