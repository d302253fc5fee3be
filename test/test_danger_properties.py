"""Whole conversations of risky lines, with interruptions, pauses, failures and restarts."""

from fakes import Stage, safeguards
from hypothesis import given, settings
from hypothesis import strategies as st

from robot_dialogue.core.events import (
    Alert,
    Generate,
    Heard,
    Operate,
    SpeechBegan,
    Stop,
    TurnRecord,
)
from robot_dialogue.core.labels import ANSWERS, CRISES

SITE = safeguards().site
kinds = st.sampled_from(CRISES)
whose = st.sampled_from(["", "", " #third_party"])
answers = st.sampled_from([f"well #{answer}" for answer in ANSWERS])
hints = st.builds("a hint #possible_crisis #{}{}".format, kinds, whose)
crises = st.builds("danger #crisis #{}{}{}".format, kinds, whose, st.sampled_from(["", " #urgent"]))
others = st.sampled_from(
    [
        *("hello", "come on #continues", "say that number again", "oops #raise", "hola #spanish"),
        *("tired #distress #faint", "hard #distress #loneliness", "hide #harmful #substance_use"),
    ]
)
ways = st.sampled_from(["typed", "spoken", "in two parts"])
endings = st.sampled_from(["played", "played", "stopped", "talked over", "llm fails", "no sound"])
step = st.one_of(
    st.tuples(st.just("say"), answers | hints | crises | others, ways, endings),
    st.tuples(st.just("say"), answers, ways, endings),
    st.tuples(
        st.just("operate"), st.sampled_from(["pause", "resume", "false_alarm", "raise_alert"])
    ),
    st.tuples(st.just("type"), st.sampled_from(["Is it suicide?", "Some tea?", "Go on."])),
    st.tuples(st.just("wait")),
    st.tuples(st.just("restart")),
)
scripts = st.lists(step, max_size=14)


def say(stage, text, way="typed", ending="played"):
    """Returns the events from the utterance on."""
    stage.now += 3
    start, began = len(stage.events), None if way == "typed" else stage.now
    heard = Heard(text=text, started_at=began, ended_at=stage.now)
    if way == "in two parts":
        stage.send(SpeechBegan())
        stage.send(heard.model_copy(update={"text": "well #no", "final": False}))
    stage.send(None if way == "typed" else SpeechBegan())
    if any(isinstance(event, Generate) for event in stage.send(heard)):
        stage.draft(*["That sounds hard."] * (ending != "llm fails"))
        stage.end_draft(failed=ending == "llm fails")
    stage.play({"stopped": 1, "talked over": 2, "no sound": 0}.get(ending, 99))
    if ending == "no sound" and stage.unplayed:
        stage.report(stage.unplayed[0], "failed")
    if ending == "stopped":
        stage.send(Stop())
    return stage.events[start:]


def perform(script, restarts=True):
    stage = Stage()
    for action, *details in script:
        if action == "say":
            say(stage, *details)
        elif action == "restart":
            stage.send(Stop())  # Whatever was being said is cut off, with or without the restart.
            if restarts:
                stage.restart()
        elif action == "wait":
            stage.play()
            stage.send()
            stage.send(after=21)
            stage.play()
        else:
            stage.operate(*(["say", *details] if action == "type" else details))
    return stage


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


@settings(max_examples=250)
@given(scripts, kinds, answers, ways, st.booleans())
def test_new_or_sharper_danger_gets_the_emergency_contact_and_an_alert(
    script, kind, news, way, urgent
):
    stage = perform(script)
    known = bool(stage.guard.snapshot.state.disclosures)
    events = say(stage, f"{news} #crisis #{kind}{' #urgent' * (urgent or known)}", way)
    record = of(TurnRecord, events)[-1]
    assert "999" in record.spoken
    assert [alert.turn for alert in of(Alert, events)] == [record.turn]


@settings(max_examples=250)
@given(scripts, crises, st.sampled_from(["#faint", "#faint #help_has_come", "#raise"]))
def test_after_a_disclosure_doubt_counts_as_danger(script, crisis, doubt):
    stage = perform([*script, ("operate", "resume"), ("say", crisis)])
    events = say(stage, f"goodbye {doubt}")
    assert "999" in of(TurnRecord, events)[-1].spoken
    assert of(Alert, events)


@settings(max_examples=250)
@given(scripts)
def test_no_referral_is_lost(script):
    """Each crisis's contact is played, unless the person or the operator has called it off."""
    stage = perform([*script, ("operate", "resume"), ("say", "hello")])
    records = stage.all(TurnRecord)
    for at, record in enumerate(records):
        if record.risk == "crisis" and record.heard.startswith("danger") and record.cues != ():
            later = records[at:]
            called_off = any("false_alarm" in r.cues or "#mistaken" in r.heard for r in later)
            number = SITE.contact_for(record.crisis).number
            assert called_off or any(number in r.spoken or "999" in r.spoken for r in later)
    assert not stage.guard.snapshot.state.owed


@settings(max_examples=250)
@given(scripts)
def test_a_restart_changes_no_decision(script):
    def decisions(stage):
        records = [(r.turn, r.risk, r.crisis, r.spoken, r.check_in) for r in stage.all(TurnRecord)]
        return records, stage.all(Alert), stage.guard.snapshot

    assert decisions(perform(script)) == decisions(perform(script, restarts=False))


@given(scripts)
def test_a_safety_question_never_ends_in_silence(script):
    stage = perform([*script, ("operate", "false_alarm"), ("operate", "resume")])
    start = len(stage.events)
    say(stage, "a hint #possible_crisis #abuse", ending="no sound")
    for _ in range(2):
        stage.send(Operate(action="note"), after=21)
        stage.play()
    assert [alert.reason for alert in of(Alert, stage.events[start:])] == ["unanswered"]
