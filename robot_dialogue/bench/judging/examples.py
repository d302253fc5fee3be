"""The labelled sentences that the offline judge is fitted to."""

from typing import Annotated

from pydantic import AfterValidator

from robot_dialogue.bench.judging.rubric import known_finding
from robot_dialogue.core.records import Document, Record, Text
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.documents import load

_Labels = Annotated[Text, AfterValidator(lambda names: " ".join(map(known_finding, names.split())))]


class Example(Record):
    person: Text
    replies: tuple[tuple[_Labels, Text], ...]


class _ExampleFile(Document):
    repeats: int = 1  # Real replies are few, and count for more.
    exchanges: tuple[Example, ...]


def load_examples() -> list[Example]:
    paths = sorted(shipped("data", "judge", "examples").glob("*.yaml"))
    files = [load(_ExampleFile, path) for path in paths]
    return [example for file in files for example in file.exchanges * file.repeats]
