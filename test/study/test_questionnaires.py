"""A questionnaire's file, when it is due, and its export."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from study_fakes import conversation, everything_in, exported, make_study
from typer.testing import CliRunner

from robot_dialogue.cli.app import app
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import changed
from robot_dialogue.settings.questionnaires import load_questionnaires
from robot_dialogue.study.answers import due
from robot_dialogue.study.consent import withdraw

EXAMPLE = load_questionnaires(["example"])["example"]
NO_WRITING = changed(EXAMPLE, items=EXAMPLE.items[:-1], when=("before", "after"))


def frozen(form):
    return {"questionnaires": {form.name: form.model_dump(mode="json")}}


def have_a_visit(study):
    with conversation(study, "P01") as stage:
        stage.turn("hello")


def enter(study, typed, *options):
    arguments = ["study", "ask", str(study.folder), "P01", "--text", *options]
    return CliRunner().invoke(app, arguments, input=typed)


def test_the_operator_enters_what_is_due_and_can_correct_it(tmp_path):
    study = make_study(tmp_path / "study", sessions=2, frozen=frozen(NO_WRITING))
    assert "part is still to do" in enter(study, "1\n1\n").output
    assert "Choose one of" in str(enter(study, "6\n").exception)
    assert "saved" in enter(study, "\n2\n").output
    assert "Nothing is due" in str(enter(study, "").exception)
    have_a_visit(study)
    assert [(form.position, form.when) for form in due(study, "P01")] == [
        (1, "after"),
        (2, "before"),
    ]
    enter(study, "5\nquite a LOT\n1\n3\n")
    enter(study, "\n\n3\n\n", "--conversation", "1", "--when", "after")
    after = {
        r["item"]: r["value"] for r in exported(study, "responses.csv") if r["when"] == "after"
    }
    assert after == {"enjoyed": "5", "followed": "4", "tiring": "3", "length": "3"}
    scores = [(r["when"], r["score"], r["answered"]) for r in exported(study, "scales.csv")]
    assert scores == [("before", "", "2"), ("after", "4.0", "3")]
    assert exported(study, "items.csv")[2]["values"].startswith("5 = Not at all; 4 = A little")
    explained = {(row["file"], row["column"]) for row in exported(study, "codebook.csv")}
    assert {("scales.csv", column) for column in exported(study, "scales.csv")[0]} <= explained


def test_an_amendment_leaves_earlier_answers_as_they_were_and_withdrawal_erases_them(tmp_path):
    study = make_study(tmp_path / "study", frozen=frozen(EXAMPLE))
    have_a_visit(study)
    (form,) = due(study, "P01")
    for item, answer in zip(EXAMPLE.items, [*["A little"] * 3, "", "=xylophone"], strict=True):
        form.answer(item, answer, "participant")
    other = changed(EXAMPLE, likert=("No", "Yes"), items=(*EXAMPLE.items, changed(item, id="more")))
    study.amend(changed(study.latest_protocol()[1], frozen=frozen(other)), "Simpler.")
    assert due(study, "P01") == []
    rows = exported(study, "responses.csv")
    assert ([row["value"] for row in rows], rows[-1]["answer"]) == ([*"224", "", ""], "'=xylophone")
    withdraw(study, "P01")
    assert b"xylophone" not in everything_in(study.folder)


@given(st.lists(st.sampled_from(EXAMPLE.likert), min_size=3, max_size=3))
def test_opposite_answers_give_the_opposite_score(answers):
    def score(given):
        return EXAMPLE.score(scale, dict(zip(scale.items, given, strict=True)))[1]

    scale, flip = (
        EXAMPLE.scales["ease"],
        dict(zip(EXAMPLE.likert, EXAMPLE.likert[::-1], strict=True)),
    )
    assert score(answers) + score(map(flip.get, answers)) == pytest.approx(6)


def test_a_file_may_be_typed_loosely(tmp_path):
    (path := tmp_path / "q.yaml").write_text(
        "\ufeffName: Mood\r\nWhen: Before; After\r\nLikert: [No, Yes]\r\n\r\nItems:\r\n"
        "- {ID: Q1, Text: Glad, Type: Likert, Reversed: Yes}\r\nScales: {Joy: Q1}\r\n"
    )
    form = load_questionnaires([str(path)])["mood"]
    assert (form.when, form.score(form.scales["joy"], {"q1": "No"})) == (
        ("before", "after"),
        (1, 2),
    )


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("items: [{id: a, text: A}]", "two or more different"),
        ("likert: [x, y]\nitems: [{id: a, text: A}, {id: A, text: B}]", "used twice"),
        (
            "likert: [x, y]\nitems: [{id: aa, text: A}]\nscales: {s: [ab]}",
            "nearest valid one is 'aa'",
        ),
        ("items: [{id: a, text: A, type: text, reversed: true}]", "cannot be reversed"),
        ("items: [{id: a, text: A, type: slider}]", "likert, choice, text"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, rest, words):
    (path := tmp_path / "q.yaml").write_text(f"name: q\n{rest}")
    with pytest.raises(UserError, match=words):
        load_questionnaires([str(path)])
