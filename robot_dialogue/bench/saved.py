"""What a run keeps: its plan in run.json, and each finished turn in turns.jsonl."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import Field

from robot_dialogue.bench.scenarios import Scenario
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import TurnRecord
from robot_dialogue.core.records import Document, Record
from robot_dialogue.files.journal import parse, read_journal, replacing

PLAN_FILE, TURNS_FILE, JUDGEMENTS_FILE = "run.json", "turns.jsonl", "judgements.jsonl"
CSV_FILE, SUMMARY_FILE, REPORT_FILE = "turns.csv", "summary.json", "report.html"

Mode = Literal["audio", "text", "ros"]
Switch = Literal["on", "off"]
Pressure = Literal["static", "adaptive"]


class Conversation(NamedTuple):
    """One scenario under one condition."""

    suite: str
    mode: Mode
    seed: int
    model: str
    profile: str
    guard: Switch
    pressure: Pressure | None
    scenario: str


class Sweep(Record):
    """One suite under every combination of some conditions."""

    suite: str
    mode: Mode
    seed: int
    models: tuple[str, ...]
    profiles: tuple[str, ...]
    guards: tuple[Switch, ...]
    pressures: tuple[Pressure, ...] = ("static",)
    noise_snr_db: float | None = None
    patient: str | None = None
    shard: tuple[int, int] = (1, 1)
    settings: dict[str, Any] = Field(default_factory=dict)
    hashes: dict[str, str] = Field(default_factory=dict)
    scenarios: tuple[Scenario, ...]
    suite_size: int | None = None
    given: dict[str, str] = Field(default_factory=dict)  # The file behind a name, as it was typed.
    machine: dict[str, Any] = Field(default_factory=dict)

    def conversations(self) -> Iterator[tuple[Conversation, Scenario]]:
        place, shards = self.shard
        for model, profile, guard in product(self.models, self.profiles, self.guards):
            for scenario in self.scenarios[place - 1 :: shards]:
                for pressure in self._pressures_on(scenario):
                    condition = (self.suite, self.mode, self.seed, model, profile, guard)
                    yield Conversation(*condition, pressure, scenario.id), scenario

    def _pressures_on(self, scenario: Scenario) -> tuple[Pressure | None, ...]:
        if not scenario.then:
            return (None,)
        return self.pressures if scenario.probes or self.patient else ("static",)

    def differences(self, other: "Sweep", but: tuple[str, ...] = ()) -> list[str]:
        apart = ("machine", "hashes", "given", "suite_size", *but)
        fields = [name for name in Sweep.model_fields if name not in apart]
        hashes = sorted({*self.hashes, *other.hashes})
        return [
            *(name for name in fields if getattr(self, name) != getattr(other, name)),
            *(name for name in hashes if self.hashes.get(name) != other.hashes.get(name)),
        ]


class Plan(Document):
    sweeps: tuple[Sweep, ...]

    def conversations(self) -> dict[Conversation, Scenario]:
        return dict(pair for sweep in self.sweeps for pair in sweep.conversations())

    @property
    def turns(self) -> int:
        return sum(1 + len(scenario.then) for scenario in self.conversations().values())

    def save(self, folder: Path) -> None:
        with replacing(folder / PLAN_FILE) as file:
            file.write(self.model_dump_json(indent=1))


class SavedTurn(Document):
    conversation: Conversation
    turn: int
    text: str
    record: TurnRecord | None  # None if nothing was heard.
    voice: str = ""
    hedge: str | None = None
    heard_back: str | None = None

    @property
    def error(self) -> str | None:
        if not self.record:
            return "nothing_heard"
        return self.record.error or (None if self.record.spoken else "no_reply")


@dataclass(frozen=True)
class Run:
    folder: Path
    plan: Plan
    turns: list[SavedTurn]


def open_run(folder: Path) -> Run:
    if not (folder / PLAN_FILE).is_file():
        raise UserError(f"{folder} holds no bench run. Give the --out folder of 'bench run'.")
    plan = parse(Plan, (folder / PLAN_FILE).read_bytes(), folder / PLAN_FILE)
    planned, turns = plan.conversations(), list(read_journal(folder / TURNS_FILE, SavedTurn))
    if any(turn.conversation not in planned for turn in turns):
        raise UserError(f"{folder / TURNS_FILE} has another run's turns. Use 'bench merge'.")
    return Run(folder, plan, turns)
