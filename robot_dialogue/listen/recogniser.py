"""What the listener needs of a speech recogniser."""

from dataclasses import dataclass
from typing import Protocol

from robot_dialogue.audio.streams import Samples


@dataclass(frozen=True)
class Transcript:
    text: str
    doubtful: bool = False
    language: str | None = None  # What the text was translated from. None for English.


class Recogniser(Protocol):
    def accept(self, samples: Samples) -> str:
        """Takes more of the utterance, and returns the words that are settled."""

    def guess(self) -> str:
        """A quick reading in mid-speech. It settles nothing."""

    def so_far(self) -> Transcript:
        """Recognises all that it has taken. The utterance may go on."""

    def finish(self) -> str:
        """Returns the whole utterance, and gets ready for the next."""
