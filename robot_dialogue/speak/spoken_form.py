"""Writes times, dates, money, ranges, fractions, units and titles as a person says them."""

import calendar
import re
from collections.abc import Callable, Sequence

from num2words import num2words

from robot_dialogue.speak.numbers import spell_phone_numbers

Match = re.Match[str]

_NUMBER = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,9})?|\d{1,12}(?:\.\d{1,9})?"
_START = r"(?<![\w.,:/])"
_MONTH = "|".join(calendar.month_name[1:])
_HALF_DAY = r"(?i:([ap])(?:m\b|\.m\b(?:\.(?=[ ,][a-z ]|,))?))"
_YEAR = r"(?:1[1-9]|20)\d\d"
_TITLES = {
    "Dr": "Doctor",
    "Mr": "Mister",
    "Mrs": "Missus",
    "Ms": "Miz",
    "Prof": "Professor",
    "Rev": "Reverend",
    "St": "Saint",
}
_ABBREVIATIONS = {"e.g.": "for example", "i.e.": "that is", "vs.": "versus", "approx.": "about"}
_MONEY = {
    "$": ("dollar", "cent", "cents"),
    "£": ("pound", "penny", "pence"),
    "€": ("euro", "cent", "cents"),
}
_UNITS = {
    "mg": "milligram",
    "g": "gram",
    "kg": "kilogram",
    "lb": "pound",
    "lbs": "pound",
    "oz": "ounce",
    "ml": "millilitre",
    "mL": "millilitre",
    "L": "litre",
    "mm": "millimetre",
    "cm": "centimetre",
    "m": "metre",
    "km": "kilometre",
    "ft": "foot",
    "tsp": "teaspoon",
    "tbsp": "tablespoon",
    "min": "minute",
    "mins": "minute",
    "hr": "hour",
    "hrs": "hour",
    "mph": "mile an hour",
    "km/h": "kilometre an hour",
    "°": "degree",
    "°C": "degree Celsius",
    "°F": "degree Fahrenheit",
}
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV")
_RULERS = "Henry|George|Edward|Elizabeth|Charles|William|James|Richard|Louis|Paul|Alexander"
_PARTS = {2: ("half", "halves"), 4: ("quarter", "quarters")}


def _words(number: str | int, to: str = "cardinal") -> str:
    return str(num2words(str(number).replace(",", "") if to == "cardinal" else int(number), to=to))


def _counted(number: str, unit: str) -> str:
    first, space, rest = unit.partition(" ")
    plural = "feet" if first == "foot" else f"{first}s"
    return f"{number} {unit if number == '1' else plural + space + rest}"


def _time(hour: str, minute: str | None, half_day: str | None) -> str:
    minutes, said = int(minute or 0), _words(int(hour))
    if minutes:
        said += f" {'oh ' * (minutes < 10)}{_words(minutes)}"
    elif not half_day:
        said = f"{_words(int(hour) % 12 or 12)} o'clock"
        said += "" if 0 < int(hour) <= 12 else " at night" if int(hour) == 0 else " PM"
    return said + (f" {half_day.upper()}M" if half_day else "")


def _money(match: Match) -> str:
    (unit, small, smalls), amount, scale = _MONEY[match[1]], match[2], match[3]
    whole, _, cents = amount.partition(".")
    if scale or len(cents) > 2:
        return f"{amount}{scale or ''} {unit}s"
    change = int(cents.ljust(2, "0"))
    if whole == "0" and change:
        return f"{change} {small if change == 1 else smalls}"
    return _counted(whole, unit) + (f" {change}" if change else "")


def _date(day: str, month: str) -> str:
    return f"the {_words(day, 'ordinal')} of {month}"


def _iso_date(match: Match) -> str:
    return f"{_date(match[3], calendar.month_name[int(match[2])])} {_words(match[1], 'year')}"


def _figures_date(match: Match) -> str:
    """Which of the first two is the month differs by country, so it is named only if plain."""
    first, second, year = int(match[1]), int(match[2]), _words(match[3], "year")
    day, month = max(first, second), min(first, second)
    if 0 < month <= 12 and (day > 12 or day == month):
        return f"{_date(str(day), calendar.month_name[month])} {year}"
    return f"{first}, {second}, {year}"


def _fraction(match: Match) -> str:
    whole, top, bottom = match[1], int(match[2]), int(match[3])
    if (top, bottom) in ((24, 7), (9, 11), (50, 50), (20, 20)):
        said = f"{top} {bottom}"
    elif bottom in (10, 100) or not 0 < top < bottom <= 16:
        said = f"{top} {'out of' if top <= bottom else 'over'} {bottom}"
    else:
        ordinal = _words(bottom, "ordinal")
        one, many = _PARTS.get(bottom, (ordinal, f"{ordinal}s"))
        said = f"{top} {many}" if top > 1 else f"{'an' if bottom in (8, 11) else 'a'} {one}"
        return f"{whole} and {said}" if whole else said
    return f"{whole} {said}" if whole else said


