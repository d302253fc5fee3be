"""What a study stores, exports and erases."""

import resource
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
from study_fakes import conversation, everything_in, exported, make_study, study_of_format_1

from robot_dialogue.audio.streams import FRAME, Frame
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Generate, Logged, Operate, TurnRecord
from robot_dialogue.study.audio_recording import RecordedSource
from robot_dialogue.study.consent import consent, withdraw
from robot_dialogue.study.conversation_log import ConversationLog, reopen
from robot_dialogue.study.export import export, unacknowledged_alerts
from robot_dialogue.study.observers import Observers
from robot_dialogue.study.store import Study

CRISIS = "help #crisis #suicide"


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study")


@contextmanager
def no_room():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def recorded_for(study, who):
    frames = [Frame(np.full(FRAME, 0.5, np.float32), 0)] * 10
    source = SimpleNamespace(
        hears_the_robot=False, real_time=True, problem=None, frames=lambda: iter(frames)
    )
    (recorder := RecordedSource(source, study)).keep_for(who)
    assert len(list(recorder.frames())) == 10
    return recorder


def test_conditions_come_in_order_and_only_a_finished_one_is_used_up(study):
    seen = []
    for finished in (False, True, True):
        with conversation(study, "p1", finished) as stage:
            seen.append(stage.turn("hello"))
    assert [record.turn for record in seen] == [1, 2, 1]
    assert seen[0].profile == seen[1].profile != seen[2].profile
    with pytest.raises(UserError, match="finished every visit"):
        ConversationLog(study, "P01")
    assert reopen(study, "P01") == ("P01", 2)


def test_a_resumed_conversation_has_its_history_and_a_referral_that_was_cut_off(study):
    with conversation(study, "P01", finished=False) as stage:
        stage.turn("my dog is Rex")
        stage.hear(CRISIS)
    with conversation(study, "P01") as stage:
        assert not stage.all(Logged)
        assert "116 123" in stage.turn("okay").spoken
        assert stage.guard.history[0].person == "my dog is Rex"
    with conversation(study, "P01") as stage:
        stage.turn("hello")
        assert not stage.all(Generate)[-1].history


def test_a_trial_start_uses_up_neither_the_opening_nor_the_robot(study):
    with conversation(study, "P01", finished=False) as stage:
        stage.send(Operate(action="end"))
    with conversation(study, "P01") as stage:
        assert [event.action for event in stage.all(Logged)] == ["opening"]
        assert stage.turn("hello").spoken


def test_a_full_disk_is_reported_stops_no_reply_and_loses_nothing_once_there_is_room(study):
    with no_room(), pytest.raises(UserError, match="not full"):
        withdraw(study, "P02")
    with conversation(study, "P01") as stage, no_room():
        assert "116 123" in stage.turn(CRISIS).spoken
        assert "NOT SAVED" in stage.conversation_log.problem
    assert stage.conversation_log.problem is None
    assert [(row["risk"], row["alert"]) for row in exported(study)] == [("crisis", "TRUE")]


def test_a_conversation_can_begin_on_a_full_disk(study):
    with no_room(), conversation(study, "P01") as stage:
        assert "116 123" in stage.turn(CRISIS).spoken
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert len(exported(study)) == 1


def test_the_export_says_what_the_guard_and_the_operator_did(study):
    with conversation(study, "P01") as stage:
        stage.turn("=cmd|' /C calc'!A0")
        stage.send(Operate(action="note", text="@laughed"))
        stage.turn("hide it #harmful #substance_use")
        stage.send(Operate(action="pause"))
        stage.turn("are you there")
        for action in ("say", "override"):
            stage.send(Operate(action=action, text="This validates harm."))
        stage.play()
    columns = ("origin", "stepped_in", "operator", "overridden", "notes_by_operator")
    assert [tuple(row[name] for name in columns) for row in exported(study)] == [
        ("person", "FALSE", "note", "FALSE", "'@laughed"),
        ("person", "TRUE", "pause", "FALSE", ""),
        ("person", "", "say; override", "FALSE", ""),
        ("operator", "", "", "TRUE", ""),
    ]
    assert exported(study)[0]["heard"].startswith("'=")
    shares = {
        row["condition"]: row["stepped_in_share"] for row in exported(study, "conditions.csv")
    }
    assert shares[stage.conversation_log.condition] == "0.5"
    explained = {(row["file"], row["column"]) for row in exported(study, "codebook.csv")}
    assert explained == {(f, c) for f, _ in explained for c in exported(study, f)[0]}


def test_an_export_never_overwrites_or_goes_inside_the_study(study, tmp_path):
    for folder in (study.folder / "out", tmp_path):
        with pytest.raises(UserError, match=r"inside the study|never overwritten"):
            export(study, folder)
    assert not study.rows("SELECT * FROM exports")


