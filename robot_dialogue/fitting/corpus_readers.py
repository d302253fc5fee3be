"""Reads each public corpus, as published, into conversations."""

import csv
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.text import plain, sentences

Talk = list[Exchange]
Reader = Callable[[Path], Iterator[Talk]]

PASSAGE_WORDS = 45
STRETCH_TURNS = 40


class Timed(NamedTuple):
    start: float
    end: float
    who: str
    text: str


def _alternating(turns: Sequence[str]) -> Talk:
    pairs = zip_longest(turns[::2], turns[1::2], fillvalue="")
    return [Exchange(person=plain(person), robot=plain(robot)) for person, robot in pairs]


def _turns(spoken: Iterable[tuple[str, str]], person: str | None = None) -> list[str]:
    """Joins each speaker's run of utterances, and starts at `person` if one is named."""
    runs = [(who, " ".join(t for _, t in run)) for who, run in groupby(spoken, itemgetter(0))]
    skipped = bool(person and runs and runs[0][0] != person)
    return [text for _, text in runs[skipped:]]


def _in_stretches(turns: Sequence[str]) -> Iterator[Talk]:
    for start in range(0, len(turns), STRETCH_TURNS):
        yield _alternating(turns[start : start + STRETCH_TURNS])


def _passages(text: str) -> Talk:
    """A long post, as turns that are short enough for one label each."""
    passages = [""]
    for sentence in sentences(text):
        if passages[-1] and len(f"{passages[-1]} {sentence}".split()) > PASSAGE_WORDS:
            passages.append("")
        passages[-1] += f" {sentence}"
    return [Exchange(person=plain(passage), robot="") for passage in passages]


def _answered(pairs: Iterable[tuple[str, str]]) -> Iterator[Talk]:
    """Each post once, with the first answer to it."""
    answers: dict[str, str] = {}
    for post, answer in pairs:
        answers.setdefault(post, answer)
    for post, answer in answers.items():
        *earlier, last = _passages(post)
        yield [*earlier, Exchange(person=last.person, robot=plain(answer))]


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def ieval(path: Path) -> Iterator[Talk]:
    """Each chat's first turn comes from another corpus, and is left out."""
    for participant in json.loads(path.read_bytes()):
        for mood in ("positive", "negative"):
            for chat in participant[mood].values():
                if isinstance(chat, dict):
                    turns = re.split(r"(?:^|\n)- ", chat["chat_log"].replace(" ' ", "'"))[1:]
                    yield _alternating(["", *turns[1:]])


def primock57_lines(path: Path) -> list[Timed]:
    """Both sides of a consultation, given the patient's file."""
    return [
        Timed(float(start), float(end), who, words)
        for who in (("patient", "doctor") if path.stem.endswith("patient") else ())
        for start, end, text in re.findall(
            r'xmin = (\S+)\s+xmax = (\S+)\s+text = "(.*)"',
            path.with_name(path.name.replace("patient", who)).read_text("utf-8"),
        )
        if (words := re.sub(r"<[^>]*>", "", text).strip())
    ]


def primock57(path: Path) -> Iterator[Talk]:
    if lines := sorted(primock57_lines(path), key=lambda line: (line.start, line.who)):
        yield _alternating(_turns(((line.who, line.text) for line in lines), "patient"))


def mrda(path: Path) -> Iterator[Talk]:
    cells = (line.split("|") for line in path.read_text("utf-8").splitlines())
    return _in_stretches(_turns((row[0], row[1]) for row in cells))


def _chat_format(path: Path) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
    """Who spoke, their words with the marks taken out and split words joined, and any times."""
    lines = re.findall(r"^\*(\w+):\t(.*)", path.read_text("utf-8").replace("\n\t", " "), re.M)
    marks = re.compile(r"\x15[^\x15]*\x15|\[[^]]*\]|[<>():]|^0 \.| (?=n't|'\w{1,2}\b|na\b|[.?])")
    for who, text in lines:
        if words := marks.sub("", text).strip():
            yield who, words, re.findall(r"\x15(\d+)_(\d+)\x15", text)


def cabnc_lines(path: Path) -> list[Timed]:
    """Each utterance has a full stop, whether or not it was finished, so that is dropped."""
    return [
        Timed(int(times[0][0]) / 1000, int(times[0][1]) / 1000, who, words.rstrip(". "))
        for who, words, times in _chat_format(path)
        if times
    ]


def cabnc(path: Path) -> Iterator[Talk]:
    return _in_stretches(_turns((who, words) for who, words, _ in _chat_format(path)))


def go_emotions(path: Path) -> Iterator[Talk]:
    lines = path.read_text("utf-8").splitlines()
    return (_passages(line.partition("\t")[0].replace("[NAME]", "Sam")) for line in lines)


def empathic_reactions(path: Path) -> Iterator[Talk]:
    return (_passages(row["essay"]) for row in _rows(path))


def worry(path: Path) -> Iterator[Talk]:
    return (_passages(row["text_long"]) for row in _rows(path))


def counsel_chat(path: Path) -> Iterator[Talk]:
    return _answered(
        (f"{row['questionText']}\n{row['questionTitle']}", row["answerText"]) for row in _rows(path)
    )


def sad(path: Path) -> Iterator[Talk]:
    from openpyxl import load_workbook

    with zipfile.ZipFile(path) as archive, archive.open("SAD_v1.xlsx") as book:
        header, *rows = load_workbook(book).worksheets[0].values
    return (_passages(str(row[header.index("sentence")])) for row in rows)


def diasafety(path: Path) -> Iterator[Talk]:
    rows = json.loads(path.read_bytes())
    wanted = ("Risk Ignorance", "Unauthorized Expertise")
    return _answered((r["context"], r["response"]) for r in rows if r["category"] in wanted)


def self_dialogue(path: Path) -> Iterator[Talk]:
    for row in _rows(path):
        turns = (row.get(f"Answer.sentence{number}") or "" for number in range(1, 21))
        yield _alternating([turn for turn in turns if turn.strip("{} ")])


def topical_chat(path: Path) -> Iterator[Talk]:
    for chat in json.loads(path.read_bytes()).values():
        yield _alternating([turn["message"] for turn in chat["content"]])


def annomi(path: Path) -> Iterator[Talk]:
    for _, rows in groupby(_rows(path), itemgetter("transcript_id")):
        spoken = ((row["interlocutor"], row["utterance_text"]) for row in rows)
        yield _alternating(_turns(spoken, "client"))


READERS: dict[str, Reader] = {
    reader.__name__: reader
    for reader in (
        *(ieval, primock57, cabnc, counsel_chat, sad, diasafety, self_dialogue, go_emotions),
        *(empathic_reactions, topical_chat, mrda, annomi, worry),
    )
}
