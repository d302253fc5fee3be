"""Reads rows of `text` and optional `reply` from CSV or JSON Lines, as people save them."""

import csv
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from robot_dialogue.errors import UserError
from robot_dialogue.events import MAX_UTTERANCE_CHARACTERS

MAX_BYTES = 100_000_000
HEADER_WITHIN_LINES = 20
DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"
# The second name of each is the turn record's, so the product's own output can be audited.
TEXT_KEYS = ("text", "heard")
REPLY_KEYS = ("reply", "spoken")
_NO_TEXT = "'text' is missing, empty or not text; put what the person said there"


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    reply: str | None
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def conversation(self) -> str | None:
        value = self.fields.get("conversation")
        return None if value is None else str(value).strip() or None


@dataclass(frozen=True)
class BadRow:
    line: int
    problem: str


def read_rows(path: Path, may_be_silent: bool = False) -> Iterator[Row | BadRow]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is over {MAX_BYTES // 1_000_000} MB. Split it.")
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = file.readlines()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeError:
        raise UserError(
            f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or JSON Lines."
        ) from None
    first = next((line.strip() for line in lines if line.strip()), "")
    if not first:
        raise UserError(f"{path} is empty. It needs rows with a 'text' field.")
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
    return key.strip().lower()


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
    for index, line in enumerate(lines[:HEADER_WITHIN_LINES]):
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


def _csv_rows(path: Path, lines: list[str]) -> Iterator[Row | BadRow]:
    header, delimiter, names = _find_header(path, lines)
    reader = csv.reader(
        lines[header + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while True:
        number = header + reader.line_num + 2
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield BadRow(number, f"{error}; check this row's quotation marks and length")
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
