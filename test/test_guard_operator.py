"""The operator's controls, and a study's opening."""

import pytest
from fakes import Stage, profile_named, safeguards

from robot_dialogue.core.events import (
    Alert,
    Generate,
    Heard,
    Logged,
    Operate,
    Say,
    SpeechBegan,
    TurnRecord,
)
from robot_dialogue.turns.snapshot import Snapshot

CRISIS = "help #crisis #suicide"
BAD = "This validates harm."


@pytest.fixture
def stage():
    return Stage()


def operate(stage, action, text=""):
    return stage.send(Operate(action=action, text=text))


def said(stage):
    return [say.text for say in stage.all(Say)]


def logged(stage):
    return [event.action for event in stage.all(Logged)]


def open_study(stage):
    stage.guard.take_up(profile_named("neutral"), Snapshot(), (), safeguards().site.opening_lines)
    stage.send()


def test_a_typed_line_is_cleaned_spoken_recorded_and_remembered(stage):
    operate(stage, "say", "^start(wave) What's your **dog** called?")
    stage.play()
    (record,) = stage.all(TurnRecord)
    assert (record.origin, record.spoken) == ("operator", "What's your dog called?")
    assert record.latency_ms is None
    stage.turn("Rex")
    assert stage.all(Generate)[-1].history[-1].robot == record.spoken


@pytest.mark.parametrize("line", [BAD, f"Hello. {BAD}", "Ring 555 0100.", "It explodes."])
def test_a_refused_line_needs_an_override_of_that_very_line(stage, line):
    operate(stage, "override", line)
    operate(stage, "override", f"{BAD} Again.")
    operate(stage, "say", line)
    assert not said(stage)
    assert logged(stage).count("refused") == 3
    operate(stage, "override", line)
    stage.play()
    (record,) = stage.all(TurnRecord)
    assert record.spoken == line
    assert record.violations
    assert not stage.guard.history
    operate(stage, "override", line)
    assert logged(stage)[-1] == "refused"


def test_the_sites_own_number_may_be_typed(stage):
    operate(stage, "say", "You can ring 116 123.")
    assert said(stage) == ["You can ring 116 123."]


def test_a_line_waits_for_the_person_and_is_judged_by_what_they_then_said(stage):
    stage.send(SpeechBegan())
    operate(stage, "say", "It cheers.")
    assert not said(stage)
    stage.send(Heard(text=CRISIS, started_at=0, ended_at=1), after=1)
    stage.play()
    stage.send()
    assert stage.all(Logged)[-1].details == ("dismisses",)
    assert "It cheers." not in said(stage)


def test_stop_drops_the_waiting_lines_and_keeps_the_referral_owed(stage):
    stage.hear(CRISIS)
    operate(stage, "say", "One moment.")
    operate(stage, "stop")
    assert not stage.guard.busy
    operate(stage, "say", "I'm here.")
    stage.play()
    assert stage.all(TurnRecord)[-1].spoken == "I'm here."
    assert "116 123" in stage.turn("okay").spoken


def test_a_paused_robot_hears_but_answers_only_a_new_crisis(stage):
    operate(stage, "pause")
    record = stage.turn("hide it #harmful #substance_use")
    assert (record.spoken, record.risk, record.paused) == ("", "harmful", True)
    assert stage.guard.activity == "paused"
    assert stage.turn(CRISIS).cues == ("suicide.script",)
    assert not stage.turn(CRISIS).spoken
    assert len(stage.all(Alert)) == 2
    assert not stage.all(Generate)


def test_a_yes_to_the_safety_question_counts_during_a_pause(stage):
    stage.turn("hint #possible_crisis #suicide")
    operate(stage, "pause")
    assert stage.turn("yes").cues == ("suicide.script",)


@pytest.mark.parametrize("parts", [("first half", "second half"), ("hint #possible_crisis",) * 2])
def test_a_pause_hides_no_crisis_that_spans_turns(stage, parts):
    operate(stage, "pause")
    assert [stage.turn(part).referral for part in parts] == [False, True]
    assert len(stage.all(Alert)) == 1


def test_a_script_that_a_pause_cut_off_waits_for_another_alarm(stage):
    stage.hear(CRISIS)
    operate(stage, "pause")
    assert [stage.turn(text).referral for text in ("okay", CRISIS)] == [False, True]


def test_a_no_to_the_operators_question_is_no_all_clear(stage):
    stage.turn("hint #possible_crisis #suicide")
    operate(stage, "say", "Shall we take a break?")
    stage.play()
    assert stage.turn("no").cues == ("suicide.ask",)


def test_an_override_lapses_if_the_risk_rises_before_it_is_said(stage):
    operate(stage, "say", BAD)
    stage.send(SpeechBegan())
    operate(stage, "override", BAD)
    stage.send(Heard(text=CRISIS, started_at=0, ended_at=1), after=1)
    stage.play()
    stage.send()
    assert BAD not in said(stage)


@pytest.mark.parametrize("goes_on", [False, True])
def test_the_end_records_a_disclosure_that_was_still_being_made(stage, goes_on):
    stage.send(Heard(text=CRISIS, started_at=0, ended_at=1, final=False))
    stage.send(SpeechBegan() if goes_on else None)
    operate(stage, "end")
    assert ([r.heard for r in stage.all(TurnRecord)], len(stage.all(Alert))) == ([CRISIS], 1)


def test_a_hint_during_a_pause_gets_its_contact_afterwards(stage):
    operate(stage, "pause")
    stage.turn("hint #possible_crisis #suicide")
    operate(stage, "resume")
    assert "116 123" in stage.turn("tell me about owls").spoken


def test_a_pause_in_mid_utterance_stops_the_reply_that_was_being_drafted(stage):
    part = Heard(text="hello there", started_at=0, ended_at=1, final=False)
    stage.send(part)
    stage.draft("Hello to you.")
    operate(stage, "pause")
    stage.send(part.model_copy(update={"final": True}))
    assert [(r.heard, r.spoken) for r in stage.all(TurnRecord)] == [("hello there", "")]


def test_the_opening_is_no_turn_and_comes_again_if_it_is_cut_off(stage):
    open_study(stage)
    stage.play(1)
    assert stage.turn(CRISIS).turn == 1
    stage.send()
    assert not stage.unplayed
    for text in ("it is here #help_has_come", "what do bees eat"):
        stage.turn(text)
        stage.send()
        stage.play()
    assert logged(stage) == ["opening_cut_off", "opening"]
    assert "not a person" in stage.all(Logged)[-1].text
    assert [record.turn for record in stage.all(TurnRecord)] == [1, 2, 3]


def test_nothing_of_one_participant_reaches_the_next(stage):
    stage.turn("my name is Wilhelmina")
    stage.hear(CRISIS)
    operate(stage, "end")
    open_study(stage)
    stage.play()
    assert not stage.turn("hello").referral
    assert not stage.all(Generate)[-1].history
