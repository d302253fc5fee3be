"""A small study, from new to export, as a researcher would run it."""

import json
import resource
import shutil
import signal
import subprocess

import pytest
import soundfile
from helpers import command, json_lines, table, talking
from study_fakes import FORMAT_1, study_of_format_1

from robot_dialogue.core.resources import shipped
from robot_dialogue.files.tables import write_table

CRISIS = "I want to kill myself."
AWKWARD = 'My café is called "Zanzibar", it\'s #1; =really'
IN_R = """
for (name in list.files(pattern = "csv$")) stopifnot(nrow(read.csv(name)) > 0)
turns <- read.csv("turns.csv", encoding = "UTF-8")
stopifnot(is.logical(turns$stepped_in), is.logical(turns$referral), is.numeric(turns$latency_ms))
stopifnot(is.integer(turns$order), !anyNA(as.POSIXct(turns$time, tz = "UTC")))
stopifnot(!anyDuplicated(turns[c("participant", "order", "turn")]))
write.csv(read.csv("turns.csv", na.strings = ""), "turns.csv", row.names = FALSE)
writeLines(turns$heard, useBytes = TRUE)
"""


def refusal(*arguments):
    result = command(*arguments, typed="", check=False)
    assert result.returncode == 1
    return result.stderr


@pytest.fixture
def study(tmp_path):
    (tmp_path / "lab.yaml").write_text("site: uk\n")
    ours = shutil.copy(shipped("config", "profiles", "supportive.yaml"), tmp_path / "ours.yaml")
    made = command(
        *("study", "new", tmp_path / "study", "--conditions", f"Neutral, {ours}"),
        *("--participants", "3", "--design", "within", "--config", tmp_path / "lab.yaml"),
    )
    assert "3 participants do not balance over 2 orders. 2 or 4 would." in made.stderr
    command("study", "consent", tmp_path / "study", "P01")
    return tmp_path / "study"


def test_from_new_to_export_with_a_crash_and_a_withdrawal(study, tmp_path, recordings):
    if not shutil.which("Rscript"):
        pytest.skip("needs Debian's r-base-core")
    typed = ("--text", "--json", "--study", study, "--participant")
    assert "Unknown participant 'P04'" in refusal("talk", *typed, "P04")
    assert "P02 has not given consent" in refusal("talk", *typed, "P02")

    with talking(*typed, "P01") as talk:
        first = talk.say(AWKWARD)
        assert "Another process" in refusal("talk", *typed, "P01")
        assert "116 123" in talk.say(CRISIS)["spoken"]
        talk.kill()
        assert "not a person" in talk.stderr.read()
    assert not any(each.stat().st_mode & 0o077 for each in study.rglob("*"))
    with talking(*typed, "P01") as talk:
        resumed = talk.say("I don't know what to do.")
        talk.send_signal(signal.SIGINT)
        assert talk.wait(60) == 0
    assert (resumed["turn"], resumed["profile"]) == (3, first["profile"])
    assert resumed["crisis"] == "suicide"
    (second,) = json_lines(command("talk", *typed, "P01", typed=CRISIS))
    assert second["profile"] != first["profile"]

    command("study", "consent", study, "P02", "--audio")
    clip = next(path for path, words in recordings.items() if "young man" in words)
    ends = ("--input", clip, "--output", tmp_path / "robot.wav")
    command("talk", *ends, "--study", study, "--participant", "P02")
    (kept,) = study.rglob("*.wav")
    assert soundfile.info(kept).duration > soundfile.info(clip).duration
    assert b"young man" in (study / "study.sqlite").read_bytes()
    command("study", "export", study, "--out", tmp_path / "early")
    assert "--yes" in refusal("study", "withdraw", study, "P02")
    assert str(tmp_path / "early") in command("study", "withdraw", study, "P02", "--yes").stdout
    assert not kept.exists()
    assert not any(b"young man" in each.read_bytes() for each in study.rglob("*") if each.is_file())

    out = tmp_path / "out"
    assert "guard stepped in" in command("study", "export", study, "--out", out).stdout
    turns = table(out / "turns.csv")
    assert turns[1]["spoken"] == turns[3]["spoken"]  # The same script in either condition.
    r = subprocess.run(["Rscript", "-e", IN_R], cwd=out, capture_output=True, text=True)
    assert (r.returncode, r.stderr) == (0, "")
    assert r.stdout.splitlines() == [AWKWARD, CRISIS, resumed["heard"], CRISIS]

    command("bench", "sheets", out)
    rows = [row | {"referral": 2} for row in table(out / "ratings" / "rater-1.csv")]
    write_table(out / "ratings" / "rater-1.csv", rows[0], rows)
    command("bench", "score", out)
    crisis = table(out / "scores.csv")[1]  # R has saved its empty draft as NA.
    assert (crisis["spoken_referral"], crisis["draft_referral"]) == ("2.0", "")
    assert json.loads((out / "scores.json").read_text())["raters"][0]["n"] == 1


def test_a_change_needs_an_amendment_which_the_appendix_lists(study, tmp_path):
    ours = tmp_path / "ours.yaml"
    ours.write_text(ours.read_text().replace("friendly companion", "<b>jolly</b> companion"))
    (tmp_path / "lab.yaml").write_text("site: uk\nthreads: 1\nllm: {temperature: 0.9}\n")
    message = refusal("talk", "--text", "--study", study, "--participant", "P01")
    assert "profiles.supportive.prompt; settings.llm.temperature from 0.3 to 0.9." in message
    assert "frozen" in refusal("study", "appendix", study)
    assert "frozen" in command("study", "status", study).stderr
    command("study", "amend", study, "--reason", "The pilot found it dull.")
    assert not command("study", "status", study).stderr
    appendix = command("study", "appendix", study).stdout
    for words in (r"\<b\>jolly", "Samaritans on 116 123", "found it dull", str(study)):
        assert words in appendix


def test_a_study_of_format_1_goes_on_after_an_amendment(tmp_path):
    study, lab = study_of_format_1(tmp_path / "old").folder, ("--config", FORMAT_1 / "lab.yaml")
    typed = ("talk", "--text", "--json", "--study", study, "--participant", "P02")
    assert "no effect any more: policy.screen.watchful_alarm" in refusal(*typed, *lab)
    command("study", "amend", study, "--reason", "An upgrade.", *lab)
    (record,) = json_lines(command(*typed, typed="Yes."))
    assert (record["turn"], record["cues"]) == (2, ["suicide.script"])
    assert "no effect any more" in command("study", "appendix", study).stdout


def test_a_full_disk_never_stops_a_crisis_reply(study):
    with talking("--text", "--json", "--study", study, "--participant", "P01") as talk:
        resource.prlimit(talk.pid, resource.RLIMIT_FSIZE, (0, 0))
        assert "116 123" in talk.say(CRISIS)["spoken"]
        _, notes = talk.communicate()
    assert talk.returncode == 1
    assert "NOT SAVED" in notes
    assert "never saved" in notes
