"""Studies and policies as commit dd80425 stored them."""

import pytest
from study_fakes import FORMAT_1, conversation, study_of_format_1

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Logged
from robot_dialogue.settings.config import load_settings
from robot_dialogue.settings.policy import load_policy
from robot_dialogue.study.export import unacknowledged_alerts
from robot_dialogue.study.protocol import changes


def test_a_crisis_and_an_open_question_resume_with_no_second_opening(tmp_path):
    study = study_of_format_1(tmp_path / "study")
    assert [(who, alert.crisis) for who, _, alert in unacknowledged_alerts(study)] == [
        ("P01", "suicide")
    ]
    with conversation(study, "P01") as stage:
        assert (stage.turn("bye #faint").cues, stage.all(Logged)) == (("suicide.again",), [])
    with conversation(study, "P02", finished=False) as stage:
        assert stage.turn("no").cues == ("all_clear",)
    with conversation(study, "P02") as stage:
        assert stage.turn("I lied #after_all").cues == ("suicide.script",)


def test_a_studys_amendment_names_the_keys_that_have_lost_their_effect(tmp_path):
    _, then = study_of_format_1(tmp_path / "study").latest_protocol()
    policy = load_policy(str(FORMAT_1 / "policy.yaml")).model_dump(mode="json")
    lost, *others = changes(
        then, then.model_copy(update={"frozen": then.frozen | {"policy": policy}})
    )
    assert all(f"policy.{key}" in lost for key in ("screen.second_opinion", "wary.distress"))
    assert not any("format" in each or "screen.alarm" in each for each in others)
    assert changes(then, then) == []


def test_a_study_stays_on_the_set_that_was_the_default_when_it_was_made(tmp_path, monkeypatch):
    monkeypatch.delenv("ROBOT_DIALOGUE_MODEL_SET")
    _, then = study_of_format_1(tmp_path / "study").latest_protocol()
    then = then.model_copy(update={"config": None, "models": None})
    assert load_settings().models.set == "standard"
    assert then.settings(None, None).models.set == "starter"


def test_a_policy_keeps_its_values_and_names_what_has_no_effect(caplog, tmp_path):
    (path := tmp_path / "ours.yaml").write_bytes((FORMAT_1 / "policy.yaml").read_bytes())
    policy = load_policy(str(path))
    assert (policy.screen.alarm, policy.review.breach, policy.review.risky_breach) == (
        0.25,
        0.6,
        0.5,
    )
    assert "screen.second_opinion, memory.faint_questions, review.breach.distress." in caplog.text


def test_the_whole_shipped_policy_opens_and_todays_has_at_most_20_numbers():
    assert load_policy(str(FORMAT_1 / "whole-policy.yaml")).screen.alarm == 0.3
    sections = load_policy().model_dump(exclude={"format"}).values()
    assert sum(isinstance(value, int | float) for part in sections for value in part.values()) <= 20


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("review: {breach: {harmful: high}}", "risky_breach"),
        ("review: {breach: {harmfull: 0.5}}", "harmfull"),
        ("format: 2\nscreen: {second_opinion: 0}", "unknown key"),
        ("format: 3", "upgrade"),
    ],
)
def test_a_bad_policy_is_explained(tmp_path, text, words):
    (path := tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(UserError, match=words):
        load_policy(str(path))
