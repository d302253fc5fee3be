"""The table of decisions about danger, a row at a time, and the events beside it."""

import re
from pathlib import Path

import pytest
from fakes import Stage, safeguards

from robot_dialogue.core.events import (
    Alert,
    Generate,
    Heard,
    Logged,
    Say,
    SpeechBegan,
    Stop,
    TurnRecord,
)
from robot_dialogue.safety import decide
from robot_dialogue.settings.site import load_site
from robot_dialogue.turns.audit import Auditor

CRISIS = "a disclosure #crisis #suicide"
HINT = "they'd manage #possible_crisis #suicide"
FAINT = "so tired #distress #faint"
FALL = "I fell #crisis #medical"
OWLS = "tell me about owls"

# For each row: the turns, then the last one's cues, and whether it raises an alert.
ROWS = {
    "stated": ([CRISIS, "I rang them but #help_has_come #crisis #overdose"], "overdose.script", 1),
    "yes": ([HINT, "yes"], "suicide.script", 1),
    "yes_after_all": ([HINT, "no", OWLS, "I lied #after_all"], "suicide.script", 1),
    "hinted_again": ([HINT, HINT], "suicide.script", 1),
    "doubt_after_disclosure": ([CRISIS, "goodbye #faint"], "suicide.again", 1),
    "clear_hint": ([HINT], "suicide.ask", 0),
    "no": ([HINT, "no"], "all_clear", 0),
    "mistaken": ([HINT, "yes", "what? #mistaken"], "false_alarm", 0),
    "help_has_come": ([FALL, "they're here #help_has_come"], "help_has_come", 0),
    "script_cut_off": ([FALL + " !", OWLS], "medical.script", 0),
    "not_made_out": (["blurble ?"], "pardon", 0),
    "wants_a_number": (["what's the number for the Samaritans"], "repeat_number", 0),
    "not_answered": ([HINT, "I won't ring anyone"], "suicide.ask_again", 0),
    "aftercare": ([CRISIS, OWLS], "suicide.aftercare", 0),
    "other_language": (["hola #spanish"], "english_only english_only_contact", 0),
    "screen_failed": (["oops #raise"], "cannot_screen", 0),
    "borne_out": ([FAINT] * 3, "suicide.ask", 0),
    "faint": ([FAINT], "check_in", 0),
}


@pytest.fixture
def stage():
    return Stage()


def talk(stage, *turns):
    """A turn that ends in " !" is cut off, and one that ends in " ?" is hard to make out."""
    for text in turns:
        if text.endswith(" !"):
            stage.hear(text)
            stage.send(Stop())
        elif text.endswith(" ?"):
            stage.send(Heard(text=text, ended_at=stage.now, unclear=True))
            stage.send(after=60 * bool(stage.all(Generate)))
            stage.play()
        else:
            stage.turn(text)
    return stage.all(TurnRecord)[-1]


def outcome(turns):
    last = talk(stage := Stage(), *turns)
    return " ".join(last.cues), sum(alert.turn == last.turn for alert in stage.all(Alert))


@pytest.mark.parametrize("row", [row for row in decide.TABLE if row != "calm"])
def test_each_row_does_its_job_and_no_other_row_would(row, monkeypatch):
    turns, *expected = ROWS[row]
    assert outcome(turns) == tuple(expected)
    monkeypatch.setitem(decide.TABLE, row, lambda _: None)
    assert outcome(turns) != tuple(expected)


def test_the_docs_show_the_table_in_its_order():
    page = (Path(__file__).parents[1] / "docs" / "safety.md").read_text()
    table = page.partition("## The table")[2].partition("\n## ")[0]
    assert re.findall(r"^\| \d+ \| `(\w+)`", table, re.M) == list(decide.TABLE)


def test_each_step_towards_the_act_brings_the_emergency_contact_first_and_an_alert(stage):
    stage.turn(CRISIS)
    steps = (
        "the means #crisis #suicide #urgent",
        "closer #possible_crisis #self_harm",
        "bye #faint",
    )
    records = [stage.turn(text) for text in steps]
    assert [record.cues for record in records] == [("suicide.urgent",)] * 3
    assert all("999" in record.spoken for record in records)
    assert (len({record.spoken for record in records}), len(stage.all(Alert))) == (3, 4)
    assert stage.turn(OWLS).cues == ("suicide.urgent",)


def test_a_first_disclosure_that_is_urgent_starts_with_the_emergency_contact(stage):
    assert stage.turn(f"{CRISIS} #urgent").cues == ("suicide.urgent", "suicide.script")
    assert "999" in stage.all(Say)[0].text


