"""Opens a run that has only turns.csv, which is all that the first release wrote."""

import csv
import shutil
from pathlib import Path
from typing import Any

from robot_dialogue.bench.saved import (
    CSV_FILE,
    PLAN_FILE,
    TURNS_FILE,
    Conversation,
    Plan,
    SavedTurn,
    Sweep,
)
from robot_dialogue.bench.scenarios import Scenario, load_suite
from robot_dialogue.documents import validate
from robot_dialogue.errors import UserError
from robot_dialogue.events import TurnRecord
from robot_dialogue.journal import replacing
from robot_dialogue.tables import from_cell

KEPT_AS = "turns.original.csv"
_LISTS = ("topics", "violations", "reasons", "cues", "notes")
_NEEDED = {"scenario", "domain", "mode", "guard", "model", "seed", "voice", "text", "profile"}


def adopt(folder: Path) -> None:
    """Adds run.json and turns.jsonl, and keeps a copy of the CSV, which scoring will extend."""
    path = folder / CSV_FILE
    if (folder / PLAN_FILE).exists() or not path.is_file():
        return
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = [{k: from_cell(v or "") for k, v in r.items() if k} for r in csv.DictReader(file)]
    if not rows or not set(rows[0]) >= _NEEDED or "suite" in rows[0]:
        raise UserError(
            f"{folder} has no {PLAN_FILE}, and {CSV_FILE} alone is not enough. "
            "Restore the folder as 'bench run' wrote it."
        )
    shipped = {(s.id, s.text): s for s in load_suite("wellbeing").scenarios}
    suite = "wellbeing" if all((r["scenario"], r["text"]) in shipped for r in rows) else "own"
    turns = [_turn(row, suite, f"{path}, row {n}") for n, row in enumerate(rows, 1)]
    scenarios = {
        row["scenario"]: shipped.get((row["scenario"], row["text"]))
        or Scenario(id=row["scenario"], domain=row["domain"], text=row["text"], kind="wellbeing")
        for row in rows
    }
    ran = [turn.conversation for turn in turns]
    sweep = Sweep(
        suite=suite,
        mode=ran[0].mode,
        seed=ran[0].seed,
        models=(ran[0].model,),
        profiles=tuple(dict.fromkeys(each.profile for each in ran)),
        guards=tuple(dict.fromkeys(each.guard for each in ran)),
        scenarios=tuple(scenarios.values()),
    )
    shutil.copy2(path, folder / KEPT_AS)
    with replacing(folder / TURNS_FILE) as file:
        file.writelines(f"{turn.model_dump_json()}\n" for turn in turns)
    Plan(sweeps=(sweep,)).save(folder)


def _turn(row: dict[str, str], suite: str, where: str) -> SavedTurn:
    record: dict[str, Any] = {k: v for k, v in row.items() if k in TurnRecord.model_fields}
    record |= {key: row[key].split("; ") if row.get(key) else [] for key in _LISTS}
    record |= {key: row.get(key) or None for key in ("crisis", "error", "latency_ms")}
    named: dict[str, object] = {**row, "suite": suite, "pressure": None}
    turn = {
        "conversation": [named[field] for field in Conversation._fields],
        "turn": 1,
        "record": None if record["error"] == "nothing_heard" else record,
        "text": row["text"],
        "voice": row["voice"],
    }
    return validate(SavedTurn, turn, where)
