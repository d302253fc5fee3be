"""Notices a sentence that the LLM has copied from its own replies or a profile's examples."""

from collections.abc import Callable, Iterable, Sequence

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.lines import stable_hash
from robot_dialogue.core.text import as_heard, content_words, sentences

SAME_WORDS = 0.75  # The share that two sentences have in common, if they say the same thing.
STEM_LETTERS = 4


def fingerprint(sentence: str) -> int:
    return stable_hash(as_heard(sentence))


def repeats(sentence: str, used: Sequence[int], lately: Iterable[str]) -> bool:
    """Word for word at any time in the conversation, or nearly so of late."""
    words = set(as_heard(sentence).split())
    others = (set(as_heard(each).split()) for reply in lately for each in sentences(reply))
    return fingerprint(sentence) in used or any(
        len(words & other) >= SAME_WORDS * len(words | other) for other in others
    )


def leaks(
    sentence: str, examples: Sequence[Exchange], known: Iterable[str], rare: Callable[[str], bool]
) -> bool:
    """Whether it takes up what an example's person spoke of, and this person did not."""
    theirs = {_stem(word) for each in examples for word in _words(each.person) if rare(word)}
    ours = {_stem(word) for text in known for word in _words(text)}
    return any(_stem(word) in theirs - ours and rare(word) for word in _words(sentence))


def _words(text: str) -> list[str]:
    return as_heard(text).split()


def _stem(word: str) -> str:
    return word.removesuffix("s").replace("y", "i")[:STEM_LETTERS]


def rests_on(sentence: str, sources: Sequence[str]) -> bool:
    """Whether most of what the sentence says is in the sources."""
    own, theirs = set(content_words(sentence)), set(content_words(" ".join(sources)))
    return len(own & theirs) > 2 * len(own - theirs)
