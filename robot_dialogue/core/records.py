"""Frozen, validated records, and what is wrong with a bad one in plain words."""

import hashlib
import json
import re
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
)
from pydantic_core import ErrorDetails

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import suggest

MAX_PROBLEMS_SHOWN = 5

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def known_format(current: int) -> AfterValidator:
    def check(version: int) -> int:
        if version != current:
            raise ValueError(
                f"this release reads format {current}, not {version}; upgrade robot_dialogue"
            )
        return version

    return AfterValidator(check)


class Document(Record):
    """The top level of a stored file."""

    format: Annotated[int, known_format(1)] = 1


RecordT = TypeVar("RecordT", bound=BaseModel)


def changed(record: RecordT, **fields: object) -> RecordT:
    """A copy of a frozen record, with some fields replaced."""
    return record.model_copy(update=fields)


def validate(model: type[RecordT], content: Any, source: Path | str) -> RecordT:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        # A misspelt key is also reported as a missing one; the misspelling is the news.
        problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        lines = [f"{source}: {_explain(model, p)}" for p in problems[:MAX_PROBLEMS_SHOWN]]
        raise UserError("\n".join(lines)) from None


def digest(content: Any) -> str:
    """The SHA-256 of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _explain(model: type[BaseModel], problem: ErrorDetails) -> str:
    location = [part for part in problem["loc"] if part != "[key]"]
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in location)
    if problem["type"] == "extra_forbidden":
        return f"unknown key '{key}'. {suggest(str(location[-1]), _keys_at(model, location[:-1]))}"
    if problem["type"] == "missing":
        return f"'{key}' is missing. Add it."
    if problem["input"] is None:
        return (
            f"'{key}' is empty. Give it a value, in quotes if it starts with #, or remove the line."
        )
    if problem["type"] == "literal_error":
        valid = re.findall(r"'([^']*)'", problem["ctx"]["expected"])
        return f"'{key}' cannot be '{problem['input']}'. {suggest(str(problem['input']), valid)}"
    if problem["type"] in {"model_type", "dict_type"}:
        return f"'{key}' needs indented lines of the form 'key: value' under it."
    reason = problem["msg"].removeprefix("Value error, ").replace("valid tuple", "list")
    return f"'{key}': {reason}." if key else f"{reason}."


def _keys_at(annotation: Any, location: list[int | str]) -> list[str]:
    if get_origin(annotation) is None and issubclass(annotation, BaseModel):
        if not location:
            return list(annotation.model_fields)
        return _keys_at(annotation.model_fields[str(location[0])].annotation, location[1:])
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (dict, list, tuple):
        return _keys_at(arguments[1 if origin is dict else 0], location[1:])
    return _keys_at(arguments[0], location)
