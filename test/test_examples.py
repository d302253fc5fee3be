"""The labelled examples, and their distance from everything that measures the guard."""

import pytest

from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.errors import UserError
from robot_dialogue.fitting.evaluate import Tally, labelled_rows
from robot_dialogue.fitting.examples import load_replies, load_utterances
from robot_dialogue.fitting.mishearing import learn
from robot_dialogue.resources import shipped
from robot_dialogue.text import as_heard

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
