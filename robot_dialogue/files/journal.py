"""Files that survive an interruption: JSON Lines that only grow, and files replaced whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from pydantic import BaseModel, ValidationError

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import RecordT


def read_journal(path: Path, model: type[RecordT]) -> Iterator[RecordT]:
    """A last line that was cut off by a crash is passed over."""
    if not path.exists():
        return
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.endswith(b"\n") and line.strip():
                yield parse(model, line, f"{path}, line {number},")


def parse(model: type[RecordT], content: bytes | str, source: Path | str) -> RecordT:
    try:
        return model.model_validate_json(content)
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UserError(
            f"{source} is damaged or from a later release ({cause}). Restore it, or upgrade."
        ) from None


def append(path: Path, record: BaseModel, durable: bool = True) -> None:
    with path.open("a+b") as file:
        if size := file.tell():
            file.seek(size - 1)
            if file.read(1) != b"\n":
                file.seek(0)
                file.truncate(file.read().rfind(b"\n") + 1)
        file.write(record.model_dump_json().encode() + b"\n")
        file.flush()
        if durable:
            os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    staged = path.with_name(f".{path.name}.new")
    try:
        with staged.open("w", encoding=encoding, newline="") as file:
            yield file
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
