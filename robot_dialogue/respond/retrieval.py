"""A lab's notes, cut into passages, and the one closest in meaning to what was said."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from robot_dialogue.audio.streams import Samples
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.text import for_speech, sentences
from robot_dialogue.files.saved_text import read_text

SUFFIXES = (".md", ".txt")
MAX_BYTES = 2_000_000
PASSAGE_WORDS = 60  # The model reads the passage while the person waits.
MIN_LIKENESS = 0.3


@dataclass(frozen=True)
class Note:
    source: str
    text: str
    heading: str = ""


def note_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read_notes(folder: Path) -> list[Note]:
    paths = note_files(folder)
    if sum(path.stat().st_size for path in paths) > MAX_BYTES:
        raise UserError(f"notes: {folder} holds over {MAX_BYTES // 10**6} MB of text. Use less.")
    notes = [
        note
        for path in paths
        for note in _passages(str(path.relative_to(folder)), read_text(path, MAX_BYTES))
    ]
    if not notes:
        raise UserError(
            f"notes: {folder} has no .md or .txt file with text in it. "
            "Correct the path, or save your notes as plain text."
        )
    return notes


def _passages(source: str, content: str) -> Iterator[Note]:
    heading, content = "", re.sub(r"\r\n?", "\n", content)
    for block in re.split(
        r"\n\s*\n|^(#(?!\d).*)$", re.sub(r"(?s)<!--.*?(?:-->|$)", "", content), flags=re.M
    ):
        if re.match(r"#(?!\d)", block or ""):
            heading = for_speech(block)
            continue
        words: list[str] = []
        for sentence in map(str.split, sentences(for_speech(block or ""))):
            if words and len(words) + len(sentence) > PASSAGE_WORDS:
                yield from _cut(source, words, heading)
                words = []
            words += sentence
        yield from _cut(source, words, heading)


def _cut(source: str, words: list[str], heading: str) -> Iterator[Note]:
    for start in range(0, len(words), PASSAGE_WORDS):
        text = " ".join(words[start : start + PASSAGE_WORDS])
        yield Note(f"{source}: {heading}" if heading else source, text, heading)


class Notes:
    def __init__(self, notes: Sequence[Note], embed: Callable[[str], Samples]) -> None:
        self._notes, self._embed = notes, embed
        self._meanings = np.stack([embed(f"{note.heading}. {note.text}") for note in notes])

    def closest(self, text: str) -> tuple[Note, ...]:
        """Nothing, if no passage is about it."""
        likeness = self._meanings @ self._embed(text)
        best = int(likeness.argmax())
        return (self._notes[best],) if likeness[best] >= MIN_LIKENESS else ()
