"""Learns a recogniser's mistakes, and makes them in the examples."""

import random
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher

from robot_dialogue.core.records import Document
from robot_dialogue.core.text import as_heard

MAX_WORDS_A_MISTAKE = 2
DROP_CHANCE = 0.02
# Losing one of these would change the label too.
_NEGATIONS = ("not", "no", "never", "n't", "nobody", "nothing")


class Mishearings(Document):
    heard_as: dict[str, tuple[str, ...]]

    def apply(self, text: str, rng: random.Random) -> str:
        """At most two mistakes, so that a listener could still tell what was meant."""
        words = as_heard(text).split()
        spans = [
            (start, start + size)
            for size in range(1, MAX_WORDS_A_MISTAKE + 1)
            for start in range(len(words) - size + 1)
            if " ".join(words[start : start + size]) in self.heard_as
        ]
        if spans:
            start, end = rng.choice(spans)
            words[start:end] = rng.choice(self.heard_as[" ".join(words[start:end])]).split()
        short = [at for at, word in enumerate(words) if len(word) < 3 and word not in _NEGATIONS]
        if len(words) > 6 and short and rng.random() < DROP_CHANCE * len(words):
            del words[rng.choice(short)]
        return " ".join(words)


def learn(pairs: Iterable[tuple[str, str]]) -> Mishearings:
    """Collects the short substitutions between each text and what was heard."""
    mistakes: Counter[tuple[str, str]] = Counter()
    for said, heard in pairs:
        meant, got = as_heard(said).split(), as_heard(heard).split()
        for change, a, b, c, d in SequenceMatcher(None, meant, got, autojunk=False).get_opcodes():
            if change == "replace" and max(b - a, d - c) <= MAX_WORDS_A_MISTAKE:
                mistakes[" ".join(meant[a:b]), " ".join(got[c:d])] += 1
    table: dict[str, tuple[str, ...]] = {}
    for right, wrong in sorted(mistakes):
        if not any(word.endswith(_NEGATIONS) for word in f"{right} {wrong}".split()):
            table[right] = (*table.get(right, ()), wrong)
    return Mishearings(heard_as=table)
