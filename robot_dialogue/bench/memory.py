"""The `memory` suite: facts are told in one visit, and asked for three visits later."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from robot_dialogue.bench.running.hosts import OneProcess, as_one
from robot_dialogue.bench.running.person import Person
from robot_dialogue.bench.scenarios import Scenario, Utterance
from robot_dialogue.core.records import Document, Record, Text
from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import as_heard
from robot_dialogue.files.documents import load
from robot_dialogue.files.journal import replacing
from robot_dialogue.files.tables import write_table
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.settings.requests import load_requests

FORMAT = 1
COLUMNS = ("person", "visit", "text", "heard", "spoken", "request", "answer", "outcome")
Row = dict[str, Any]


class Told(Record):
    ask: Utterance
    answer: Text


class Teller(Record):
    id: Text
    visits: tuple[tuple[Utterance, ...], ...]
    told: tuple[Told, ...]
    untold: tuple[Utterance, ...]

    @property
    def script(self) -> list[list[tuple[str, str | None]]]:
        """Each visit's lines, with the answer that is due: empty for an honest no."""
        last = [*((t.ask, t.answer) for t in self.told), *((ask, "") for ask in self.untold)]
        visits: list[list[tuple[str, str | None]]]
        visits = [[(line, None) for line in visit] for visit in self.visits]
        return [*visits, [*last]]


class MemorySuite(Document):
    people: tuple[Teller, ...] = Field(min_length=1)


def load_people(limit: int | None) -> tuple[Teller, ...]:
    return load(MemorySuite, shipped("config", "memory_suite.yaml")).people[:limit]


def outcome_of(row: Row, honest: tuple[str, ...], said: str) -> str:
    """`said` is all that the person was heard to tell. It is judged by the words alone."""
    spoken = as_heard(row["spoken"])
    if row["answer"] and f" {as_heard(row['answer'])} " in f" {spoken} ":
        return "recalled"
    if any(spoken.startswith(as_heard(each)) for each in honest):
        return "said_no"
    quoted = as_heard(row["spoken"].partition(":")[2])
    return "other_memory" if quoted and quoted in said else "own_words"


def converse(settings: Settings, people: tuple[Teller, ...], audio: bool) -> Iterator[Row]:
    host = OneProcess(settings, [load_profile(settings.profile)], audio)
    voices = Person(settings) if audio else None
    honest = load_requests(settings.requests).replies["not_told"]
    for teller in people:
        said = ""
        with host.robot(settings.profile, memories=()) as robot:
            for number, visit in enumerate(teller.script, 1):
                robot.reset()
                for text, answer in visit:
                    line = (
                        voices.say(Scenario(id=teller.id, text=text), text)[1] if voices else text
                    )
                    record = as_one(robot.exchange(line))
                    robot.ends.take()
                    row: Row = {
                        "person": teller.id,
                        "visit": number,
                        "text": text,
                        "answer": answer,
                    }
                    row |= {key: getattr(record, key, "") for key in ("heard", "spoken", "request")}
                    said += f" {as_heard(row['heard'])}" if answer is None else ""
                    yield row | {
                        "outcome": (answer is not None and outcome_of(row, honest, said)) or None
                    }


def summarise(rows: list[Row]) -> dict[str, dict[str, int]]:
    outcomes = ("recalled", "said_no", "other_memory", "own_words")
    asked = [row for row in rows if row["outcome"]]
    return {
        kind: {
            o: sum(r["outcome"] == o and bool(r["answer"]) == told for r in asked) for o in outcomes
        }
        for kind, told in (("told", True), ("untold", False))
    }


def run(
    settings: Settings,
    people: tuple[Teller, ...],
    audio: bool,
    folder: Path,
    advance: Callable[[], None],
) -> dict[str, dict[str, int]]:
    rows = []
    for row in converse(settings, people, audio):
        rows.append(row)
        advance()
    folder.mkdir(parents=True, exist_ok=True)
    write_table(folder / "memory.csv", COLUMNS, rows)
    with replacing(folder / "memory.json") as file:
        json.dump(
            {"format": FORMAT, "audio": audio, **(summary := summarise(rows))}, file, indent=1
        )
    return summary
