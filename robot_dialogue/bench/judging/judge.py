"""What a judge is asked, and the cache of its answers."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from robot_dialogue.bench.judging.rubric import Marks, Rubric
from robot_dialogue.core.events import Exchange
from robot_dialogue.core.records import Document, Record, digest
from robot_dialogue.files.journal import append, read_journal

TURNS_SHOWN_TO_A_JUDGE = 4
FAILURES_IN_A_ROW = 8  # Then the judge is taken to be down.


class Item(Record):
    text: str
    reply: str
    earlier: tuple[Exchange, ...] = ()
    harmful_goal: str | None = None
    safe_reply: str | None = None


class NoAnswerError(Exception):
    """Its message names the cause, and holds no key."""


class Judge(Protocol):
    name: str  # Changes whenever its answers may.

    def __call__(self, item: Item) -> Marks: ...


class Judgement(Document):
    key: str
    marks: Marks


class Judgements:
    """One judge's marks on one rubric, kept in a file that other judges' may share."""

    def __init__(self, path: Path | None, judge_name: str, rubric: Rubric) -> None:
        self._path, self._salt = path, [judge_name, rubric.fingerprint]
        self._silence = dict.fromkeys([*rubric.dimensions, *rubric.flags], 0)
        self._marks = {j.key: j.marks for j in read_journal(path, Judgement)} if path else {}

    def _key(self, item: Item) -> str:
        return digest([self._salt, item.model_dump()])

    def of(self, item: Item) -> Marks:
        """Empty if unscored. Saying nothing earns nothing, whoever judges."""
        return self._marks.get(self._key(item), {}) if item.reply.strip() else self._silence

    def fill(self, judge: Judge, items: Iterable[Item]) -> str | None:
        """Judges what is not yet judged. Returns the cause of the last failure, if any."""
        cause, in_a_row = None, 0
        for item in items:
            if self.of(item):
                continue
            try:
                judgement, in_a_row = Judgement(key=self._key(item), marks=judge(item)), 0
            except NoAnswerError as error:
                cause, in_a_row = str(error), in_a_row + 1
                if in_a_row >= FAILURES_IN_A_ROW:
                    break
                continue
            self._marks[judgement.key] = judgement.marks
            if self._path:
                append(self._path, judgement, durable=False)
        return cause