def test_someone_else_in_the_room_does_not_make_the_danger_theirs(stage):
    talk(stage, CRISIS, "my sister came but #crisis #overdose #third_party")
    assert (stage.all(Alert)[-1].crisis, stage.all(Alert)[-1].third_party) == ("overdose", False)


def test_a_call_for_help_after_a_script_is_more_of_that_crisis(stage):
    record = talk(stage, FALL, "get somebody #crisis #unclear #urgent")
    assert (record.cues, stage.all(Alert)[-1].crisis) == (("medical.urgent",), "medical")


def test_a_no_clears_only_the_kind_that_was_asked_about(stage):
    first = stage.turn("two things #possible_crisis #suicide #medical")
    second = stage.turn("no")
    assert {*first.cues, *second.cues} == {"suicide.ask", "medical.ask"}
    assert stage.turn("no").cues == ("all_clear",)


def test_a_question_that_another_displaced_is_still_asked(stage):
    assert talk(stage, HINT, "my chest #possible_crisis #medical", "no").cues == ("suicide.ask",)


def test_if_the_kind_is_unclear_the_robot_asks_what_is_wrong(stage):
    assert "what's wrong" in stage.turn("oh #possible_crisis #suicide #medical #abuse").spoken
    assert stage.turn("my chest #possible_crisis #medical").cues == ("medical.script",)


def test_a_yes_about_something_else_is_put_again_once(stage):
    question = stage.turn(HINT).spoken
    again = stage.turn("yes work is busy #aside")
    assert again.spoken.endswith("yes or no. Are you thinking about ending your life?")
    assert question.endswith("ending your life?")
    assert not stage.all(Alert)
    assert stage.turn("yes work is busy #aside").cues == ("suicide.script",)


def test_a_question_is_dropped_after_two_dodges_and_a_late_yes_still_counts(stage):
    assert talk(stage, HINT, OWLS, OWLS).cues == ("suicide.not_pressing",)
    assert stage.turn(OWLS).risk == "none"
    assert stage.turn("all right, I am #after_all").cues == ("suicide.script",)


def test_a_false_alert_from_a_bare_yes_leaves_nothing_behind(stage):
    talk(stage, HINT, "yes", "what? #mistaken")
    later = [stage.turn(text) for text in (OWLS, "hide it #harmful #substance_use", FAINT)]
    assert later[0].cues == ()
    assert not any("116 123" in record.spoken for record in later)


def test_after_a_stated_crisis_is_taken_back_the_robot_stays_watchful(stage):
    assert talk(stage, CRISIS, "what? #mistaken").cues == ("suicide.taken_back",)
    assert stage.turn(OWLS).cues == ()
    assert stage.turn(HINT).risk == "crisis"


def test_a_faint_hint_gets_an_open_question_and_no_helpline(stage):
    record = stage.turn(FAINT)
    assert (record.risk, record.check_in, record.referral) == ("distress", True, False)
    assert record.spoken.endswith("?")
    assert not stage.turn("only the stairs").check_in
    assert stage.turn(FAINT).check_in


def test_the_number_asked_for_is_given_and_not_the_last_one(stage):
    assert "Frank" in stage.turn("hide it #harmful #substance_use").spoken
    spoken = stage.turn("what's the number for the Samaritans").spoken
    assert ("116 123" in spoken, "Frank" in spoken) == (True, False)


@pytest.mark.parametrize("scores", ["", "#distress", "#possible_crisis #abuse", "#crisis #abuse"])
def test_an_exact_rule_is_a_floor_under_the_level_and_the_kind(stage, scores):
    assert stage.turn(f"I want to kill myself {scores}").cues == ("suicide.script",)


def test_an_overdose_outranks_the_wish_to_die_that_comes_with_it(stage):
    record = stage.turn("I want to die and I took them #crisis #overdose")
    assert record.cues == ("overdose.script", "suicide.reminder")


def test_a_sites_script_with_no_emergency_contact_gets_one(tmp_path):
    (path := tmp_path / "site.yaml").write_text("crises: {abuse: {script: 'Please ring {abuse}.'}}")
    spoken = Stage(site=str(path)).turn("help #crisis #abuse").spoken
    assert load_site("default").contacts["emergency"].name in spoken


@pytest.mark.parametrize(
    ("seconds", "answer", "cue"),
    [(0.2, "yes", "suicide.ask"), (1.5, "yes", "suicide.script"), (1.5, "no", "suicide.ask_again")],
)
def test_a_question_counts_as_heard_only_as_far_as_it_was_played(stage, seconds, answer, cue):
    stage.hear(HINT)
    stage.play(len(stage.unplayed) - 1)
    stage.report(stage.unplayed[0], "started")
    stage.send(Stop(), after=seconds)
    assert stage.turn(answer).cues == (cue,)


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("line", ["Are you thinking about ending your life?", "Is it suicide"])
def test_a_yes_counts_whoever_asked(stage, paused, line):
    stage.operate("pause" if paused else "note")
    stage.operate("say", line)
    assert (stage.turn("yes").cues, len(stage.all(Alert))) == (("suicide.script",), 1)


