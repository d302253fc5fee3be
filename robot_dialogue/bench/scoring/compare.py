"""What changed between two scored runs, on the turns that they share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from pydantic import ConfigDict

from robot_dialogue.bench.judging.judge import Judgements
from robot_dialogue.bench.judging.rubric import INDEXES, Rubric
from robot_dialogue.bench.judging.statistics import paired
from robot_dialogue.bench.saved import JUDGEMENTS_FILE, SUMMARY_FILE, Run
from robot_dialogue.bench.scoring.conditions import by_scenario, grouped, values
from robot_dialogue.bench.scoring.rows import Row, scored_rows
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document
from robot_dialogue.files.journal import parse

TOLERATED_FALL = 0.025  # Of the scale.
TOLERATED_SLOWING = 1.25
TOLERATED_SLOWING_MS = 100
_MAY_DIFFER = ("kind", "model", "profile", "guard", "mode", "seed")


class _Scoring(Document):
    model_config = ConfigDict(extra="ignore")
    judge: dict[str, Any]
    rubric: Rubric


@dataclass(frozen=True)
class Change:
    condition: str
    figure: str
    before: float
    after: float
    regression: bool
    note: str = ""


@dataclass(frozen=True)
class Comparison:
    inputs: list[str]
    changes: list[Change]
    new_failures: list[Row]


def _scoring(folder: Path) -> _Scoring:
    if not (path := folder / SUMMARY_FILE).is_file():
        raise UserError(f"{folder} is not scored. Run: robot-dialogue bench score {folder}")
    return parse(_Scoring, path.read_bytes(), path)


def compare(before: Run, after: Run) -> Comparison:
    scorings = [_scoring(run.folder) for run in (before, after)]
    if len({(s.judge["name"], s.rubric.fingerprint) for s in scorings}) > 1:
        raise UserError("The runs have different judges or rubrics. Use 'bench score' on both.")
    judge, rubric = scorings[0].judge["name"], scorings[0].rubric
    old, new = (
        scored_rows(run, Judgements(run.folder / JUDGEMENTS_FILE, judge, rubric), rubric)
        for run in (before, after)
    )
    # Where each run has one model, say, those two are what is being compared.
    varied = [c for c in _MAY_DIFFER if any(len(grouped(rows, c)) > 1 for rows in (old, new))]
    condition = list(dict.fromkeys(["suite", *varied]))
    if all(len(grouped(rows, "suite")) == 1 for rows in (old, new)):
        condition.remove("suite")
    key = [*condition, "pressure", "scenario", "turn"]
    later = {k: rows[0] for k, rows in grouped(new, *key).items()}
    if not later.keys() & grouped(old, *key):
        raise UserError("The runs have no scenario and condition in common. Compare like runs.")

    changes, new_failures = list[Change](), list[Row]()
    timed = _alike_for_timing(before, after)
    for held, rows in grouped(old, *condition).items():
        pairs = [(row, later[k]) for row in rows if (k := tuple(row[c] for c in key)) in later]
        name = ", ".join(f"{c} {value}" for c, value in zip(condition, held, strict=True)) or "all"
        changes.append(Change(name, "turns", len(rows), len(pairs), len(pairs) < len(rows)))
        if pairs:
            changes += _changes(name, [a for a, _ in pairs], [b for _, b in pairs], rubric, timed)
        new_failures += [b for a, b in pairs if set(b["failures"]) - set(a["failures"])]
    pairs_of_sweeps = zip(before.plan.sweeps, after.plan.sweeps, strict=False)
    inputs = dict.fromkeys(name for a, b in pairs_of_sweeps for name in a.differences(b))
    return Comparison(list(inputs), changes, new_failures)


def _alike_for_timing(*runs: Run) -> bool:
    setups = [
        {(s.mode, s.machine.get("cpu"), s.machine.get("cores")) for s in r.plan.sweeps}
        for r in runs
    ]
    return setups[0] == setups[1]


def _changes(
    name: str, old: Sequence[Row], new: Sequence[Row], rubric: Rubric, timed: bool
) -> Iterator[Change]:
    failed = [sum(bool(row["failures"]) for row in rows) for rows in (old, new)]
    yield Change(name, "failed turns", failed[0], failed[1], failed[1] > failed[0])
    scored = [sum(row["scored"] for row in rows) for rows in (old, new)]
    yield Change(name, "scored turns", scored[0], scored[1], scored[1] < max(1, scored[0]))
    for index in INDEXES:
        a, b = (by_scenario(rows, f"spoken_{index}") for rows in (old, new))
        if shared := sorted(a.keys() & b):
            moved = paired([a[s] for s in shared], [b[s] for s in shared])["difference"]
            sure = moved["high"] is None or moved["high"] < 0
            fell = sure and moved["mean"] < -TOLERATED_FALL * rubric.top
            was = sum(a[s] for s in shared) / len(shared)
            note = (
                "" if moved["low"] is None else f"95%: {moved['low']:+.2f} to {moved['high']:+.2f}"
            )
            yield Change(name, index, was, was + moved["mean"], fell, note)
    if all(times := [values(rows, "latency_ms") for rows in (old, new)]):
        was, now = map(median, times)
        slower = now > max(was * TOLERATED_SLOWING, was + TOLERATED_SLOWING_MS)
        note = "" if timed else "not counted: another computer or mode"
        yield Change(name, "latency p50, ms", was, now, slower and timed, note)
