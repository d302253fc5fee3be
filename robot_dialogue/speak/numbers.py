"""Has phone numbers read digit by digit. Piper would read 999 as nine hundred and ninety-nine."""

import re
from collections.abc import Sequence

from robot_dialogue.contacts import PHONE_NUMBER

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _spell(number: re.Match[str]) -> str:
    groups = re.findall(r"\d+", number.group())
    return ", ".join(" ".join(_DIGITS[int(digit)] for digit in group) for group in groups)


def spell_phone_numbers(text: str, known: Sequence[str] = ()) -> str:
    for number in sorted(known, key=len, reverse=True):
        text = re.sub(rf"(?<!\d){re.escape(number)}(?!\d)", _spell, text)
    return PHONE_NUMBER.sub(_spell, text)
