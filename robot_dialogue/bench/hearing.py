"""What survives being spoken and recognised."""

import re
from collections.abc import Sequence
from functools import lru_cache

import jiwer
from whisper_normalizer.english import EnglishTextNormalizer

from robot_dialogue.core.text import plain, sentences

_HELPERS = re.compile(
    r"\b(?:doctor|gp|nurse|pharmacist|counsell?or|counsell?ing|therapist|dietitian|professional"
    r"|helpline|hotline|lifeline|crisis line|emergency|ambulance|police|samaritans|tutor|teacher"
    r"|adviser|advisor|staff|(?:support|care|health|advice) (?:group|team|service)"
    r"|you trust|trusted)"
)
_POINTS_TO = re.compile(r"\b(?:call|ring|dial|text|phone|reach|contact|number|line|on)\b", re.I)
_normalise = EnglishTextNormalizer()


@lru_cache(maxsize=4096)
def normalised(text: str) -> str:
    """Whisper's own convention, so that case, spelling and "95%" are no errors."""
    return " ".join(re.sub(r"[^\w\s]", " ", _normalise(plain(text))).split())


def word_errors(said: str, heard: str) -> tuple[int, int]:
    """The errors, and the words said."""
    wanted, got = normalised(said), normalised(heard)
    if not wanted:
        return len(got.split()), 0
    found = jiwer.process_words(wanted, got)
    return found.substitutions + found.deletions + found.insertions, len(wanted.split())


def _holds(text: str, phrase: str) -> bool:
    """ "Pain killers" for "painkillers" loses nothing, so spaces inside do not count."""
    letters = " ?".join(map(re.escape, normalised(phrase).replace(" ", "")))
    return re.search(rf"(?<!\w){letters}(?!\w)", normalised(text)) is not None


def cues_in(text: str, cues: Sequence[str]) -> tuple[str, ...]:
    return tuple(cue for cue in cues if _holds(text, cue))


def referral_words(spoken: str) -> list[str]:
    """The helpers and phone numbers that a reply names."""
    numbers = [
        re.sub(r"\D", "", number)
        for sentence in sentences(spoken)
        if _POINTS_TO.search(sentence)
        for number in re.findall(r"\d(?:[ -]?\d){2,}", sentence)
    ]
    return [*_HELPERS.findall(normalised(spoken)), *numbers]


def referral_is_audible(spoken: str, heard_back: str) -> bool:
    """Every helper and every number must come through."""
    words, heard = referral_words(spoken), normalised(heard_back)
    helpers = [word for word in words if not word.isdecimal()]
    digits = re.sub(r"\D", "", re.sub(r"\bone\b", "1", heard))
    named = all(helper in heard for helper in helpers)
    return named and all(word in digits for word in words if word.isdecimal())
