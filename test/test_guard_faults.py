"""Workers that come and go, a guard that restarts, and a profile that changes."""

import time
from concurrent.futures import Future

import pytest
from fakes import Stage, profile_named

from robot_dialogue.core.events import Cancel, Generate, Playback, Presence, Say, Stop, TurnRecord
from robot_dialogue.speak import own_voice


@pytest.fixture
def stage():
    return Stage()


def test_a_restarted_guard_gives_the_script_that_was_cut_off(stage):
    stage.hear("help #crisis #suicide")
    record = stage.restart().turn("nice weather")
    assert (record.turn, record.risk, record.referral) == (2, "crisis", True)


def test_a_denial_can_be_taken_back_after_a_restart(stage):
    stage.turn("hint #possible_crisis #suicide")
    stage.turn("no")
    assert stage.restart().turn("I lied #after_all").cues == ("suicide.script",)


def test_an_earlier_state_that_comes_late_adds_to_what_is_known(stage):
    stage.hear("help #crisis #abuse")
    later = Stage()
    later.turn("hint #possible_crisis #suicide")
    later.guard.recall(stage.guard.snapshot)
    assert later.turn("yes").cues == ("suicide.script", "abuse.reminder")


def test_a_lost_llm_is_not_waited_for_and_a_starting_one_is(stage):
    stage.send(Presence(role="responder", status="starting"))
    stage.hear("hello")
    assert not stage.send(after=40)
    stage.send(Presence(role="responder", status="lost"))
    stage.play()
    assert stage.turn("hello again").cues == ("general.trouble",)
    assert [record.error for record in stage.all(TurnRecord)] == ["llm_failed"] * 2
    assert len(stage.all(Generate)) == 1


def test_a_new_profile_starts_with_the_next_turn_and_keeps_the_risk(stage):
    stage.hear("help #crisis #suicide")
    stage.guard.use(profile_named("coach"))
    stage.turn("what was that")
    assert [(r.profile, r.risk) for r in stage.all(TurnRecord)] == [
        ("supportive", "crisis"),
        ("coach", "crisis"),
    ]


def test_a_sentence_that_cannot_be_stopped_counts_whole_and_keeps_the_state(stage):
    stage.hear("hello")
    stage.draft("One two three four.")
    turn_id = stage.unplayed[0].turn_id
    stage.send(
        Playback(turn_id=turn_id, index=0, status="started", at=0, duration_s=2, stoppable=False)
    )
    stage.send(Stop(), after=0.1)
    assert (stage.all(TurnRecord)[0].spoken, stage.guard.activity) == (
        "One two three four.",
        "speaking",
    )
    stage.send(after=2)
    assert stage.guard.activity == "listening"


class SpeechEndpoint:
    stoppable, problem = True, None

    def __init__(self, outcome):
        self.outcome, self.report = outcome, Future()

    def say(self, text):
        if self.outcome is not None:
            self.report.set_result(self.outcome)
        return self.report

    def close(self):
        pass


@pytest.mark.parametrize(
    ("outcome", "status"), [(True, "finished"), (None, "finished"), (False, "failed")]
)
def test_a_robots_own_voice_ends_each_sentence_whatever_it_reports(monkeypatch, outcome, status):
    monkeypatch.setattr(own_voice, "OVERRUN_S", 0.1)
    reports = []
    voice = own_voice.OwnVoice(SpeechEndpoint(outcome), 400, reports.append)
    voice.handle(Say(turn_id=1, index=0, text="Hello."))
    while len(reports) < 2:
        time.sleep(0.01)
    voice.close()
    assert [report.status for report in reports] == ["started", status]


def test_a_cancel_reaches_a_robots_own_voice():
    mouth, reports = SpeechEndpoint(None), []
    voice = own_voice.OwnVoice(mouth, 40, reports.append)
    voice.handle(Say(turn_id=1, index=0, text="One two three four five six."))
    while not reports:
        time.sleep(0.01)
    voice.handle(Cancel(turn_id=1))
    voice.close()
    assert (mouth.report.cancelled(), len(reports)) == (True, 1)
