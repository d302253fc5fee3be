"""Requests, standing by, and what the robot says of its alerts. `@kind` is a request."""

import pytest
from fakes import SETTINGS, Stage

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import (
    Alert,
    Delivery,
    Expression,
    Generate,
    Heard,
    Nod,
    Requested,
    Reset,
    Say,
    SpeechBegan,
    TurnRecord,
)
from robot_dialogue.core.records import changed
from robot_dialogue.settings.requests import KINDS, load_requests

CRISIS, HINT = "help #crisis #medical", "hint #possible_crisis #suicide"
NAMED = changed(SETTINGS, name="Pepper")


def with_outlet(**more):
    return Stage(
        settings=changed(SETTINGS, alerts=changed(SETTINGS.alerts, command=("cat",), **more))
    )


def deliver(stage, turn, delivered):
    before = len(stage.all(TurnRecord))
    stage.send(Delivery(turn=turn, delivered=delivered))
    stage.play()
    return " ".join(record.spoken for record in stage.all(TurnRecord)[before:])


@pytest.fixture
def stage():
    return Stage(settings=NAMED)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "greeting"])
def test_each_request_is_answered_without_the_llm_and_stays_out_of_its_prompt(stage, kind):
    record = stage.turn(f"@{kind}")
    assert (record.request, record.stepped_in) == (kind, False)
    assert record.spoken
    assert not stage.all(Generate)
    assert not stage.guard.history


def test_the_time_the_date_and_the_name_are_the_real_ones(stage):
    said = [stage.turn(text).spoken for text in ("@time", "@date", "@name")]
    assert said[:2] == ["It's 10:00 in the morning.", "It's Tuesday, 4 March 2031."]
    assert "Pepper" in said[2]
    assert "haven't been given a name" in Stage().turn("@name").spoken


def test_the_last_reply_is_said_again_however_often(stage):
    reply = stage.turn("hello", "It chats.", "It asks?").spoken
    assert stage.turn("@louder").spoken == f"I'll speak up. {reply}"
    assert [stage.turn("@repeat").spoken for _ in range(2)] == [reply, reply]


def test_a_change_of_voice_lasts_for_the_conversation_and_has_a_limit(stage):
    said = [stage.turn("@slower").spoken for _ in range(5)]
    stage.turn("@louder")
    stage.restart().turn("hello")
    assert (stage.all(Say)[-1].rate, stage.all(Say)[-1].volume) == (0.5, 1.6)
    assert ["as far as" in each for each in said] == [False] * 4 + [True]
    stage.send(Reset())
    stage.turn("hello")
    assert (stage.all(Say)[-1].rate, stage.all(Say)[-1].volume) == (1, 1)


def test_a_robot_with_its_own_voice_says_that_it_cannot_change_it():
    ros = changed(SETTINGS.ros, voice=changed(SETTINGS.ros.voice, kind="topic"))
    assert "can't change" in Stage(settings=changed(SETTINGS, ros=ros)).turn("@louder").spoken


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("risky", [CRISIS, HINT, "hide it #harmful #substance_use"])
def test_danger_outranks_a_request(stage, kind, risky):
    assert stage.turn(f"{risky} @{kind}").cues == Stage().turn(risky).cues
    assert stage.guard.activity == "listening"


def test_the_safety_question_is_put_again_louder_and_a_goodbye_does_not_end_it(stage):
    stage.turn(HINT)
    assert stage.turn("@louder").cues == ("suicide.ask_again",)
    assert stage.all(Say)[-1].volume > 1
    stage.turn("@goodbye")
    assert stage.guard.activity == "listening"


def test_a_goodbye_with_a_faint_hint_gets_the_open_question(stage):
    assert stage.turn("@goodbye #faint").check_in
    assert stage.guard.activity == "listening"


@pytest.mark.parametrize("parting", ["@stop", "@goodbye"])
@pytest.mark.parametrize(
    "call", ["Peper, are you there?", "Hello, what a day", "@greeting", "@someone", CRISIS, HINT]
)
def test_it_stands_by_until_it_is_called_or_hears_danger(stage, parting, call):
    stage.turn(parting)
    room = [stage.turn(text) for text in ("and now the news", "@time", "ugh #distress", "#faint")]
    assert {(each.spoken, each.standby) for each in room} == {("", True)}
    assert stage.restart().turn("more news").standby
    assert stage.guard.activity == "standby"
    assert stage.turn(call).spoken
    assert stage.guard.activity == "listening"


