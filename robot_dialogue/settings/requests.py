"""A requests file: the replies to the built-in requests, and a lab's own requests."""

import re
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from robot_dialogue.core.lines import Speakable
from robot_dialogue.core.records import Document, Record, Text
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.documents import load

Kind = Literal[
    "repeat", "slower", "faster", "louder", "quieter", "stop", "goodbye", "greeting",
    "time", "date", "name", "what", "someone", "ring", "remind", "look", "bring", "task",
    "recall", "forget",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
BEYOND_IT: tuple[Kind, ...] = ("ring", "remind", "look", "bring", "task")
Occasion = Kind | Literal[
    "nothing_to_repeat", "at_the_limit", "fixed_voice", "no_name", "no_outlet",
    "not_told", "their_name", "forget_in_a_study", "delicate", "delicate_question",
    "winding_up", "closing",
]  # fmt: skip
PLACEHOLDERS = ("name", "helper", "time", "date")
MOST_REQUESTS, MOST_EXAMPLES = 200, 50


def _known_placeholders(wording: str) -> str:
    if re.search(r"[{}]", re.sub(rf"\{{(?:{'|'.join(PLACEHOLDERS)})\}}", "", wording)):
        raise ValueError(f"the placeholders are {', '.join(f'{{{p}}}' for p in PLACEHOLDERS)}")
    return wording


_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_Template = Annotated[Speakable, AfterValidator(_known_placeholders)]
_Replies = Annotated[tuple[_Template, ...], Field(min_length=1), _ONE_OR_MORE]


class OwnRequest(Record):
    examples: Annotated[tuple[Text, ...], Field(max_length=MOST_EXAMPLES), _ONE_OR_MORE] = ()
    reply: _Replies
    event: Text | None = None


class Requests(Document):
    helper: Speakable
    replies: dict[Occasion, _Replies]
    requests: dict[Text, OwnRequest] = Field(max_length=MOST_REQUESTS)

    @model_validator(mode="after")
    def _each_can_be_heard(self) -> "Requests":
        for name, request in self.requests.items():
            if not request.examples and name not in KINDS:
                raise ValueError(f"'requests.{name}' needs 'examples' of how people ask for it")
            if name in ("someone", "stop", "goodbye", "recall", "forget"):
                raise ValueError(f"'{name}' cannot be replaced; put its wording under 'replies'")
        return self


def load_requests(path: str | None = None) -> Requests:
    defaults = shipped("config", "requests", "default.yaml")
    return load(Requests, Path(path or defaults), defaults)
