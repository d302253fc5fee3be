"""Reads a text file in any encoding that Excel and Notepad save."""

from pathlib import Path

from robot_dialogue.core.errors import UserError


def read_text(path: Path, most_bytes: int) -> str:
    from bs4.dammit import UnicodeDammit

    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(content) > most_bytes:
        raise UserError(f"{path} is over {most_bytes // 1_000_000} MB. Split or shorten it.")
    if not content:  # The library would warn of it.
        return ""
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
