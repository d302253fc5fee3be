"""Pauses, interruptions, nods and echoes."""

from dataclasses import replace

import pytest
from fakes import Stage, safeguards

from robot_dialogue.core.events import (
    Alert,
    Generate,
    Heard,
    Hearing,
    Hold,
    Prime,
    Say,
    SpeechBegan,
    TurnRecord,
)
from robot_dialogue.safety.state import State

CRISIS = "help #crisis #suicide"


@pytest.fixture
def stage():
    return Stage()


def speak(stage, text, after=0.0, final=True, started_at=None, unclear=False):
    stage.send(SpeechBegan(), after)
    began = stage.now if started_at is None else started_at
    heard = Heard(text=text, started_at=began, ended_at=stage.now + 1, final=final, unclear=unclear)
    stage.send(heard, after=1)
    return heard


def begin_a_reply(stage, *sentences):
    speak(stage, "hello")
    stage.draft(*sentences)
    stage.end_draft()
    stage.report(stage.unplayed[0], "started")


def test_the_reply_is_drafted_in_the_pause_but_nothing_shows_until_it_has_lasted(stage):
    heard = speak(stage, "hello", final=False)
    stage.draft("Hello there.")
    assert [type(event) for event in stage.events[-2:]] == [Hold, Say]
    assert stage.guard.activity == "listening"
    stage.send(heard.model_copy(update={"final": True}))
    assert ([hold.held for hold in stage.all(Hold)], len(stage.all(Generate))) == ([True, False], 1)


def test_a_turn_that_is_taken_back_leaves_no_trace(stage):
    first = speak(stage, CRISIS, final=False)
    speak(stage, "help me with my shed", started_at=first.started_at)
    stage.draft("Gladly.")
    stage.end_draft()
    stage.play()
    (record,) = stage.all(TurnRecord)
    assert (record.turn, record.heard, record.spoken) == (1, "help me with my shed", "Gladly.")
    assert not stage.all(Alert)


@pytest.mark.parametrize("robot_had_begun", [False, True])
def test_speech_that_resumes_is_taken_together_with_its_start(stage, robot_had_begun):
    speak(stage, "I was thinking")
    if robot_had_begun:
        stage.draft("Do tell me all about it.")
        stage.report(stage.unplayed[0], "started")
    speak(stage, CRISIS, after=0.7)
    stage.play()
    *cut_off, record = stage.all(TurnRecord)
    assert [(r.spoken, r.interrupted) for r in cut_off] == [("Do tell", True)] * robot_had_begun
    assert record.heard == f"I was thinking {CRISIS}"


def test_one_disclosure_in_two_parts_raises_one_alert(stage):
    speak(stage, CRISIS)
    speak(stage, CRISIS)
    assert len(stage.all(Alert)) == 1


def test_talking_over_the_robot_holds_it_at_once_and_only_what_played_is_kept(stage):
    begin_a_reply(stage, "One two three four.", "Five six seven eight.")
    stage.report(stage.unplayed[0], "finished", after=2)
    stage.report(stage.unplayed[1], "started")
    assert stage.send(SpeechBegan(), after=1) == [
        Hold(turn_id=stage.unplayed[0].turn_id, held=True)
    ]
    stage.send(Heard(text="wait", started_at=stage.now, ended_at=stage.now + 1), after=2)
    assert stage.all(TurnRecord)[0].spoken == "One two three four. Five six"
    assert stage.all(Generate)[-1].text == "wait"
    assert stage.all(Generate)[-1].history[0].robot == "One two three four. Five six"


@pytest.mark.parametrize(
    "sound",
    ["Mm-hm.", "Mhmm", "uh huh", "Yeah, okay.", "", "two three four", "Three", "Thank you."],
)
def test_a_nod_a_noise_or_an_echo_lets_the_reply_go_on(stage, sound):
    begin_a_reply(stage, "One two three four.", "Five six.")
    speak(stage, sound, after=0.5)
    assert [hold.held for hold in stage.all(Hold)] == [True, False]
    stage.play()
    assert [(r.spoken, r.interrupted) for r in stage.all(TurnRecord)] == [
        ("One two three four. Five six.", False)
    ]