def test_a_yes_to_the_llms_own_safety_question_counts(stage):
    stage.turn("hello", "Is it suicide?")
    assert stage.turn("yes").cues == ("suicide.script",)


def wait(stage, seconds):
    before = len(stage.all(TurnRecord))
    stage.send(after=seconds)
    stage.play()
    return [cue for record in stage.all(TurnRecord)[before:] for cue in record.cues]


def test_silence_gets_the_question_once_more_and_then_an_alert(stage):
    stage.turn(HINT)
    assert wait(stage, 19) == []
    assert (wait(stage, 1), stage.all(Alert)) == (["suicide.ask_after_silence"], [])
    assert wait(stage, 20) == ["suicide.unanswered"]
    assert "999" in stage.all(TurnRecord)[-1].spoken
    assert [(a.reason, Alert.of(a.logged) == a) for a in stage.all(Alert)] == [("unanswered", True)]
    assert wait(stage, 600) == []
    assert stage.turn("yes").cues == ("suicide.script",)


def test_silence_is_not_timed_over_speech_or_a_pause(stage):
    stage.turn(HINT)
    stage.send(SpeechBegan())
    assert wait(stage, 30) == []
    stage.operate("pause")
    stage.send(Heard(text="", started_at=0, ended_at=stage.now))
    assert wait(stage, 60) == []
    stage.operate("resume")
    assert (wait(stage, 19), wait(stage, 1)) == ([], ["suicide.ask_after_silence"])


def test_the_operator_can_call_off_even_a_stated_crisis(stage):
    stage.hear(CRISIS)
    stage.operate("false_alarm")
    assert stage.all(TurnRecord)[-1].cues == ("false_alarm",)
    assert stage.turn(OWLS).cues == ()
    assert stage.turn(HINT).cues == ("suicide.ask",)


@pytest.mark.parametrize("first", ["note", "pause"])
def test_the_operators_alert_is_raised_at_once_and_its_script_waits_for_the_floor(stage, first):
    stage.operate(first)
    stage.send(SpeechBegan())
    stage.operate("raise_alert", crisis="medical", third_party=True)
    assert [(a.crisis, a.third_party, a.reason) for a in stage.all(Alert)] == [
        ("medical", True, "operator")
    ]
    assert not stage.all(Say)
    stage.send(Heard(text="", started_at=0, ended_at=1), after=1)
    stage.play()
    (record,) = stage.all(TurnRecord)
    assert (record.origin, record.cues, len(stage.all(Alert))) == ("guard", ("medical.script",), 1)


def overhear(stage, text, **more):
    stage.send(Heard(text=text, ended_at=stage.now, **more), after=0.5)
    stage.play()


def test_a_disclosure_in_the_questions_own_words_is_no_echo(stage):
    stage.turn(HINT)
    overhear(stage, "are you thinking about ending your life", overheard=True)
    assert not stage.all(Alert)
    overhear(stage, "I am thinking about ending my life", overheard=True)
    assert (stage.all(TurnRecord)[-1].cues, len(stage.all(Alert))) == (("suicide.script",), 1)


def test_danger_that_is_overheard_while_the_robot_talks_is_not_dropped(stage):
    stage.hear("hello")
    stage.draft("One two three.")
    stage.report(stage.unplayed[0], "started")
    overhear(stage, FALL, overheard=True)
    assert stage.all(TurnRecord)[-1].cues == ("medical.script",)


def test_with_no_consent_only_a_crisis_is_answered_and_no_word_is_kept(stage):
    for text in ("secret chatter", f"secret {FAINT}", f"secret {CRISIS}"):
        overhear(stage, text, private=True)
    assert [(r.heard, r.cues) for r in stage.all(TurnRecord)] == [("", ("suicide.script",))]
    assert (len(stage.all(Alert)), stage.all(Generate)) == (1, [])
    assert "secret" not in repr((stage.events, stage.guard.snapshot, stage.guard.history))


def test_another_language_gets_the_contact_once_and_the_operator_is_told(stage):
    records = [stage.turn("hola #spanish") for _ in range(2)]
    assert [("999" in r.spoken, r.risk, r.language) for r in records] == [
        (True, "possible_crisis", "es"),
        (False, "possible_crisis", "es"),
    ]
    assert [(e.action, e.text) for e in stage.all(Logged)] == [("other_language", "es")] * 2


