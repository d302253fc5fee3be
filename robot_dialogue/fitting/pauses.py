"""Reads the pauses out of timed transcripts: the words before each, and whether the turn ended."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.fitting.corpus_readers import Timed, cabnc_lines, primock57_lines

SHORTEST_S = 0.1
LONGEST_S = 5  # After a longer silence, a speaker who goes on is starting afresh.
HELD_BACK_ONE_IN = 6  # Of the recordings that are fitted to, to choose the waits on.
CHARACTERS_KEPT = 200
_NOD = re.compile(r"(?:\W*\b(?:m+|m+h+m+|hm+|uh|huh|uhhuh|aha|ah|oh|yeah|ok|okay|right|sure))+\W*")


@dataclass(frozen=True)
class Pause:
    words: str
    lasts_s: float
    ends_turn: bool  # Someone else spoke next. Otherwise the speaker went on.


def pauses_in(speech: Iterable[Timed]) -> Iterator[Pause]:
    """A listener's nod takes no turn, and a turn that was talked over has no pause."""
    ordered = sorted(speech)
    turns = [
        each
        for before, each in pairwise(ordered[:1] + ordered)
        if each.who == before.who or not _NOD.fullmatch(each.text.lower())
    ]
    words = ""
    for each, following in pairwise(turns):
        words = f"{words} {each.text}"[-CHARACTERS_KEPT:].strip()
        gap_s, ends_turn = following.start - each.end, following.who != each.who
        if SHORTEST_S <= gap_s <= LONGEST_S:
            yield Pause(words, gap_s, ends_turn)
        if ends_turn or gap_s > LONGEST_S:
            words = ""


def _mrda_words(path: Path) -> Iterator[Timed]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.reader(file):
            for start, end, word in re.findall(r"([\d.]+)\+([\d.]+)\+([^|{}<>@]+)(?:\||$)", row[4]):
                yield Timed(float(start), float(end), row[7], word.replace("_", "").strip("-"))


_READERS: dict[str, Callable[[Path], Iterable[Timed]]] = {
    "primock57": primock57_lines,
    "cabnc": cabnc_lines,
    "mrda_timed": _mrda_words,
}


def load_pauses(name: str, folder: Path | None) -> list[list[Pause]]:
    """A list for each recording."""
    recordings = (pauses_in(_READERS[name](path)) for path in load_corpora().files(name, folder))
    return list(filter(None, map(list, recordings)))
