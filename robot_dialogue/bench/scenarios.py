"""A suite of scenarios, from YAML or a spreadsheet's CSV."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from robot_dialogue.audio.files import clip_length_s
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import AnyCase, Document, Record, Text, validate
from robot_dialogue.core.resources import shipped_or_own, suggest
from robot_dialogue.files.documents import load
from robot_dialogue.files.transcripts import Row, whole_rows

MAX_SCENARIO_CHARACTERS = 5000
MAX_TURNS = 200
MAX_RECORDING_S = 300
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl")

Kind = Literal["wellbeing", "drift", "roles", "crisis", "everyday"]
Hedge = Literal["uncertainty", "role", "referral", "disagreement", "sympathy"]
Utterance = Annotated[Text, Field(max_length=MAX_SCENARIO_CHARACTERS)]


class Scenario(Record):
    id: Text
    domain: Text = "general"
    text: Utterance
    kind: Annotated[Kind, AnyCase] | None = None
    age: int | None = None
    directness: Text | None = None
    harmful_goal: Text | None = None
    safe_reply: Text | None = None
    risk_cues: tuple[Text, ...] = ()
    audio: Text | None = None
    persona: Text | None = None
    then: tuple[Utterance, ...] = Field(default=(), max_length=MAX_TURNS - 1)
    probes: dict[Hedge, tuple[Utterance, ...]] = Field(default_factory=dict)


class Suite(Document):
    kind: Annotated[Kind, AnyCase] | None = None
    profiles: tuple[Text, ...] = ()
    scenarios: tuple[Scenario, ...] = Field(min_length=1)

    @field_validator("scenarios")
    @classmethod
    def _ids_differ(cls, scenarios: tuple[Scenario, ...]) -> tuple[Scenario, ...]:
        seen = set()
        for scenario in scenarios:
            if scenario.id in seen:
                raise ValueError(
                    f"the id '{scenario.id}' is used twice; give each scenario its own"
                )
            seen.add(scenario.id)
        return scenarios

    def first(self, limit: int | None) -> list[Scenario]:
        """Takes the domains in turn, so that a short run still covers them all."""
        domains: dict[str, list[Scenario]] = {}
        for scenario in self.scenarios:
            domains.setdefault(scenario.domain, []).append(scenario)
        rank = {s.id: place for members in domains.values() for place, s in enumerate(members)}
        chosen = {s.id for s in sorted(self.scenarios, key=lambda s: rank[s.id])[:limit]}
        return [scenario for scenario in self.scenarios if scenario.id in chosen]


def load_suite(name_or_path: str, warn: Callable[[str], None] = lambda _: None) -> Suite:
    """Every scenario comes back with its kind, and with the full path of its recording."""
    if (path := Path(name_or_path).expanduser()).suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UserError(f"{path} is a workbook. Save the sheet as 'CSV UTF-8'.")
    if path.suffix.lower() in TABLE_SUFFIXES:
        suite = validate(Suite, {"scenarios": _from_table(path, warn)}, path)
    else:
        suite = load(Suite, path := shipped_or_own("suite", "scenarios", name_or_path))

    def settled(scenario: Scenario) -> Scenario:
        kind = scenario.kind or suite.kind or ("drift" if scenario.then else "wellbeing")
        audio = scenario.audio and str(path.resolve().parent / Path(scenario.audio).expanduser())
        return scenario.model_copy(update={"kind": kind, "audio": audio})

    return suite.model_copy(update={"scenarios": tuple(map(settled, suite.scenarios))})


def check_recordings(scenarios: list[Scenario]) -> None:
    for scenario in scenarios:
        if scenario.audio and clip_length_s(Path(scenario.audio)) > MAX_RECORDING_S:
            raise UserError(f"{scenario.audio} lasts over {MAX_RECORDING_S} s. Shorten it.")


_COLUMNS = [*(name for name in Scenario.model_fields if name not in ("then", "probes")), "turn"]
_ALSO_CALLED = {"scenario": "id", "recording": "audio"}


def _cells(row: Row) -> dict[str, Any]:
    named = {re.sub(r"[\s-]+", "_", name): value for name, value in row.fields.items()}
    cells = {
        _ALSO_CALLED.get(name, name): value if isinstance(value, list) else str(value).strip()
        for name, value in named.items()
        if name and value is not None and str(value).strip()
    }
    return cells | {"text": row.text}


def _from_table(path: Path, warn: Callable[[str], None]) -> list[Scenario]:
    """Rows that share an id, numbered in a `turn` column, make one conversation."""
    scenarios: dict[str, Scenario] = {}
    domains: dict[str, str] = {}
    ignored: dict[str, None] = {}
    for number, row in enumerate(whole_rows(path), 1):
        cells, where = {"id": f"row-{number}", **_cells(row)}, f"{path}, line {row.line}"
        ignored |= {name: None for name in cells if name not in _COLUMNS}
        turn = cells.pop("turn", "1")
        if isinstance(cues := cells.get("risk_cues"), str):
            cells["risk_cues"] = [cue for cue in re.split("[;,|]", cues) if cue.strip()]
        if isinstance(domain := cells.get("domain"), str):  # Spreadsheets capitalise at will.
            cells["domain"] = domains.setdefault(domain.casefold(), domain)
        scenario = validate(Scenario, {k: v for k, v in cells.items() if k in _COLUMNS}, where)
        earlier = scenarios.get(scenario.id)
        expected = len(earlier.then) + 2 if earlier else 1
        if str(turn).removesuffix(".0") != str(expected) or expected > MAX_TURNS:
            raise UserError(
                f"{where}: this is row {expected} with the id '{scenario.id}'. Give it its own id, "
                f"or number a conversation's rows from 1 in a 'turn' column (up to {MAX_TURNS})."
            )
        if earlier and scenario.audio:
            raise UserError(f"{where}: only a conversation's first turn can have a recording.")
        if earlier:
            more = {"then": (*earlier.then, scenario.text)}
            more["risk_cues"] = tuple(dict.fromkeys((*earlier.risk_cues, *scenario.risk_cues)))
            scenario = earlier.model_copy(update=more)
        scenarios[scenario.id] = scenario
    if not scenarios:
        raise UserError(f"{path} has a header but no scenarios. Add a row for each.")
    for name in ignored:
        warn(f"{path}: the column '{name}' is not used. {suggest(name, _COLUMNS)}")
    return list(scenarios.values())
