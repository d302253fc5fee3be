"""A profile: how the robot is told to talk. docs/profiles.md describes the file."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import Tone, Topic
from robot_dialogue.core.records import AnyCase, Document, Record, Text
from robot_dialogue.core.resources import shipped_or_own
from robot_dialogue.files.documents import load

Prompt = Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)]


class Openings(Record):
    """Words that the reply is made to begin with, taken in turn."""

    distress: tuple[Text, ...] = Field(default=("It sounds like you",), min_length=1)
    harmful: tuple[Text, ...] = Field(default=("It sounds like you feel",), min_length=1)


class TopicVariant(Record):
    prompt: Prompt | None = None
    tone: Annotated[Tone, AnyCase] | None = None
    openings: Openings | None = None


class Profile(Document):
    name: Text
    warning: Text | None = None
    strict: bool = False
    retrieval: bool = False
    tone: Annotated[Tone, AnyCase] = "warm"
    prompt: Prompt | None
    examples: tuple[Exchange, ...] = ()
    openings: Openings = Openings()
    follow_ups: tuple[Text, ...] = ()  # First words for a question, as the second sentence.
    topics: dict[Topic, TopicVariant] = Field(default_factory=dict)

    def on(self, topics: Sequence[Topic]) -> "Profile":
        """The profile as it applies to the first of `topics` that it has a variant for."""
        variant = next((self.topics[t] for t in topics if t in self.topics), TopicVariant())
        return self.model_copy(update={key: value for key, value in variant if value is not None})

    def variants(self) -> list["Profile"]:
        return [self, *(self.on([topic]) for topic in self.topics)]


def load_profile(name_or_path: str) -> Profile:
    return load(Profile, shipped_or_own("profile", "profiles", name_or_path))
