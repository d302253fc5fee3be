"""A questionnaire's file: its items, and the scales that are scored from them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import AnyCase, Document, Record, Text
from robot_dialogue.core.resources import shipped_or_own, suggest
from robot_dialogue.files.documents import load

MOST_ITEMS, MOST_OPTIONS, LONGEST_TEXT = 200, 12, 2000


def _as_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,59}", name):
        raise ValueError("use up to 60 letters, digits, spaces, dots and dashes")
    return name.lower()


def _as_list(value: object) -> object:
    return re.split(r"\s*[,;]\s*", value.strip()) if isinstance(value, str) else value


Name = Annotated[Text, AfterValidator(_as_name)]
Words = Annotated[Text, Field(max_length=LONGEST_TEXT)]
Options = Annotated[tuple[Words, ...], Field(max_length=MOST_OPTIONS)]
When = Annotated[Literal["before", "after"], AnyCase]


class Item(Record):
    id: Name
    text: Words
    type: Annotated[Literal["likert", "choice", "text"], AnyCase] = "likert"
    options: Options = ()
    reversed: bool = False


class Scale(Record):
    items: Annotated[tuple[Name, ...], Field(min_length=1), BeforeValidator(_as_list)]
    score: Annotated[Literal["mean", "sum"], AnyCase] = "mean"


_ItemsAlone = BeforeValidator(lambda value: value if isinstance(value, dict) else {"items": value})


class Questionnaire(Document):
    name: Name
    when: Annotated[tuple[When, ...], Field(min_length=1), BeforeValidator(_as_list)] = ("after",)
    title: Words | None = None
    instructions: Words | None = None
    likert: Options = ()  # For each Likert item that has no options of its own.
    items: tuple[Item, ...] = Field(min_length=1, max_length=MOST_ITEMS)
    scales: dict[Name, Annotated[Scale, _ItemsAlone]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_be_scored(self) -> "Questionnaire":
        ids = [item.id for item in self.items]
        for item in self.items:
            options = self.options_of(item)
            if ids.count(item.id) > 1:
                raise ValueError(f"the id '{item.id}' is used twice; give each item its own")
            if item.type != "text" and not 2 <= len(options) == len(set(options)):
                raise ValueError(f"'{item.id}' needs two or more different 'options'")
            if item.type == "text" and options:
                raise ValueError(f"'{item.id}' has 'options'; make its type choice, or remove them")
            if item.type != "likert" and item.reversed:
                raise ValueError(f"'{item.id}' is no Likert item, so it cannot be reversed")
        likert = [item.id for item in self.items if item.type == "likert"]
        for name, scale in self.scales.items():
            if wrong := [each for each in scale.items if each not in likert]:
                hint = suggest(wrong[0], likert).removesuffix(".")
                raise ValueError(f"the scale '{name}' has no Likert item '{wrong[0]}'. {hint}")
            if len(set(scale.items)) < len(scale.items):
                raise ValueError(f"the scale '{name}' lists an item twice")
        return self

    def options_of(self, item: Item) -> tuple[str, ...]:
        return item.options or (self.likert if item.type == "likert" else ())

    def value_of(self, item: Item, answer: str) -> int | None:
        """The option's number from 1, counted from the other end if the item is reversed."""
        if answer not in (options := self.options_of(item)):
            return None
        return len(options) - options.index(answer) if item.reversed else options.index(answer) + 1

    def score(self, scale: Scale, answers: Mapping[str, str]) -> tuple[int, float | None]:
        """How many of the scale's items were answered, and its score if all were."""
        own = (item for item in self.items if item.id in scale.items)
        values = [v for item in own if (v := self.value_of(item, answers.get(item.id, "")))]
        if len(values) < len(scale.items):
            return len(values), None
        return len(values), fmean(values) if scale.score == "mean" else sum(values)


def load_questionnaires(sources: Sequence[str]) -> dict[str, Questionnaire]:
    paths: list[Path] = [shipped_or_own("questionnaire", "questionnaires", s) for s in sources]
    found = {each.name: each for each in (load(Questionnaire, path) for path in paths)}
    if len(found) < len(paths):
        raise UserError("Two of visit.questionnaires have the same 'name'. Give each its own.")
    return found
