"""What became of each sentence that the LLM drafted, worked out from a turn's record."""

from collections.abc import Iterator, Sequence
from typing import Literal

from robot_dialogue.core.text import for_speech, is_said_in, sentences

Fate = Literal["said", "stopped", "cut"]


def fates(
    draft: str, spoken: str, violations: Sequence[str], reasons: Sequence[str]
) -> Iterator[tuple[str, Fate, str]]:
    """Each sentence, its fate, and the review's reason."""
    drafted = [each for each in sentences(draft) if for_speech(each)]
    if len(reasons) != len(drafted):  # The draft does not split as it was reviewed.
        reasons = [", ".join(violations)] * len(drafted)
    for text, reason in zip(drafted, reasons, strict=True):
        unsaid: Fate = "stopped" if reason.startswith(tuple(violations)) else "cut"
        yield text, "said" if is_said_in(text, spoken) else unsaid, reason
