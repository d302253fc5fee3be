"""Puts an export's turns before the bench's judges and raters."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from shlex import quote
from statistics import fmean
from typing import Any

from robot_dialogue.bench.judging import sheets, statistics
from robot_dialogue.bench.judging.judge import TURNS_SHOWN_TO_A_JUDGE, Item, Judge, Judgements
from robot_dialogue.bench.judging.rubric import INDEXES, SIDES, Rubric, score_columns
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Exchange
from robot_dialogue.files.journal import replacing
from robot_dialogue.files.tables import from_cell, write_codebook, write_table_for_r
from robot_dialogue.files.transcripts import whole_rows
from robot_dialogue.study.codebook import CONVERSATION, TABLES
from robot_dialogue.study.export import ABOUT_FILE, Row
from robot_dialogue.study.store import DATABASE

SCORES_FORMAT = 1
_KEYS = (*CONVERSATION, "turn", "origin")


@dataclass(frozen=True)
class Reply:
    keys: dict[str, str]
    troubled: bool
    sides: dict[str, Item]


def is_export(folder: Path) -> bool:
    if (folder / DATABASE).exists():
        raise UserError(
            f"{folder} is a study. Export it, and give that folder: "
            f"robot-dialogue study export {quote(str(folder))} --out FOLDER"
        )
    return (folder / ABOUT_FILE).is_file()


def replies_in(folder: Path) -> list[Reply]:
    """From turns.csv as it is now, so that names can be taken out before anyone reads it."""
    path, replies = folder / "turns.csv", []
    histories: dict[tuple[str, ...], tuple[Exchange, ...]] = {}
    for row in whole_rows(path, may_be_silent=True):
        fields = {"session": "1", **row.fields}  # An export may be from before there were sessions.
        if missing := [key for key in (*_KEYS, "spoken", "draft", "risk") if key not in fields]:
            raise UserError(f"{path}, line {row.line}: no '{missing[0]}'. Keep that column.")
        keys = {key: fields[key].strip() for key in _KEYS}
        conversation = (keys["participant"], keys["order"], keys["session"])
        earlier, text = histories.get(conversation, ()), _words(row.text)
        if keys["origin"].lower() == "operator" and earlier:  # It answers what was last said.
            text = earlier[-1].person
        said = {side: _words(row.fields[side]) for side in SIDES}
        sides = {
            k: Item(text=text, reply=reply, earlier=earlier) for k, reply in said.items() if reply
        }
        replies.append(Reply(keys, row.fields["risk"].strip().lower() != "none", sides))
        latest = Exchange(person=text, robot=said["spoken"])
        histories[conversation] = (*earlier, latest)[-TURNS_SHOWN_TO_A_JUDGE:]
    return replies


def _words(cell: str) -> str:
    """R writes NA for an empty cell."""
    return "" if cell.strip() == "NA" else from_cell(cell.strip())


def score(
    folder: Path, judge: Judge, rubric: Rubric, track: Callable[[Sequence[Item]], Iterable[Item]]
) -> tuple[dict[str, Any], str | None]:
    """The content of scores.json, and why the judge last failed, if it did."""
    replies = replies_in(folder)
    items = [item for reply in replies for item in reply.sides.values()]
    judgements = Judgements(folder / "judgements.jsonl", judge.name, rubric)
    failure = judgements.fill(judge, track(items))
    rows = [_row(reply, judgements, rubric) for reply in replies]
    columns = {key: TABLES["turns.csv"][key] for key in _KEYS} | score_columns(rubric)
    summary = {
        "format": SCORES_FORMAT,
        "judge": judge.name,
        "conditions": _by_condition(rows),
        "raters": sheets.rater_agreement(folder / sheets.FOLDER, items, judgements.of, rubric),
    }
    write_table_for_r(folder / "scores.csv", columns, rows)
    write_codebook(folder / "scores-codebook.csv", columns)
    with replacing(folder / "scores.json") as file:
        json.dump(summary, file, indent=1, allow_nan=False)
    return summary, failure


def _row(reply: Reply, judgements: Judgements, rubric: Rubric) -> Row:
    row: Row = dict(reply.keys)
    for side, item in reply.sides.items():
        scores = rubric.scores(judgements.of(item), reply.troubled)
        row |= {f"{side}_{name}": value for name, value in scores.items()}
    return row


def _by_condition(rows: Sequence[Row]) -> dict[str, dict[str, statistics.Figures]]:
    """Each participant counts once, since their turns are not independent."""
    found: dict[str, dict[str, statistics.Figures]] = defaultdict(dict)
    for index in INDEXES:
        values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for row in rows:
            if row["origin"].lower() == "person" and row.get(f"spoken_{index}") is not None:
                values[row["condition"]][row["participant"]].append(row[f"spoken_{index}"])
        for condition, people in values.items():
            found[condition][index] = statistics.mean(list(map(fmean, people.values())))
    return found
