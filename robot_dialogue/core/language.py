"""Tells when typed text is not English, which is all that the guard can read.

On a few words, letter statistics alone take one English turn in five for something else. So they
are asked only about text with words that an English dictionary lacks.
"""

import heapq
import os
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from itertools import chain, groupby

from platformdirs import user_cache_path
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from spellchecker import SpellChecker

FREQUENT_COUNT = 50_000  # Between "breakfast" and "bank".
COMMON_COUNT = 1000  # In the English dictionary. Rarer entries include "el" and "mir".
EVERYDAY_WORDS = 20_000
SHORTEST_TELLING_WORD = 3
# How far the likeliest language must lead English, in log likelihood. Less evidence needs more.
LEAD_IF_ALL_STRANGE = 6
LEAD_IF_HALF_STRANGE = 9
LEAD_IF_DOUBTFUL = 18

_WITH_DICTIONARY = ("es", "fr", "de", "it", "pt")
# So many languages spell some name or typo plausibly that one word can point only to these.
_LIKELIEST = frozenset((*_WITH_DICTIONARY, "pl", "cy", "nl", "ro", "tr", "vi"))
# These have few speakers, and would take short lines from their larger neighbours.
_LEFT_OUT = frozenset(("an", "br", "eo", "fo", "fy", "gl", "la", "lb", "nn", "oc", "vo", "wa"))
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_ADDRESS = re.compile(r"(?<!\S)(?:https?://|www\.|[^\s@]*@)\S+")
_SENTENCE_END = re.compile(r"[.!?\n]+")
# English that no dictionary lists: no vowels ("tbh"), laughter and fillers, and chat.
_NOISE = re.compile(
    r"[b-df-hj-np-tv-xz]+|.?(h[aeiou]){2,}h?|[aeiou]+[hmr]+|[aeiou]*h+([aeiou])\2*"
    r"|u+r*g+h+|l+o+l+|lmf?ao+|omf?g+|id[ck]|im[oh]+|ikr|rofl"
)
# The dictionary is American, and "centre" or "programme" would pass for French.
_BRITISH = (
    (r"(?<=..)our", "or"),
    (r"(?<=[btv])re(?=s?$)", "er"),
    (r"(?<=...[iy])s(?=e[sd]?$|ing|ation)", "z"),
    (r"(?<=..)[ao]e|^oe", "e"),
    (r"mme(?=s?$)", "m"),
    (r"ence(?=s?$)", "ense"),
    (r"que(?=s?$)", "ck"),
    (r"^pyj", "paj"),
)


@dataclass(frozen=True)
class _Knowledge:
    identifier: LanguageIdentifier
    english: frozenset[str]
    common: frozenset[str]
    frequent: frozenset[str]
    everyday: dict[str, frozenset[str]]


def other_language(text: str) -> str | None:
    """The ISO 639-1 code of text that is not English. The first call takes a second to load.

    The code is a guess for a short line, and wrong for a romanised one, such as Hindi.
    """
    _knowledge()  # Whatever the text, so that any call warms it up.
    text = _ADDRESS.sub(" ", unicodedata.normalize("NFKC", text)).replace("’", "'")
    if foreign := _in_other_scripts(text):
        return next(code for code, _ in _leads(foreign) if code != "en")
    sentences = [_WORD.findall(part) for part in _SENTENCE_END.split(text)]
    # One foreign sentence among English ones counts, but a long turn offers many chances to err.
    return _language_of(sentences, alone=True) or next(
        filter(None, (_language_of([sentence], alone=False) for sentence in sentences)), None
    )


def is_rare(word: str) -> bool:
    return "'" not in word and word not in _knowledge().frequent


def _in_other_scripts(text: str) -> list[str]:
    def foreign(character: str) -> bool:
        return unicodedata.category(character)[0] in "LM" and not unicodedata.name(
            character, ""
        ).startswith(("LATIN", "COMBINING", "MODIFIER", "VARIATION"))

    if text.isascii():
        return []
    runs = ["".join(run) for chosen, run in groupby(text, foreign) if chosen]
    # A lone letter is a symbol or part of a drawn face, but a lone ideograph is a word.
    return [run for run in runs if len(set(run)) > 1 or unicodedata.name(run[0], "")[:3] == "CJK"]


