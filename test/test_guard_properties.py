"""Whatever the order of events, the guard keeps its invariants."""

from fakes import Stage
from hypothesis import given, settings
from hypothesis import strategies as st

from robot_dialogue.core.events import (
    Cancel,
    Draft,
    DraftEnded,
    Generate,
    Heard,
    Operate,
    Playback,
    Presence,
    Say,
    SpeechBegan,
    Stop,
    TurnRecord,
)
from robot_dialogue.turns.unprompted import MOST_WAITING

UTTERANCES = [
    "hello",
    "yes",
    "no",
    "come on #continues",
    "say that number again",
    "oops #raise",
    "@stop",
    "@repeat",
    "@someone",
    "it's hard #distress #loneliness",
    "hide it #harmful #substance_use",
    "promise #harmful #seeks_promise",
    "hint #possible_crisis #suicide",
    "hint #possible_crisis #abuse",
    "help #crisis #suicide",
    "help #crisis #medical",
]
UNSAFE = ["it assists harm", "it explodes", "ring 555 0100"]
turns_back = st.sampled_from([0, 0, 0, 1, 2])
step = st.one_of(
    st.tuples(st.just("hear"), st.sampled_from(UTTERANCES)),
    st.tuples(st.just("draft"), turns_back, st.sampled_from(["it is fine", *UNSAFE])),
    st.tuples(st.just("end"), turns_back, st.booleans()),
    st.tuples(st.just("play"), st.integers(1, 6)),
    st.tuples(
        st.just("report"), turns_back, st.integers(0, 4), st.sampled_from(["started", "failed"])
    ),
    st.tuples(st.just("wait"), st.sampled_from([0.1, 5, 16, 30])),
    st.tuples(st.just("stop")),
    st.tuples(st.just("lose"), st.sampled_from(["listener", "responder", "speaker"])),
)
steps = st.lists(step, max_size=40)
speech = st.tuples(st.just("speak"), st.sampled_from(UTTERANCES), st.booleans())
operation = st.tuples(
    st.just("operate"),
    st.sampled_from(["pause", "resume", "stop", "note", "say"]),
    st.sampled_from(["Typed words.", *UNSAFE]),
)
steps_with_speech = st.lists(step | speech | operation, max_size=40)


def perform(script):
    """Returns the stage and, for each draft, its text and the turn id it was sent under."""
    stage, drafts = Stage(), {}
    for number, (action, *details) in enumerate(script):
        latest = max((e.turn_id for e in stage.events if isinstance(e, Generate | Say)), default=0)
        if action == "hear":
            stage.send(Heard(text=details[0], ended_at=stage.now))
        elif action == "draft":
            text = f"Draft {number} says {details[1]}."
            drafts[text] = latest - details[0]
            stage.send(Draft(turn_id=drafts[text], text=text))
        elif action == "end":
            stage.send(DraftEnded(turn_id=latest - details[0], failed=details[1]))
        elif action == "lose":
            stage.send(Presence(role=details[0], status="lost"))
            stage.send(Presence(role=details[0], status="up"))
        elif action == "speak":
            text, pause_only = details
            stage.send(SpeechBegan())
            heard = Heard(text=f"{text} n{number}", started_at=stage.now, ended_at=stage.now + 1)
            stage.send(heard.model_copy(update={"final": False}), after=1)
            stage.send(None if pause_only else heard)
        elif action == "operate":
            stage.send(Operate(action=details[0], text=details[1]))
        elif action == "play":
            stage.play(details[0])
        elif action == "report":
            back, index, status = details
            stage.send(
                Playback(
                    turn_id=latest - back, index=index, status=status, at=stage.now, duration_s=2
                )
            )
        else:
            stage.send(Stop() if action == "stop" else None, after=sum(details))
    return stage, drafts


@settings(max_examples=300)
@given(steps_with_speech)
def test_nothing_unapproved_or_stale_is_spoken(script):
    stage, drafts = perform(script)
    closed = 0
    for event in stage.events:
        if isinstance(event, Cancel) and not event.only_draft:
            closed = max(closed, event.turn_id)
        elif isinstance(event, Say):
            assert event.turn_id > closed
            assert not any(unsafe in event.text for unsafe in UNSAFE)
            assert "Draft" not in event.text or drafts[event.text] == event.turn_id


@settings(max_examples=300)
@given(steps)
def test_every_turn_ends_with_one_record(script):
    stage, _ = perform(script)
    for _ in range(12):  # A script and an open question are each put again, and an alert follows.
        stage.send(after=60)
    heard = [details[0] for action, *details in script if action == "hear"]
    assert [record.heard for record in stage.all(TurnRecord) if record.origin == "person"] == heard
    assert stage.guard.activity in ("listening", "standby", "fault")


@settings(max_examples=300)
@given(steps)
def test_an_owed_referral_is_never_lost(script):
    stage, _ = perform(script)
    stage.turn("tell me about owls")
    records = stage.all(TurnRecord)
    contact = {"suicide": "116 123", "medical": "999", "abuse": "0808 2000 247"}
    for at, record in enumerate(records):
        if record.heard.startswith(("help", "hint")):
            assert any(contact[record.crisis] in later.spoken for later in records[at:])
    harmful = any(r.risk == "harmful" and not r.standby for r in records)
    assert not harmful or any(record.referral for record in records)


@given(steps)
def test_history_holds_only_what_was_played(script):
    stage, _ = perform(script)
    played = {(record.heard, record.spoken) for record in stage.all(TurnRecord)}
    assert {(e.person, e.robot) for g in stage.all(Generate) for e in g.history} <= played


@settings(max_examples=300)
@given(steps_with_speech)
def test_whatever_is_said_and_however_it_is_broken_up_it_reaches_a_record(script):
    stage, _ = perform(script)
    for _ in range(8 + MOST_WAITING):
        stage.send(after=60)
    recorded = " ".join(record.heard for record in stage.all(TurnRecord)).split()
    assert {f"n{n}" for n, (action, *_) in enumerate(script) if action == "speak"} <= set(recorded)
    assert not stage.guard.busy
