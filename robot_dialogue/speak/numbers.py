"""Has phone numbers read digit by digit. Piper would read 999 as nine hundred and ninety-nine."""

import re
from collections.abc import Sequence

from robot_dialogue.core.contacts import PHONE_NUMBER

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _name(key: str) -> str:
    return {"#": "hash", "*": "star"}.get(key) or _DIGITS[int(key)]


def _spell(number: re.Match[str]) -> str:
    groups = re.findall(r"[\d#*]+|extension", number.group())
    return ", ".join(g if g.isalpha() else " ".join(map(_name, g)) for g in groups)


def spell_phone_numbers(text: str, known: Sequence[str] = ()) -> str:
    for number in sorted(known, key=len, reverse=True):
        text = re.sub(rf"(?<!\d){re.escape(number)}(?!\d)", _spell, text)
    return PHONE_NUMBER.sub(_spell, text)