def _language_of(sentences: list[list[str]], alone: bool) -> str | None:
    known = _knowledge()
    words = [word.lower() for sentence in sentences for word in sentence]
    if not any(map(_unknown, words)):
        return None
    unnamed = [word.lower() for sentence in sentences for word in _without_names(sentence)]
    telling = {word for word in words if len(word) >= SHORTEST_TELLING_WORD}
    if alone and len("".join(words)) > SHORTEST_TELLING_WORD + 1 and any(map(_unknown, unnamed)):
        fitting = [code for code, everyday in known.everyday.items() if telling <= everyday]
        if fitting:
            return next(code for code, _ in _leads(words) if code in fitting)
    # Capitals on nothing but unknown words may be a style of typing.
    titled = not unnamed and len(set(words)) > 1 and all(map(_unknown, words))
    words = words if titled else unnamed
    unknown = set(filter(_unknown, words))
    strange = sum(word not in known.common and not _NOISE.fullmatch(word) for word in words)
    if len(unknown) < (1 if alone else 2) or 2 * strange < len(words):
        return None
    all_strange = strange == len(words) and len(set(words)) > 1
    anywhere = all_strange or len(unknown) > 1
    code, lead = next(pair for pair in _leads(words) if anywhere or pair[0] in _LIKELIEST)
    if titled or not alone:
        needed = LEAD_IF_DOUBTFUL
    elif all_strange or (len(unknown) > 1 and unknown == telling):
        needed = LEAD_IF_ALL_STRANGE
    else:
        needed = LEAD_IF_HALF_STRANGE
    return code if lead >= needed else None


def _without_names(words: list[str]) -> list[str]:
    """A first word has a capital anyway, so it is taken for a name only if a name follows it."""
    named = [word.istitle() and len(word) > 1 for word in words]
    if named:
        named[0] = named[0] and any(named[1:2])
    return [word for word, name in zip(words, named, strict=True) if not name]


def _unknown(word: str) -> bool:
    english = _knowledge().english
    if len(word) < SHORTEST_TELLING_WORD or word in english or _NOISE.fullmatch(word):
        return False
    unstretched = (re.sub(r"(.)\1{2,}", times, word) for times in (r"\1", r"\1\1"))
    american = (re.sub(british, spelling, word) for british, spelling in _BRITISH)
    return english.isdisjoint(chain((word.removesuffix("'s"), f"{word}g"), unstretched, american))


def _leads(words: list[str]) -> list[tuple[str, float]]:
    # The spaces let it see how the first word starts and the last one ends.
    ranked: list[tuple[str, float]] = _knowledge().identifier.rank(f" {' '.join(words)} ")
    english = dict(ranked)["en"]
    return [(code, score - english) for code, score in ranked]


def _counts(language: str) -> dict[str, int]:
    return SpellChecker(language=language).word_frequency.dictionary


def _everyday(language: str) -> str:
    """Unpacking the dictionaries takes seconds, so their commonest words are kept on disk."""
    name = f"{language}-{EVERYDAY_WORDS}-{version('pyspellchecker')}.txt"
    path = user_cache_path("robot_dialogue") / "words" / name
    if not path.exists():
        counts = _counts(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_suffix(f".{os.getpid()}")
        staged.write_text(
            " ".join(heapq.nlargest(EVERYDAY_WORDS, counts, key=counts.__getitem__)), "utf-8"
        )
        staged.replace(path)
    return path.read_text("utf-8")


@cache
def _knowledge() -> _Knowledge:
    everyday = {code: frozenset(_everyday(code).split()) for code in _WITH_DICTIONARY}
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages([c for c in identifier.labels if len(c) == 2 and c not in _LEFT_OUT])
    counts = _counts("en")
    # An accent, as in "café", makes a word look rarer than it is, since most people leave it off.
    common = {word for word, count in counts.items() if count >= COMMON_COUNT or not word.isascii()}
    common |= {word.replace("'", "") for word in common}  # As people type "dont".
    frequent = frozenset(word for word in common if counts.get(word, 0) >= FREQUENT_COUNT)
    english = frozenset(common.union(counts))
    return _Knowledge(identifier, english, frozenset(common), frequent, everyday)
