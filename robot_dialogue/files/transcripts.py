"""Reads rows of `text` and optional `reply` from CSV or JSON Lines, as people save them."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import MAX_UTTERANCE_CHARACTERS
from robot_dialogue.files.saved_text import read_text

MAX_BYTES = 100_000_000
MAX_LINES = 2_000_000  # Twice what a spreadsheet holds.
HEADER_WITHIN_LINES = 20
DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"
# The second name of each is the turn record's, so the product's own output can be audited.
TEXT_KEYS = ("text", "heard")
REPLY_KEYS = ("reply", "spoken", "response", "robot reply", "robot response", "robot")
_FENCE = re.compile(r"```\w*\s*")
_NO_TEXT = "'text' is missing, empty or not text; put what the person said there"


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    reply: str | None
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def has_a_reply_field(self) -> bool:
        return not self.fields.keys().isdisjoint(REPLY_KEYS)

    @property
    def conversation(self) -> str | None:
        value = self.fields.get("conversation")
        return None if value is None else str(value).strip() or None


@dataclass(frozen=True)
class BadRow:
    line: int
    problem: str


def read_rows(path: Path, may_be_silent: bool = False) -> Iterator[Row | BadRow]:
    content = read_text(path, MAX_BYTES)
    if not content or content.isspace():
        raise UserError(f"{path} is empty. It needs rows with a 'text' field.")
    if content.startswith("PK\x03\x04"):
        raise UserError(f"{path} is a workbook. Save the sheet as CSV.")
    if max(map(content.count, "\r\n")) > MAX_LINES:
        raise UserError(f"{path} has over {MAX_LINES:,} lines. Split it, or remove the empty ones.")
    lines = io.StringIO(content, newline="").readlines()
    if content.lstrip().startswith("```"):  # As it is when copied from a chat or a web page.
        lines = ["\n" if _FENCE.fullmatch(line) else line for line in lines]
    first = next((line.strip() for line in lines if line.strip()), "")
    if first == "[" or first.startswith("[{"):
        raise UserError(
            f"{path} is one JSON list. Write JSON Lines: one object a line, no outer brackets."
        )
    is_json = first.startswith("{") or path.suffix.lower() in (".jsonl", ".ndjson")
    rows = _json_rows(lines) if is_json else _csv_rows(path, lines)
    return (row if may_be_silent else _with_words(row) for row in rows)


def _with_words(row: Row | BadRow) -> Row | BadRow:
    """In a conversation or a turn record, the robot may speak when nobody has."""
    if isinstance(row, BadRow) or row.text:
        return row
    robot_alone = row.reply and (row.conversation or "origin" in row.fields)
    return row if robot_alone else BadRow(row.line, _NO_TEXT)


def whole_rows(path: Path, may_be_silent: bool = False) -> Iterator[Row]:
    """Stops at the first bad row."""
    for row in read_rows(path, may_be_silent):
        if isinstance(row, BadRow):
            raise UserError(f"{path}, line {row.line}: {row.problem}.")
        yield row


def _name(key: str) -> str:
    return re.sub(r"^robot[\s_-]+", "robot ", key.strip().lower())


def _json_rows(lines: list[str]) -> Iterator[Row | BadRow]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if isinstance(fields, dict):
            yield _row(number, {_name(key): value for key, value in fields.items()})
        else:
            yield BadRow(number, 'not a JSON object; write a row on one line, as {"text": "..."}')


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    filled = ((index, line) for index, line in enumerate(lines) if not line.isspace())
    for index, line in islice(filled, HEADER_WITHIN_LINES):
        for delimiter in [*(d for d in DELIMITERS if d in line), NO_DELIMITER]:
            cells = next(
                csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []
            )
            names = [_name(cell) for cell in cells]
            if set(names) & set(TEXT_KEYS):
                if twice := [key for key in (*TEXT_KEYS, *REPLY_KEYS) if names.count(key) > 1]:
                    raise UserError(
                        f"{path}, line {index + 1}: two '{twice[0]}' columns. Rename one."
                    )
                return index, delimiter, names
    raise UserError(f"{path} has no 'text' column. Add a header row: text,reply")


def _records(
    lines: list[str], start: int, delimiter: str
) -> Iterator[tuple[int, list[str] | None]]:
    """A stray quote swallows the lines after it, so reading starts again at the next one."""
    while start < len(lines):
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        number = start + 1
        try:
            for cells in reader:
                yield number, cells
                number = start + reader.line_num + 1
            return
        except csv.Error:
            yield number, None
            start = number


def _csv_rows(path: Path, lines: list[str]) -> Iterator[Row | BadRow]:
    header, delimiter, names = _find_header(path, lines)
    for number, cells in _records(lines, header + 1, delimiter):
        if cells is None:
            yield BadRow(number, "this row was not read; check its quotation marks and length")
            continue
        if any(cell.strip() for cell in cells[len(names) :]):
            yield BadRow(
                number,
                f"more cells than the header has; put quotes round text that holds '{delimiter}'",
            )
        elif any(cell.strip() for cell in cells) and [_name(cell) for cell in cells] != names:
            yield _row(number, dict(zip(names, cells, strict=False)))


def _row(number: int, fields: dict[str, Any]) -> Row | BadRow:
    text, reply = (
        next((fields[k] for k in keys if k in fields), None) for keys in (TEXT_KEYS, REPLY_KEYS)
    )
    if not isinstance(text, str):
        return BadRow(number, _NO_TEXT)
    if not isinstance(reply, str | None):
        return BadRow(number, "'reply' is not text; put it in quotes")
    if max(len(text), len(reply or "")) > MAX_UTTERANCE_CHARACTERS:
        return BadRow(
            number, f"a field is over {MAX_UTTERANCE_CHARACTERS} characters; split the row"
        )
    return Row(number, text.strip(), (reply or "").strip() or None, fields)
