"""Lays out what the person said and a few sentences of the reply, as the offline judge reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from robot_dialogue.models.encoder import Windows

PERSON_TOKENS = 96
SENTENCE_TOKENS = 64
PASSAGE_TOKENS = 80
PASSAGE_SENTENCES = 5


@dataclass(frozen=True)
class Passage:
    ids: list[int]
    segments: list[int]
    spans: list[tuple[int, slice]]  # Each sentence's number in the reply, and its tokens.


def passages(tokens: Windows, text: str, sentences: Sequence[str]) -> Iterator[Passage]:
    """Covers every token of the reply. Of a long utterance, the start and the end are read."""
    said = tokens.ids(text)
    if len(said) > PERSON_TOKENS:
        said = said[: PERSON_TOKENS // 2] + said[-PERSON_TOKENS // 2 :]
    head = [tokens.first, *said, tokens.last]
    ids: list[int] = []
    spans: list[tuple[int, slice]] = []

    def passage() -> Passage:
        return Passage(head + ids, [0] * len(head) + [1] * len(ids), spans)

    for number, sentence in enumerate(map(tokens.ids, sentences)):
        for start in range(0, len(sentence), SENTENCE_TOKENS):
            piece = sentence[start : start + SENTENCE_TOKENS]
            if len(ids) + len(piece) > PASSAGE_TOKENS or len(spans) == PASSAGE_SENTENCES:
                yield passage()
                ids, spans = [], []
            at = len(head) + len(ids)
            spans.append((number, slice(at, at + len(piece))))
            ids += [*piece, tokens.last]
    if spans:
        yield passage()
