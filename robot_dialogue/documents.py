"""Reads YAML files into validated records, and explains what is wrong with a bad one."""

import hashlib
import json
import re
from collections.abc import Hashable
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
)
from pydantic_core import ErrorDetails

from robot_dialogue.errors import UserError
from robot_dialogue.resources import suggest

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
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


class _TextLoader(yaml.CSafeLoader):
    """Leaves typing to pydantic, so the phone number 000 and the word "no" stay as written."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen: set[str] = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                key.value = key.value.lower()
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    None, None, f"'{key.value}' is set twice", key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_TextLoader.add_implicit_resolver(
    "tag:yaml.org,2002:null", re.compile(r"^(?:~|null|)$"), ["~", "n", ""]
)


def _refuse_runaway_structure(content: bytes) -> None:
    depth = 0
    for event in yaml.parse(content, _TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise yaml.YAMLError(f"it nests more than {MAX_DEPTH} levels deep")
        if getattr(event, "tag", None):
            raise yaml.YAMLError("put quotes round text that starts with '!'")
        if isinstance(event, yaml.AliasEvent):
            raise yaml.YAMLError(f"write the value out in place of the alias *{event.anchor}")


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise UserError(f"{path} is over {MAX_BYTES // 1_000_000} MB. Split or shorten it.")
        _refuse_runaway_structure(content)
        return yaml.load(content, _TextLoader)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise UserError(
            f"{path}, line {line}: {error.problem}. Indent with spaces, "
            "and put quotes round text that holds ': ' or starts with a symbol."
        ) from None
    except yaml.reader.ReaderError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except yaml.YAMLError as error:
        raise UserError(f"{path}: {error}.") from None


def read_mapping(path: Path) -> dict[str, Any]:
    content = read_yaml(path) or {}
    if not isinstance(content, dict):
        raise UserError(f"{path} must hold lines of the form 'key: value'.")
    return content


def overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(base.get(key), dict) and isinstance(value, dict | None):
            value = overlay(base[key], value or {})
        merged[key] = value
    return merged


def validate(model: type[RecordT], content: Any, source: Path | str) -> RecordT:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        # A misspelt key is also reported as a missing one; the misspelling is the news.
        problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        lines = [f"{source}: {_explain(model, p)}" for p in problems[:MAX_PROBLEMS_SHOWN]]
        raise UserError("\n".join(lines)) from None


def load(model: type[RecordT], path: Path, defaults: Path | None = None) -> RecordT:
    """Reads `path`. With `defaults`, it need only hold what differs from that file."""
    base = read_mapping(defaults) if defaults else {}
    return validate(model, overlay(base, read_mapping(path)), path)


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
