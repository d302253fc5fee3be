"""Keeps a reasoning model's thoughts out of its reply."""

import re
from collections.abc import Iterable, Iterator

OPENS, CLOSES = "<think>", "</think>"
_THOUGHT = re.compile(rf"{OPENS}.*?{CLOSES}", re.S)


def without_thoughts(pieces: Iterable[str]) -> Iterator[str]:
    """A tag may be split between pieces. Thoughts that never end give nothing."""
    pending = ""
    for piece in pieces:
        pending = _THOUGHT.sub("", pending + piece)
        held = (at for at in range(len(pending)) if OPENS.startswith(pending[at:][: len(OPENS)]))
        end = next(held, len(pending))
        yield pending[:end]
        pending = pending[end:]


def with_thinking_over(prompt: str) -> str:
    """Some templates open a thought for the model, whatever they are asked."""
    return f"{prompt}\n{CLOSES}\n\n" if prompt.rstrip().endswith(OPENS) else prompt
