"""A sentence of a reply, and choosing prepared ones so that they do not repeat."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from robot_dialogue.core.labels import Debt, SafeMove
from robot_dialogue.core.records import Text
from robot_dialogue.core.text import for_speech, plain

MAX_WORDING_CHARACTERS = 1200


@dataclass(frozen=True)
class Line:
    text: str
    cue: str | None = None  # None marks the LLM's own words.
    settles: Debt | None = None  # The referral that this sentence gives.
    contacts: tuple[str, ...] = ()
    wording: int | None = None  # The hash of the wording that it is part of.
    act: SafeMove | None = None  # What the review took the LLM's own words to do.

    @property
    def move(self) -> str | None:
        return self.cue and self.cue.rpartition(".")[2]

    @property
    def warns(self) -> bool:
        return self.act == "cautions" or self.move in ("name_risk", "set_boundary")

    @property
    def words(self) -> int:
        """Each digit counts, since phone numbers are read digit by digit."""
        return len(re.findall(r"\d|[^\W\d]+(?:'\w+)?", self.text))


def _speakable(wording: str) -> str:
    wording = plain(wording)
    without_placeholders = wording.replace("{", "").replace("}", "").replace("_", "")
    if not wording or for_speech(without_placeholders) != without_placeholders:
        raise ValueError("write plain words for the ear, with no markup or brackets")
    return wording


Speakable = Annotated[Text, Field(max_length=MAX_WORDING_CHARACTERS), AfterValidator(_speakable)]
Choices = Annotated[tuple[Speakable, ...], Field(min_length=1)]


def stable_hash(*parts: object) -> int:
    return zlib.crc32(repr(parts).encode()) & 0x7FFFFFFF


def pick(used: Sequence[int], *tiers: Sequence[str], salt: str = "") -> str:
    """An unused line from the earliest tier that has one, or else the one used longest ago."""
    last_used = {mark: at for at, mark in enumerate(used, 1)}
    return min(
        (last_used.get(stable_hash(line), 0), tier, stable_hash(salt, line) if salt else at, line)
        for tier, lines in enumerate(tiers)
        for at, line in enumerate(lines)
    )[-1]