def _decade(match: Match) -> str:
    said = _words(match[1], "year") if len(match[1]) == 4 else _words(match[1])
    return f"{said[:-1]}ies" if said.endswith("y") else f"{said}s"


def _numeral(match: Match, to: str) -> str:
    number = _words(_ROMAN.index(match[2]) + 1, to)
    return f"{match[1]} {'the ' * (to == 'ordinal')}{number}"


_DAY = r"(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_NUMERAL = rf"({'|'.join(_ROMAN[1:])})\b"
_WHEN = r"\b((?:[Aa]t|until|till|before|after|[Ii]t's) )"
_NO_MEASURE = rf"\b(?!\.\d|%| ?(?:{_UNIT})(?!\w)| (?:percent|[a-z]{{3,}}s)\b)"
_RULES: list[tuple[str, str | Callable[[Match], str]]] = [
    (r"\u2044", "/"),
    (rf"\b({'|'.join(_TITLES)})\b\.?(?= [A-Z])", lambda m: _TITLES[m[1]]),
    ("|".join(rf"\b{re.escape(each)}" for each in _ABBREVIATIONS), lambda m: _ABBREVIATIONS[m[0]]),
    (r"\bWW ?(II?|[12])\b", r"World War \1"),
    (rf"\b(World War|[Tt]ype|[Pp]art|[Ss]tage) {_NUMERAL}", lambda m: _numeral(m, "cardinal")),
    (r"\b(World War) (I)\b", lambda m: _numeral(m, "cardinal")),
    (rf"\b({_RULERS}) {_NUMERAL}", lambda m: _numeral(m, "ordinal")),
    (rf"\b({_YEAR})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])\b", _iso_date),
    (rf"{_START}(\d\d?)[/.](\d\d?)[/.]({_YEAR})\b", _figures_date),
    (r"(?<=\d)(?:-|\s?\u2013\s?| - )(?=[$£€]?\d)|(?<=\d[ap]m)[-\u2013](?=\d)", " to "),
    (rf"{_START}(?:[Tt]he )?{_DAY} (?:of )?({_MONTH})\b", lambda m: _date(m[1], m[2])),
    (rf"\b({_MONTH}) {_DAY}\b(?![.:]\d)", lambda m: f"{m[1]} {_words(m[2], 'ordinal')}"),
    (rf"([$£€])({_NUMBER}) to \1?({_NUMBER})", r"\2 to \1\3"),
    (rf"([$£€])({_NUMBER})( (?:thousand|million|billion))?", _money),
    (r"\b(\d\d?)p\b(?!\.m)", r"\1 pence"),
    (rf"{_START}(1[0-2]|0?\d)(?:[:.]([0-5]\d))? ?{_HALF_DAY}", lambda m: _time(m[1], m[2], m[3])),
    (rf"{_START}(2[0-3]|[01]?\d):([0-5]\d)\b(?: o'clock)?", lambda m: _time(m[1], m[2], None)),
    # With a dot, it is a time if a decimal would not end so, or if it follows such a word.
    (rf"{_START}(1[0-2]|[1-9])\.([0-5]0){_NO_MEASURE}", lambda m: _time(m[1], m[2], None)),
    (rf"{_WHEN}(2[0-3]|1?\d)\.([0-5]\d){_NO_MEASURE}", lambda m: m[1] + _time(m[2], m[3], None)),
    (rf"{_START}({_NUMBER}) ?({_UNIT})(?![\w'])", lambda m: _counted(m[1], _UNITS[m[2]])),
    (rf"(?<!\d ){_START}1/2(?= an? )", "half"),
    (rf"{_START}(?:(\d{{1,3}}) (?:and )?)?(\d{{1,3}})/(\d{{1,3}})\b(?!/)", _fraction),
    (rf"{_START}'?({_YEAR[:-2]}0|[2-9]0)'?s\b", _decade),
    (rf"{_START}({_YEAR})\b(?![.,]\d)", lambda m: _words(m[1], "year")),
    (r"(?<![\w-])-(?=\d)", "minus "),
    (r"(?<=[a-z])/(?=(?:hour|day|week|month|year)\b)", " a "),
    (r"\band/or\b|(?<=[a-z])/(?=[a-z])", lambda m: "and or" if m[0] != "/" else " or "),
]  # fmt: skip


def spoken_form(text: str, phone_numbers: Sequence[str] = ()) -> str:
    """Plain numbers are left, since a voice reads those well."""
    text = spell_phone_numbers(text, phone_numbers)
    for pattern, said in _RULES:
        text = re.sub(pattern, said, text)
    return text