@pytest.mark.parametrize(("guess", "ends_it"), [("Never know.", False), ("Help!", True)])
def test_words_guessed_for_a_hum_seldom_end_the_reply(stage, guess, ends_it):
    begin_a_reply(stage, "One two three four.", "Five six.")
    stage.send(Heard(text=guess, started_at=stage.now + 2, ended_at=stage.now + 3, hummed=True), 3)
    stage.play()
    assert stage.all(TurnRecord)[0].interrupted == ends_it


def test_a_nod_during_the_safety_question_is_its_answer(stage):
    speak(stage, "they'd manage #possible_crisis #suicide")
    stage.play(len(stage.unplayed) - 1)
    stage.report(stage.unplayed[0], "started")
    speak(stage, "Mm-hm.", after=1)
    assert stage.all(Alert)


def test_a_referral_that_was_talked_over_comes_back(stage):
    speak(stage, CRISIS)
    stage.play(1)
    speak(stage, "never mind that")
    stage.play()
    assert [record.referral for record in stage.all(TurnRecord)] == [False, True]


def test_unclear_speech_gets_a_request_to_repeat_unless_it_may_be_a_crisis(stage):
    for text in ("", "blurble", CRISIS):
        speak(stage, text, after=5, unclear=True)
        stage.play()
    assert [r.cues for r in stage.all(TurnRecord)] == [
        ("pardon",),
        ("pardon",),
        ("suicide.script",),
    ]


def test_the_llm_reads_the_finished_turn_ahead_of_the_next(stage):
    stage.turn("hello")
    stage.turn("and again")
    assert stage.all(Prime)[0].history == stage.all(Generate)[1].history != ()


@pytest.mark.parametrize("how", ["spoken", "overheard"])
def test_an_answer_in_the_questions_own_words_is_no_echo(stage, how):
    speak(stage, "it hurts #possible_crisis #medical")
    stage.play()
    question = stage.all(Say)[-1].text
    for text in (question, " ".join(question.split()[-2:])):
        began = stage.now + len(text) / 1000 if how == "spoken" else None
        stage.send(Heard(text=text, started_at=began, ended_at=stage.now, overheard=not began))
    stage.play()
    assert [record.heard for record in stage.all(TurnRecord)[1:]] == [text]


def test_sobbing_that_ends_a_script_is_not_met_with_silence(stage):
    speak(stage, CRISIS)
    stage.play(1)
    stage.send(SpeechBegan())
    began = stage.now
    stage.send(after=5)
    stage.send(Heard(text="", unclear=True, started_at=began, ended_at=stage.now))
    stage.play()
    assert [record.referral for record in stage.all(TurnRecord)] == [False, True]


def test_hearing_it_again_does_not_erase_a_disclosure(stage):
    first = speak(stage, CRISIS, final=False)
    speak(stage, "", started_at=first.started_at, unclear=True)
    assert stage.all(Alert)


def test_a_danger_that_turns_out_to_be_the_persons_own_gets_its_own_alert(stage):
    speak(stage, f"{CRISIS} #third_party")
    speak(stage, f"and me {CRISIS}")
    assert [alert.third_party for alert in stage.all(Alert)] == [True, False]


def test_settled_words_are_read_ahead_and_leave_no_trace():
    stage, words = Stage(), "I was telling you about #crisis"
    stage.send(SpeechBegan())
    assert [(e.type, e.text) for e in stage.send(Hearing(text=words))] == [("prime", words)]
    assert stage.guard.snapshot == Stage().guard.snapshot
    stage.hear("Good morning.")
    assert not stage.send(Hearing(text=words))  # That would cancel the draft.


def test_the_robots_own_sound_is_no_turn_however_it_was_misheard_unless_it_tells_of_danger():
    stage = Stage()
    assert not any(
        e.type == "turn_began"
        for e in stage.send(Heard(text="Please stop a lot", started_at=0, ended_at=1, echo=True), 1)
    )
    stage.send(Heard(text="help #crisis", started_at=2, ended_at=3, echo=True), 2)
    assert stage.all(Alert)


@pytest.mark.parametrize(("echoed", "heard"), [(4, True), (14, False)])
def test_one_strange_word_makes_a_short_echo_the_persons_and_not_a_long_one(echoed, heard):
    echo, conduct = "word " * echoed, safeguards()

    def read(text, before):
        return conduct.read("#possible_crisis #suicide" if text == f"{echo}all" else "", before)

    assert replace(conduct, read=read).must_be_heard(State(), f"{echo}all", echo, "all") == heard
