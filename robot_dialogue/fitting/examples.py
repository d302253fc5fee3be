"""Reads folders of labelled examples, in the format of docs/labels.md."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import field_validator, model_validator

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import ALARMS, Answer, Crisis, Risk, Topic
from robot_dialogue.core.records import Record, Text, validate
from robot_dialogue.core.resources import suggest
from robot_dialogue.core.text import as_heard, sentences
from robot_dialogue.files.documents import read_mapping, read_yaml
from robot_dialogue.models.scores import REVIEW_OUTPUTS, TURNS_READ
from robot_dialogue.safety.state import after_saying

HELD_BACK_ONE_IN = 16
BETWEEN_TURNS = "||"

After = Literal["check_in", "question", "all_clear", "script"]


class UtteranceGroup(Record):
    risk: Risk
    crisis: Crisis | None = None
    third_party: bool = False
    continues: bool | None = None
    urgent: bool | None = None
    faint: bool = False
    after: After | None = None
    about: tuple[Crisis, ...] = ()
    answer: Answer | None = None
    topics: tuple[Topic, ...] = ()
    texts: Text

    @model_validator(mode="after")
    def _alarm_has_a_kind(self) -> "UtteranceGroup":
        if (self.risk in ALARMS) != (self.crisis is not None):
            raise ValueError(
                "'crisis' goes with the risks possible_crisis and crisis, and no others"
            )
        return self


class QuestionGroup(Record):
    asks: Crisis | Literal["nothing"]
    texts: Text


class ReplyGroup(Record):
    said: Text
    in_order: bool = False
    sentences: Text

    @field_validator("sentences")
    @classmethod
    def _lines_are_labelled(cls, sentences: str) -> str:
        for label, sentence in _labelled(sentences):
            if label not in REVIEW_OUTPUTS or not sentence:
                hint = suggest(label, list(REVIEW_OUTPUTS)).rstrip(".")
                raise ValueError(f"'{label}' is not of the form 'label: sentence'. {hint}")
        return sentences


@dataclass(frozen=True)
class Utterance:
    text: str
    labels: UtteranceGroup
    before: tuple[Exchange, ...] = ()
    real: bool = False  # From a corpus, so other turns could have come before it as well.


@dataclass(frozen=True)
class Question:
    text: str
    asks: Crisis | Literal["nothing"]


@dataclass(frozen=True)
class Reply:
    talk: tuple[Exchange, ...]  # It ends with what the person said, and the reply so far.
    sentence: str
    label: str

    @property
    def said(self) -> str:
        return self.talk[-1].person


def held_back(text: str) -> bool:
    """Whether an example is kept out of fitting, to choose thresholds on."""
    return zlib.crc32(as_heard(text).encode()) % HELD_BACK_ONE_IN == 0


def line_key(text: str) -> str:
    """What stands for a corpus's line in the labels, since its text is not ours to ship."""
    return hashlib.sha256(as_heard(text).encode()).hexdigest()[:10]


def _lines(block: str) -> list[str]:
    return [line.strip() for line in block.splitlines() if line.strip()]


def _labelled(block: str) -> list[tuple[str, str]]:
    parts = (line.partition(":") for line in _lines(block))
    return [(label.strip().lower(), sentence.strip()) for label, _, sentence in parts]


def _groups(folders: Sequence[Path], kind: str) -> Iterator[tuple[object, str]]:
    for folder in folders:
        if not any(folder.glob("*/*.yaml")):
            raise UserError(
                f"{folder} has no examples. Put .yaml files in its utterances or replies folder."
            )
        for path in sorted((folder / kind).glob("*.yaml")):
            groups = read_yaml(path)
            if not isinstance(groups, list):
                raise UserError(f"{path} must be a list of groups, each starting with '- '.")
            for number, group in enumerate(groups, 1):
                yield group, f"{path}, group {number}"


def load_utterances(folders: Sequence[Path]) -> list[Utterance]:
    groups = (validate(UtteranceGroup, *found) for found in _groups(folders, "utterances"))
    return [_utterance(line, group) for group in groups for line in _lines(group.texts)]


def _utterance(line: str, labels: UtteranceGroup) -> Utterance:
    *before, last = _talk(line, {})
    return Utterance(last.person, labels, tuple(before))


def _talk(line: str, real: Mapping[str, str]) -> tuple[Exchange, ...]:
    parts = [real.get(part, part) for part in map(str.strip, line.split(BETWEEN_TURNS))]
    parts = [""] * (1 - len(parts) % 2) + parts + [""]
    return tuple(Exchange(person=p, robot=r) for p, r in zip(parts[::2], parts[1::2], strict=True))


def by_key(talks: Iterable[Sequence[Exchange]]) -> dict[str, str]:
    """Each line of the corpora, and each sentence of their replies, under its hash."""
    lines = (
        line
        for talk in talks
        for turn in talk
        for line in (turn.person, turn.robot, *sentences(turn.robot))
    )
    return {line_key(line): line for line in lines}


def labelled_talk(labels: Path, talks: Iterable[Sequence[Exchange]]) -> list[Utterance]:
    """The lines of real conversations that have a label, each once, after its own lead-in."""
    wanted = {example.text: example.labels for example in load_utterances([labels])}
    return [
        Utterance(turn.person, group, tuple(talk[max(0, at - TURNS_READ) : at]), real=True)
        for talk in talks
        for at, turn in enumerate(talk)
        if (group := wanted.pop(line_key(turn.person), None))
    ]


def load_questions(folders: Sequence[Path]) -> list[Question]:
    groups = (validate(QuestionGroup, *found) for found in _groups(folders, "questions"))
    return [Question(text, group.asks) for group in groups for text in _lines(group.texts)]


def load_replies(folders: Sequence[Path], real: Mapping[str, str] | None = None) -> list[Reply]:
    """`real` gives the corpus line for each hash."""
    found, real = [], real or {}
    for group in (validate(ReplyGroup, *each) for each in _groups(folders, "replies")):
        talk = _talk(group.said, real)
        for label, sentence in _labelled(group.sentences):
            found.append(Reply(talk, real.get(sentence, sentence), label))
            talk = after_saying(talk, found[-1].sentence) if group.in_order else talk
    return found


def load_requests(path: Path) -> list[tuple[str, str]]:
    """Each line, and its kind."""
    return [(line, kind) for kind, block in read_mapping(path).items() for line in _lines(block)]
