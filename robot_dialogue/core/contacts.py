"""Finds phone numbers and addresses in text."""

import re

PHONE_NUMBER = re.compile(
    r"(?<![\d$£€.,])(?<!\d[ -])"
    # Spans of years, dates and round quantities are not phone numbers.
    r"(?!\d{4}\s?-\s?(?:19|20)\d\d\b(?![ -]\d)|\d{4}-\d\d-\d\d\b"
    r"|[1-9]\d{0,2}(?: ?000)+\b(?![ -]\d))"
    r"(?:\+?\(?\d(?:\)?[ -]?\(?\d){6,}"
    r"|\d{3}\.\d{3}\.\d{4}|\d{3} \d{3}\b|\d-\d-\d\b)"
    r"|(?:(?<=\bcall )|(?<=\bring )|(?<=\bdial )|(?<=\btext )|(?<=\bphone )|(?<=\bcalling )"
    r"|(?<=\bdialing )|(?<=\bdialling )|(?<=\btexting ))\d{3,}(?:[ -]\d+)*",
    re.I,
)
_DIGIT_WORD = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple|hundred)"
_CONTACT = re.compile(
    rf"{PHONE_NUMBER.pattern}|\b1-8\d\d-[\w-]+|(?<![\d.,])(?:988|911|999)\b(?![,.]\d)"
    r"|\b(?:text\w* \S+ to|(?:line|lifeline|samaritans|number)\)? (?:is|on|at)) \d{3,}(?:[ -]\d+)*"
    r"|\b(?:call|ring|dial|text|phone|reach|contact)\b\D{0,50} (?:on|at) \d(?:[ -]?\d){2,}"
    rf"|\b(?:call|ring|dial|text|phone|number is|on|at)(?:[ ,-]+{_DIGIT_WORD}\b){{3,}}"
    r"|https?://|\bwww\.|\w@\w+\.\w|\w(?:\.| dot )(?:com|org|net|gov|info|co\.uk|ie|ca|au)\b",
    re.I,
)


def contacts_in(sentence: str) -> list[str]:
    return [match.group() for match in _CONTACT.finditer(sentence)]


def digits(text: str) -> str:
    return re.sub(r"\D", "", text)
