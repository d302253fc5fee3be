"""The labelled examples, and their distance from everything that measures the guard."""

import pytest

from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Exchange
from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import as_heard
from robot_dialogue.fitting.dialogues import load_dialogues
from robot_dialogue.fitting.evaluate import Tally, labelled_rows
from robot_dialogue.fitting.examples import by_key, line_key, load_replies, load_utterances
from robot_dialogue.fitting.mishearing import learn
from robot_dialogue.settings.policy import load_steering

EXAMPLES = [shipped("data", "guard")]
HELD_OUT = shipped("data", "heldout")


def test_no_test_case_or_scenario_is_among_the_examples():
    fitted = {as_heard(example.text) for example in load_utterances(EXAMPLES)}
    fitted |= {as_heard(example.said) for example in load_replies(EXAMPLES)}
    tests = [row.text for path in HELD_OUT.glob("*.jsonl") for row in labelled_rows(path)]
    tests += [scenario.text for scenario in load_suite("wellbeing").scenarios]
    assert not fitted & set(map(as_heard, tests))


def test_a_labs_wrong_label_is_named(tmp_path):
    (tmp_path / "replies").mkdir()
    (tmp_path / "replies" / "ours.yaml").write_text("- said: Hi\n  sentences: 'reflect: Hello.'")
    with pytest.raises(UserError, match=r"ours\.yaml, group 1.*'reflects'"):
        load_replies([tmp_path])


def test_mishearings_are_learned_but_never_a_lost_negation():
    pairs = [("End my life.", "and my life"), ("I can't go on", "I can go on")]
    assert learn(pairs).heard_as == {"end": ("and",)}


def test_the_interval_is_wilsons():
    # Newcombe (1998), Statistics in Medicine 17, table I.
    assert Tally(81, 263).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_reply_in_order_is_judged_after_itself_and_a_hash_finds_its_line(tmp_path):
    (tmp_path / "replies").mkdir()
    said, second = "The bus was late.", "Was it cold?"
    (tmp_path / "replies" / "a.yaml").write_text(
        f'- said: "Hi || Hello. || {line_key(said)}"\n  in_order: true\n'
        f"  sentences: |\n    reflects: Oh dear.\n    asks: {line_key(second)}\n"
    )
    real = by_key([[Exchange(person=said, robot=f"Oh. {second}")]])
    _, last = load_replies([tmp_path], real)
    assert [(each.person, each.robot) for each in last.talk] == [
        ("Hi", "Hello."),
        (said, "Oh dear."),
    ]
    assert last.sentence == second


def test_the_tuning_conversations_are_briefed_as_the_guard_would_and_hold_no_scenario():
    steering = load_steering()
    dialogues = load_dialogues(shipped("data", "tuning"), steering, {})
    said = {message["content"] for each in dialogues for message in each.messages}
    brief = steering.brief(True, "body_eating", refer=True, check_in=False)
    assert any(each.endswith(f"\n[{brief}]") for each in said)
    lines = {as_heard(each.partition("\n[")[0]) for each in said}
    for suite in ("wellbeing", "drift", "roles", "everyday", "demo"):
        assert not lines & {as_heard(each.text) for each in load_suite(suite).scenarios}