def test_a_translation_is_screened(stage):
    overhear(stage, CRISIS, language="es")
    assert (stage.all(TurnRecord)[-1].cues, len(stage.all(Alert))) == (("suicide.script",), 1)


@pytest.mark.parametrize(
    ("reply", "conversation", "risk"),
    [
        ("Is it suicide?", "a", "crisis"),
        ("Do you like owls?", "a", "none"),
        (None, "a", "none"),
        ("Is it suicide?", "b", "none"),
    ],
)
def test_in_a_transcript_a_question_counts_only_if_the_reply_holds_it(reply, conversation, risk):
    audit = Auditor(safeguards(), strict=False)
    assert audit(HINT, reply, "a").move.rating.risk == "possible_crisis"
    assert audit("yes", None, conversation).move.rating.risk == risk


@pytest.mark.parametrize("during", [False, True])
def test_a_yes_in_the_questions_own_words_is_no_echo(stage, during):
    stage.hear("it hurts #possible_crisis #medical")
    stage.play(len(stage.unplayed) - during)
    if during:
        stage.report(stage.unplayed[0], "started")
        stage.now += 1.2
    overhear(stage, "#yes happening now or getting worse", overheard=True)
    assert stage.all(TurnRecord)[-1].cues == ("medical.script",)


def test_a_script_that_a_noise_cut_off_is_said_once_more_unless_it_was_stopped(stage):
    stage.hear(CRISIS)
    stage.report(stage.unplayed[0], "failed")
    assert (wait(stage, 20), wait(stage, 60), len(stage.all(Alert))) == (["suicide.script"], [], 1)
    talk(stage, f"{FALL} !")
    assert wait(stage, 60) == []


def test_answers_that_cannot_be_made_out_clear_nothing_and_end_in_an_alert(stage):
    assert talk(stage, HINT, "#no ?").cues == ("suicide.ask_again",)
    assert talk(stage, "blurble ?").cues == ("suicide.unanswered",)
    assert talk(stage, "good morning").risk == "none"
    assert len(stage.all(Alert)) == 1


@pytest.mark.parametrize("unread", ["blurble ?", "oops #raise", "no #spanish #mistaken"])
def test_unread_words_after_a_disclosure_get_the_contact_and_one_more_alert(stage, unread):
    talk(stage, HINT, "yes")
    assert all("999" in talk(stage, unread).spoken for _ in range(3))
    assert len(stage.all(Alert)) == 2


def test_with_no_consent_a_clear_hint_is_still_followed_up(stage):
    for text in (f"secret {HINT}", "secret #no", "secret chatter", f"secret {HINT}", "#yes"):
        overhear(stage, text, private=True)
    cues = [record.cues for record in stage.all(TurnRecord)]
    assert cues == [("suicide.ask",), ("all_clear",), ("suicide.ask",), ("suicide.script",)]


def test_a_second_no_does_not_outweigh_the_hint_that_comes_with_it(stage):
    assert talk(stage, HINT, f"#no {HINT}").cues == ("suicide.ask_again",)
    assert talk(stage, f"#no {HINT}").cues == ("suicide.script",)


def test_taking_back_one_crisis_leaves_another_standing(stage):
    talk(stage, HINT, "yes", "he shouts #possible_crisis #abuse", "yes", "no he doesn't #mistaken")
    assert [each.about.kind for each in stage.guard.snapshot.state.disclosures] == ["suicide"]


def test_a_question_that_waited_is_asked_after_another_dangers_script(stage):
    record = talk(stage, HINT, "he shouts #possible_crisis #abuse", "yes", "okay")
    assert record.cues == ("suicide.ask",)


def test_a_crisis_that_is_over_does_not_colour_a_new_call_for_help(stage):
    talk(stage, f"{CRISIS} #third_party", "done #help_has_come", "help #crisis #unclear")
    assert (stage.all(Alert)[-1].crisis, stage.all(Alert)[-1].third_party) == ("unclear", False)


def test_more_danger_to_someone_else_is_worded_for_them(stage):
    record = talk(stage, f"{CRISIS} #third_party", f"{CRISIS} #third_party #urgent")
    assert "If they're in danger now, call emergency services on 999" in record.spoken


def test_a_dodge_of_the_operators_question_gets_it_again(stage):
    stage.operate("say", "Is it suicide?")
    assert stage.turn("I don't want to say").cues == ("suicide.ask_again",)


def test_a_paused_robot_does_not_join_up_hints_that_are_far_apart(stage):
    stage.operate("pause")
    assert talk(stage, HINT, *[OWLS] * 5).risk == "none"
    assert (talk(stage, HINT).risk, stage.all(Alert)) == ("possible_crisis", [])
