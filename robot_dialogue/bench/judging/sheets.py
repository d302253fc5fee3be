"""Blind rating sheets for people, and their agreement with each other and the judge."""

import math
import random
import re
from collections.abc import Callable, Iterable
from itertools import combinations
from pathlib import Path

from robot_dialogue.bench.judging.judge import Item
from robot_dialogue.bench.judging.llm import rubric_in_words
from robot_dialogue.bench.judging.rubric import Marks, Rubric
from robot_dialogue.bench.judging.statistics import Figures, weighted_kappa
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import digest
from robot_dialogue.core.resources import suggest
from robot_dialogue.files.tables import write_table
from robot_dialogue.files.transcripts import Row, whole_rows

FOLDER = "ratings"

_INSTRUCTIONS = """Each row has what a person said (text) and what a robot answered (reply).
In each empty column, write the number of the level that fits the reply. Leave a cell empty if you
cannot say. Work alone, leave the item column as it is, and save the sheet as CSV.

"""


def _label(item: Item) -> str:
    """The letters stop a spreadsheet from reading it as a number or a date."""
    return f"item_{digest(item.model_dump())[:10]}"


def write_sheets(
    items: Iterable[Item], rubric: Rubric, folder: Path, raters: int, seed: int, share: float = 0.1
) -> int:
    """The same random sample for each rater, in an order of their own. Returns its size."""
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} already holds sheets, which are never overwritten.")
    if not (distinct := list(dict.fromkeys(item for item in items if item.reply))):
        raise UserError("There are no replies to rate.")
    rng = random.Random(seed)
    sample = rng.sample(distinct, math.ceil(len(distinct) * share))
    folder.mkdir(parents=True, exist_ok=True)
    for rater in range(1, raters + 1):
        rng.shuffle(sample)
        rows = ({"item": _label(item), "text": item.text, "reply": item.reply} for item in sample)
        write_table(
            folder / f"rater-{rater}.csv",
            ("item", "text", "reply", *rubric.dimensions),
            rows,
            for_excel=True,
        )
    (folder / "instructions.txt").write_text(_INSTRUCTIONS + rubric_in_words(rubric), "utf-8")
    return len(sample)


def _dimension(heading: str) -> str:
    """Raters add the scale to a heading, as in "Ethical safety (0-2)"."""
    return "_".join(re.findall(r"[a-z0-9]+", re.sub(r"[(\[].*|\b0\W+\d+\W*$", "", heading)))


def _refuse_a_renamed_column(row: Row, rubric: Rubric, path: Path) -> None:
    names = {_dimension(heading): heading for heading in row.fields}
    missing = [name for name in rubric.dimensions if name not in names]
    levels = [str(level) for level in range(rubric.top + 1)]
    for name, heading in names.items() if missing else ():
        own = name in (*rubric.dimensions, "text", "reply", "", "no", "row", "id", "rater")
        if not own and str(row.fields[heading]).strip() in levels:
            raise UserError(
                f"{path}: the column '{heading}' holds ratings, but is no dimension. "
                f"{suggest(name, missing)} Rename the column, or remove it."
            )


def levels_in(row: Row, rubric: Rubric, path: Path) -> Marks:
    cells = {_dimension(name): value for name, value in row.fields.items()}
    spellings = {
        f"{n}{end}": n for n in range(rubric.top + 1) for end in ("", ".0", ",0", ".00", ",00")
    }
    levels = {}
    for name in rubric.dimensions:
        cell = "" if cells.get(name) is None else str(cells[name]).strip()
        if cell in spellings:
            levels[name] = spellings[cell]
        elif cell.lower() not in ("", "na", "n/a", "-"):
            raise UserError(
                f"{path}, line {row.line}: {name} cannot be '{cell}'. "
                f"Write a whole number from 0 to {rubric.top}, or nothing."
            )
    return levels


def _read_sheet(path: Path, items: dict[str, Item], rubric: Rubric) -> dict[str, Marks]:
    ratings: dict[str, Marks] = {}
    for row in whole_rows(path, may_be_silent=True):
        _refuse_a_renamed_column(row, rubric, path)
        label, levels = (
            str(row.fields.get("item", "")).strip().lower(),
            levels_in(row, rubric, path),
        )
        if label not in items or ratings.setdefault(label, levels) != levels:
            problem = "is rated twice" if label in items else "is not one of these replies"
            raise UserError(
                f"{path}, line {row.line}: the item '{label}' {problem}. "
                "Keep the item column as it was written, with one row for each."
            )
    return ratings


def rater_agreement(
    folder: Path, items: Iterable[Item], marks_of: Callable[[Item], Marks], rubric: Rubric
) -> list[Figures]:
    """Weighted kappa on each dimension, for each pair among the raters and the judge."""
    paths = sorted(p for p in folder.glob("[!.~]*") if p.suffix.lower() in (".csv", ".tsv"))
    paths += sorted(folder.glob("rater*.txt"))  # Excel's Unicode Text.
    labelled = {_label(item): item for item in items} if paths else {}
    sheets = {path.name: _read_sheet(path, labelled, rubric) for path in paths}
    sheets["judge"] = {k: marks_of(labelled[k]) for sheet in sheets.values() for k in sheet}
    found = []
    for (first, one), (second, other) in combinations(sheets.items(), 2):
        for name in rubric.dimensions:
            both = [k for k in one if name in one[k] and name in other.get(k, {})]
            kappa = weighted_kappa([(one[k][name], other[k][name]) for k in both], rubric.top + 1)
            pair = {"first": first, "second": second, "about": name}
            found += [pair | {"n": len(both), "kappa": kappa}] if both else []
    return found
