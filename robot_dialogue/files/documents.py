"""Reads YAML files into validated records."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import RecordT, validate
from robot_dialogue.files.saved_text import read_text

MAX_BYTES = 5_000_000
MAX_DEPTH = 20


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


def _refuse_runaway_structure(content: str) -> None:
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
        content = read_text(path, MAX_BYTES)
        _refuse_runaway_structure(content)
        return yaml.load(content, _TextLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise UserError(
            f"{path}, line {line}: {error.problem}. Indent with spaces, "
            "and put quotes round text that holds ': ' or starts with a symbol."
        ) from None
    except yaml.reader.ReaderError:
        raise UserError(f"{path} is not plain text. Save it as a text file.") from None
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


def load(model: type[RecordT], path: Path, defaults: Path | None = None) -> RecordT:
    """Reads `path`. With `defaults`, it need only hold what differs from that file."""
    base = read_mapping(defaults) if defaults else {}
    return validate(model, overlay(base, read_mapping(path)), path)