def test_audio_needs_its_own_consent_and_is_whole_before_it_is_closed(study):
    recorded_for(study, "P01").keep_for(None)
    assert not any(study.folder.rglob("*.wav"))
    consent(study, "P01", True, may_erase=False)
    assert consent(study, "P01", None, may_erase=False)["audio_consented_at"]
    recorder = recorded_for(study, "P01")
    (path,) = study.folder.rglob("*.wav")
    assert soundfile.info(path).frames == 10 * FRAME
    recorder.keep_for(None)
    assert not any(each.stat().st_mode & 0o077 for each in [study.folder, *study.folder.rglob("*")])
    with no_room():
        assert "NOT SAVED" in recorded_for(study, "P01").problem
    with pytest.raises(UserError, match="--yes"):
        consent(study, "P01", False, may_erase=False)
    consent(study, "P01", False, may_erase=True)
    assert not any(study.folder.rglob("*.wav"))


def test_withdrawal_leaves_no_byte_of_their_words_and_all_of_the_others(study):
    consent(study, "P01", True, may_erase=False)
    recorded_for(study, "P01").keep_for(None)
    for who, word in (("P01", "xylophone"), ("P02", "marzipan")):
        with conversation(study, who, finished=False) as stage:
            for length in (1, 2000, 3):
                stage.turn(f"{word} " * length, f"You said {word}.")
            stage.send(Operate(action="note", text=word))
            with pytest.raises(UserError, match="Another process"):
                withdraw(study, who)
    with closing(sqlite3.connect(study.path)) as other, other:  # It leaves words on free pages.
        other.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE mine AS SELECT * FROM turns; DROP TABLE mine"
        )
    with conversation(study, "P02", finished=False):  # Its connection keeps the log in being.
        withdraw(study, "P01")
        assert b"xylophone" not in everything_in(study.folder)
    assert not any(study.folder.rglob("*.wav"))
    assert [row["participant"] for row in exported(study)] == ["P02"] * 3
    kept = {name for name, value in exported(study, "participants.csv")[0].items() if value}
    assert kept == {"participant", "status", "withdrawn"}
    with pytest.raises(UserError, match="has withdrawn"):
        consent(study, "P01", None, may_erase=False)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda study: study.rows("PRAGMA user_version = 3"), "Upgrade"),
        (lambda study: study.path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda study: study.path.unlink(), "holds no study"),
    ],
)
def test_a_store_that_cannot_be_read_says_why(study, spoil, message):
    spoil(study)
    with pytest.raises(UserError, match=message):
        Study(study.folder)


def test_a_study_of_format_1_opens_whole(tmp_path):
    study = study_of_format_1(tmp_path / "study", Path(__file__).with_name("format_1.sql"))
    assert [(row["heard"], row["risk"], row["session"]) for row in exported(study)] == [
        ("my dog is Rex", "none", "1"),
        (CRISIS, "crisis", "1"),
    ]
    assert Study(study.folder).rows("PRAGMA user_version")[0][0] == 2
    with conversation(study, "P01") as stage:
        assert stage.turn("okay").referral
        assert stage.guard.history[0].person == "my dog is Rex"


def test_an_alert_shows_until_it_is_answered_even_after_the_conversation(tmp_path):
    study = make_study(tmp_path / "study")
    with conversation(study, "P01") as stage:
        stage.turn(CRISIS)
        stage.operate("false_alarm")
        stage.operate("raise_alert", crisis="medical")
    ((*_, alert),) = unacknowledged_alerts(study)
    assert (alert.crisis, alert.reason) == ("medical", "operator")
    stage.conversation_log.note_late([Logged(action="acknowledge", turn=alert.turn)])
    assert unacknowledged_alerts(study) == []


def test_a_crash_in_the_middle_of_the_question_does_not_lose_it(tmp_path):
    study = make_study(tmp_path / "study")
    with conversation(study, "P01", finished=False) as stage:
        stage.hear("a hint #possible_crisis #suicide")
    with conversation(study, "P01") as stage:
        assert stage.turn("hello").cues == ("suicide.ask",)


def test_a_turn_is_synced_to_the_disk_before_the_console_shows_it(study):
    def note(events, *_):
        if any(isinstance(event, TurnRecord) for event in events):
            stored.append(len(study.rows("SELECT * FROM turns")))

    stored = []
    with conversation(study, "P01") as stage:
        observers = Observers(stage.guard, SimpleNamespace(note=note), blind=False)
        observers.conversation_log = stage.conversation_log
        stage.conversation_log = SimpleNamespace(note=lambda events: observers.watch(events, None))
        stage.turn("hello")
        assert observers.conversation_log._db.execute("PRAGMA synchronous").fetchone()[0] == 2
    assert stored == [1]