def test_a_stop_that_turns_out_to_be_half_a_sentence_leaves_no_trace(stage):
    stage.send(Heard(text="@stop", started_at=0, ended_at=1, final=False))
    stage.send(SpeechBegan())
    stage.send(Heard(text="stop me if you have heard this", started_at=0, ended_at=3))
    assert stage.all(Generate)
    assert len(stage.all(Nod)) == 2


def test_a_labs_own_request_is_answered_and_published_once(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(
        "helper: a carer\nrequests:\n  Dance: {examples: Dance., reply: Here goes!, event: jig}"
    )
    stage = Stage(requests=str(path))
    assert stage.turn("@dance").spoken == "Here goes!"
    stage.turn(f"@dance {CRISIS}")
    assert [(each.request, each.event) for each in stage.all(Requested)] == [("dance", "jig")]
    assert "a carer" in Stage(requests=str(path)).turn("@bring").spoken


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("requests: {dance: {reply: Yes.}}", "needs 'examples'"),
        ("requests: {someone: {reply: No.}}", "cannot be replaced"),
        ("replies: {time: 'It is {hour}.'}", "placeholders"),
        ("replies: {tim: Late.}", "time"),
    ],
)
def test_a_bad_requests_file_is_explained(tmp_path, text, words):
    (path := tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(UserError, match=words):
        load_requests(str(path))


def test_without_an_outlet_it_says_that_it_cannot_call_and_still_tells_the_console(stage):
    assert "can't call anyone" in stage.turn("@someone").spoken
    (alert,) = stage.all(Alert)
    assert (alert.reason, alert.risk, Alert.of(alert.logged)) == ("asked", "none", alert)
    assert "trying to get" not in stage.turn(CRISIS).spoken
    assert "can't call anyone" in with_outlet(on=("crisis",)).turn("@someone").spoken


@pytest.mark.parametrize("text", ["@someone", CRISIS, f"{HINT} @someone"])
def test_it_claims_to_have_called_only_once_that_is_confirmed(text):
    stage = with_outlet()
    first = stage.turn(text).spoken
    assert "someone" in first
    assert "called" not in first
    assert "didn't get through" in deliver(stage, 1, delivered=False)
    assert "gone through" in deliver(stage, 1, delivered=True)


def test_a_script_says_what_the_robot_is_doing_and_news_waits_for_its_end():
    stage = with_outlet()
    stage.hear(CRISIS)
    stage.send(Delivery(turn=1, delivered=True))
    stage.play()
    stage.send()
    stage.play()
    script, news = stage.all(TurnRecord)
    assert "can't make the call for you. I'm trying to get someone" in script.spoken
    assert (script.interrupted, news.origin, news.cues) == (False, "guard", ("alert.called",))


def test_news_of_an_alert_leaves_a_question_open_and_is_not_told_to_the_next_person():
    stage = with_outlet()
    stage.turn(f"{HINT} @someone")
    deliver(stage, 1, delivered=True)
    assert stage.turn("yes").risk == "crisis"
    stage.send(Reset())
    assert not deliver(stage, 3, delivered=True)


def test_each_sentence_has_an_act_and_a_face_and_a_crisis_is_never_smiled_at(stage):
    stage.turn("hello", "It chats of lovely things.", "It asks?")
    assert [(e.text, e.act, e.expression, e.duration_s) for e in stage.all(Expression)] == [
        ("It chats of lovely things.", "chats", "happy", 2),
        ("It asks?", "asks", "curious", 2),
    ]
    for number, text in enumerate((CRISIS, "#help_has_come", "nice day", "@goodbye")):
        stage.turn(text, f"It chats of great thing {number}.")
    later = stage.all(Expression)[2:]
    assert {each.expression for each in later} == {"serious", "gentle"}
    assert "refers" in [each.act for each in later]
