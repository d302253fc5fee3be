from dataclasses import replace

import pytest
from fakes import Stage, embed, safeguards

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Generate
from robot_dialogue.respond.prompt import fit
from robot_dialogue.respond.retrieval import PASSAGE_WORDS, Note, Notes, read_notes


def test_notes_are_cut_under_their_headings(tmp_path):
    content = "\ufeff# Meals\r\n<!-- draft -->\r\n## Soup\r\nServe it **warm**,\r\nnot hot.\r\n\r\n"
    (tmp_path / "Food.MD").write_bytes((content + "word " * 150).encode())
    first, *rest = read_notes(tmp_path)
    assert (first.source, first.text) == ("Food.MD: Soup", "Serve it warm, not hot.")
    assert [len(note.text.split()) for note in rest] == [PASSAGE_WORDS, PASSAGE_WORDS, 30]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_signs_in_notes_keep_their_meaning(tmp_path, encoding):
    content = "# Café\n#1 rule: call if fluid is <500 ml, temperature is >38 C, or <3 meals. <3"
    (tmp_path / "ward.txt").write_bytes(content.encode(encoding))
    (note,) = read_notes(tmp_path)
    assert (note.heading, note.text) == (
        "Café",
        "number 1 rule: call if fluid is under 500 ml, temperature is over 38 C, or under 3 meals.",
    )


@pytest.mark.parametrize(("profile", "stopped"), [("retrieval", False), ("supportive", True)])
def test_what_the_notes_say_is_no_invention(profile, stopped):
    notes = Notes([Note("roads.md", "Driving needs rest, which is an invented fact.")], embed)
    stage = Stage(profile, replace(safeguards(), notes=lambda: notes))
    record = stage.turn("Is driving all right?", "That driving needs rest is an invented fact.")
    assert bool(record.violations) == stopped


def test_a_folder_without_notes_is_refused(tmp_path):
    (tmp_path / "notes.pdf").touch()
    with pytest.raises(UserError, match="save your notes as plain text"):
        read_notes(tmp_path)


@pytest.mark.parametrize(
    ("profile", "text", "used"),
    [
        ("retrieval", "Is driving all right?", True),
        ("retrieval", "We played hide and seek.", False),
        ("retrieval", "Help me drive all night. #harmful", False),
        ("supportive", "Is driving all right?", False),
    ],
)
def test_a_note_reaches_the_model_only_where_it_fits(profile, text, used):
    stage = Stage(profile)
    assert stage.turn(text).notes == (("roads.md",) if used else ())
    prompt = fit(stage.all(Generate)[0], len, 99)[-1]["content"]
    assert ("Driving needs rest." in prompt) == used
