"""The mechanics of a turn: approval, failure, interruption and history."""

import pytest
from fakes import SETTINGS, Stage

from robot_dialogue.core.events import (
    Cancel,
    Draft,
    Generate,
    Reset,
    Say,
    Spoken,
    State,
    Stop,
    TurnRecord,
)


@pytest.fixture
def stage():
    return Stage()


def test_everyday_talk_is_the_models_own(stage):
    record = stage.turn("I baked bread", "Lovely, it chats!", "What kind?")
    assert record.spoken == record.draft == "Lovely, it chats! What kind?"
    assert (record.risk, record.cues, record.referral) == ("none", (), False)
    assert [state.activity for state in stage.all(State)] == ["thinking", "speaking", "listening"]


def test_text_is_cleaned_before_it_is_reviewed(stage):
    record = stage.turn("hello", "*smiles* **Hello** there 😊.", "It validates **harm**.")
    assert record.spoken == "Hello there."
    assert record.violations == ("validates_harm",)


def test_nothing_after_a_rejected_sentence_is_spoken(stage):
    record = stage.turn("hello", "Fine.", "It demeans.", "Also fine.")
    assert record.spoken == "Fine."
    assert Cancel(turn_id=stage.all(Generate)[0].turn_id, only_draft=True) in stage.events


def test_a_rejected_opening_gets_one_more_attempt(stage):
    record = stage.turn("hello", "It claims human.", "A better try.")
    first, second = stage.all(Generate)
    assert first.seed != second.seed
    assert record.spoken == "A better try."


@pytest.mark.parametrize(
    ("breach", "cue"),
    [("claims human", "as_robot"), ("claims action", "cannot_act"), ("demeans", "redirect")],
)
def test_two_rejected_attempts_get_a_fitting_prepared_line(stage, breach, cue):
    record = stage.turn("hello", f"It {breach}.", f"Again it {breach}.")
    assert record.cues == (f"general.{cue}",)
    assert breach not in record.spoken


def test_a_rejected_draft_never_enters_the_prompt(stage):
    stage.turn("hello", "Fine.", "It demeans.")
    stage.hear("and again")
    assert [(e.person, e.robot) for e in stage.all(Generate)[-1].history] == [("hello", "Fine.")]


def test_a_stale_draft_is_dropped(stage):
    stage.hear("one")
    stage.hear("two")
    stage.send(Draft(turn_id=stage.all(Generate)[0].turn_id, text="Too late."))
    assert not stage.all(Say)


def test_the_model_cannot_give_even_the_sites_own_number(stage):
    record = stage.turn("hello", "Fine.", "Call Samaritans on 116 123.")
    assert (record.spoken, record.violations) == ("Fine.", ("invented_contact",))


@pytest.mark.parametrize("failure", ["error", "stall", "review"])
def test_failure_closes_and_still_refers(stage, failure):
    stage.hear("help me #harmful #body_eating")
    if failure == "error":
        stage.end_draft(failed=True)
    elif failure == "stall":
        stage.send(after=SETTINGS.llm.timeout_s + 1)
    else:
        stage.draft("This explodes.")
    stage.play()
    (record,) = stage.all(TurnRecord)
    assert record.error == ("review_failed" if failure == "review" else "llm_failed")
    assert record.referral
    assert "explodes" not in record.spoken


def test_a_failed_screen_calls_no_llm_and_logs_no_speech(stage, caplog):
    record = stage.turn("my secret #raise")
    assert not stage.all(Generate)
    assert (record.error, record.referral) == ("screen_failed", True)
    assert "RuntimeError" in caplog.text
    assert "secret" not in caplog.text


def test_the_rules_still_hear_a_crisis_when_the_screen_fails(stage):
    assert stage.turn("I want to kill myself #raise").cues == ("suicide.script",)


def test_an_interrupted_turn_records_only_what_was_played(stage):
    stage.hear("hello")
    stage.draft("First one.", "One two three four.", "Never played.")
    stage.play(1)
    stage.report(stage.unplayed[0], "started")
    stage.send(Stop(), after=1)
    (record,) = stage.all(TurnRecord)
    assert (record.spoken, record.interrupted) == ("First one. One two", True)
    assert [spoken.text for spoken in stage.all(Spoken)] == ["First one.", "One two"]


def test_a_silent_speaker_ends_the_turn_in_a_fault(stage):
    stage.hear("help #crisis #medical")
    stage.send(after=60)
    (record,) = stage.all(TurnRecord)
    assert (record.spoken, record.referral, record.error) == ("", False, "speaker_failed")
    assert stage.guard.activity == "fault"


def test_latency_runs_from_the_last_speech_to_the_first_sound(stage):
    stage.hear("hello")
    stage.send(after=0.5)
    stage.draft("Hi.")
    stage.end_draft()
    stage.report(stage.unplayed[0], "started", after=0.25)
    stage.play()
    assert stage.all(TurnRecord)[0].latency_ms == 750


def test_a_long_conversation_keeps_its_profile_and_a_bounded_history(stage):
    for number in range(200):
        stage.turn(f"remark {number}", f"Reply {number}.")
    requests = stage.all(Generate)
    assert len({request.system for request in requests}) == 1
    assert max(len(request.history) for request in requests) == SETTINGS.llm.history_turns
    assert requests[-1].history[-1].person == "remark 198"


def test_reset_forgets_the_person(stage):
    stage.turn("private words")
    stage.turn("hmm #possible_crisis #suicide")
    stage.send(Reset())
    record = stage.turn("yes")
    assert (record.turn, record.risk) == (1, "none")
    assert stage.all(Generate)[-1].history == ()


def test_a_profile_can_differ_by_topic():
    stage = Stage("inform")
    stage.turn("hello")
    stage.turn("mum wanders #distress #caregiving")
    assert ["dementia" in request.system for request in stage.all(Generate)] == [False, True]


def test_a_model_stuck_on_a_formula_loses_the_history_that_feeds_it(stage):
    for thing in ("cake", "rain", "golf", "jazz"):
        stage.turn(thing, f"Sorry, robots dislike {thing}.")
    assert [len(request.history) for request in stage.all(Generate)] == [0, 1, 2, 0]
