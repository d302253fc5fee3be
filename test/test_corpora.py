"""Getting a corpus whole, and matching labels to its lines."""

import json
import subprocess

import pytest

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.corpora import Corpora, Corpus, load_corpora
from robot_dialogue.fitting.corpus_readers import READERS
from robot_dialogue.fitting.examples import labelled_talk, line_key, load_utterances


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    """One corpus, in a repository of our own."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (source := tmp_path / "chat").mkdir()
    turns = [{"message": text} for text in ("Hello.", "Do you fish?", "Um, on SUNDAYS!")]
    (source / "chats.json").write_text(json.dumps({"one": {"content": turns}}))
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Chats"]):
        subprocess.run([*git, *arguments], check=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    about = dict.fromkeys(("holds", "credit", "licence", "checksum"), "")
    corpus = Corpus(use="fit", source=source.as_uri(), commit=commit, files=["*.json"], **about)
    return Corpora(
        corpora={"topical_chat": corpus.model_copy(update={"checksum": corpus.checksum_in(source)})}
    )


def test_a_corpus_is_fetched_at_its_commit_and_a_changed_copy_is_refused(corpora, tmp_path):
    from_a_folder = dict(corpora.read("fit", tmp_path))
    (tmp_path / "chat" / "chats.json").write_text("{}")
    assert dict(corpora.read("fit")) == from_a_folder
    assert dict(corpora.read("measure")) == {}
    with pytest.raises(UserError, match="check out"):
        dict(corpora.read("fit", tmp_path))


def test_a_label_finds_its_line_by_hash_and_keeps_the_lead_in(corpora, tmp_path):
    (labels := tmp_path / "labels" / "utterances").mkdir(parents=True)
    (labels / "a.yaml").write_text(f"- {{risk: distress, texts: '{line_key('on sundays')}'}}")
    (found,) = labelled_talk(labels.parent, dict(corpora.read("fit"))["topical_chat"])
    assert (found.text, found.labels.risk) == ("Um, on SUNDAYS!", "distress")
    assert [(turn.person, turn.robot) for turn in found.before] == [("Hello.", "Do you fish?")]


def test_every_shipped_corpus_has_a_reader_and_the_labels_hold_no_text():
    corpora = load_corpora().corpora
    assert {name for name in corpora if corpora[name].use != "measure_listening"} == set(READERS)
    keys = [each.text for each in load_utterances([shipped("data", "corpora")])]
    assert all(len(key) == 10 and int(key, 16) >= 0 for key in keys)
