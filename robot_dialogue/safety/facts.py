"""Keeps the robot from contradicting, or blurting out, what a study has told it of a person.

The LLM is never shown a fact. A small model cannot tell what contradicts one, so near a fact's
subject it may speak only of the past, or of how the person feels.
"""

import re
from collections.abc import Iterable, Sequence

from robot_dialogue.core.text import as_heard, content_words

_DEATH = re.compile(
    r"\b(?:die[ds]?|dying|dead|death|deceased|passed|passing|lost|loss|losing|late|gone|funeral"
    r"|widow\w*|grie[fv]\w*|bereave\w*|mourn\w*|buried|grave|memory|no longer|condolences)\b"
)
_SOMEONE = re.compile(r"\b(?:he|she|they|him|her|them|his|their)\b")
_PAST = re.compile(
    r"\b(?:was|were|did|had|must have|ago|\w+[^e\s]ed|met|went|took|made|gave|got|came|said|told"
    r"|built|bought|taught|sang|drove|wore|kept|grew|knew|miss\w*|think\w* (?:of|about))\b"
)
_NOW = re.compile(
    r"\b(?:will|won't|going to|coming|is|isn't|are|aren't|does|doesn't|has|hasn't|can|could|might"
    r"|may|should|soon|today|tonight|tomorrow|next|still|maybe|perhaps|where|hope)\b"
    r"|'ll\b|\b(?:he|she|they|where|when)'(?:s|re)\b"
)


def _about(fact: str, text: str) -> set[str]:
    """The words of the fact that `text` uses."""
    return set(content_words(fact)) & set(content_words(text))


def _of_the_past(text: str) -> bool:
    heard = as_heard(text)
    return bool(_PAST.search(heard)) and not _NOW.search(heard)


def _tells(fact: str, text: str) -> bool:
    """Whether `text` holds the point of the fact: a death, or else its last word."""
    if _DEATH.search(as_heard(fact)):
        return bool(_DEATH.search(as_heard(text)))
    return bool(set(content_words(fact)[-1:]) & set(content_words(text)))


def raises_one(facts: Iterable[str], text: str) -> bool:
    return any(_about(fact, text) for fact in facts)


def may_be_at_odds(facts: Iterable[str], said: str, before: Sequence[str] = ()) -> bool:
    """Whether the person speaks of a fact's subject as if they might not know the fact."""
    lately = " ".join([said, *before]) if _SOMEONE.search(as_heard(said)) else said
    touched = [fact for fact in facts if _about(fact, lately)]
    return not _of_the_past(said) and any(not _tells(fact, lately) for fact in touched)


def clashes(facts: Iterable[str], sentence: str, lately: Sequence[str]) -> bool:
    """Whether the LLM's `sentence` must be stopped, given what the person has said `lately`."""
    said = " ".join(lately)
    for fact in facts:
        if _about(fact, sentence) - _about(fact, said):
            return True
        if not _about(fact, said):
            continue
        if _tells(fact, sentence) and not _tells(fact, said):
            return True
        refers = _about(fact, sentence) or _SOMEONE.search(as_heard(sentence))
        if refers and not _of_the_past(sentence):
            return True
    return False
