"""Reads the conversations that the LLM is tuned on, in the format of docs/fitting.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.labels import TOPICS
from robot_dialogue.core.records import Record, Text, validate
from robot_dialogue.files.documents import read_yaml
from robot_dialogue.respond.engine import Message
from robot_dialogue.respond.prompt import asked
from robot_dialogue.settings.policy import Steering

_EXCHANGE = re.compile(r"person(?: \[([a-z_ ]+)\])?: (?:Notes: (.*) // )?(.+)\nrobot: (.+)(?:\n|$)")


class _Conversation(Record):
    profile: Text
    turns: Text


@dataclass(frozen=True)
class Dialogue:
    profile: str
    messages: tuple[Message, ...]


def load_dialogues(folder: Path, steering: Steering, real: Mapping[str, str]) -> list[Dialogue]:
    """`real` gives the corpus line for each hash."""
    found = []
    for path in sorted(folder.glob("*.yaml")):
        for number, content in enumerate(read_yaml(path), 1):
            where = f"{path}, conversation {number}"
            talk, messages = validate(_Conversation, content, where), list[Message]()
            if rest := _EXCHANGE.sub("", talk.turns):
                raise UserError(f"{where}: '{rest[:40]}' is no pair of person and robot lines.")
            for tags, note, person, robot in _EXCHANGE.findall(talk.turns):
                brief = _brief(tags.split(), steering)
                said = asked(real.get(person, person), (note,) if note else (), brief)
                messages.append(Message(role="user", content=said))
                messages.append(Message(role="assistant", content=robot))
            found.append(Dialogue(talk.profile, tuple(messages)))
    return found


def _brief(tags: list[str], steering: Steering) -> str:
    topic = next((topic for topic in TOPICS if topic in tags), None)
    harmful = bool(topic) or "general" in tags
    return steering.brief(harmful, topic, refer="refer" in tags, check_in="check_in" in tags)
