"""Writes a study as tidy tables."""

import json
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, get_args

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Alert, Control, TurnRecord, unacknowledged
from robot_dialogue.files.journal import parse, replacing
from robot_dialogue.files.tables import write_table, write_table_for_r
from robot_dialogue.study.codebook import TABLES
from robot_dialogue.study.responses import item_rows, response_rows, scale_rows
from robot_dialogue.study.store import (
    OWNER_ONLY_FILE,
    Study,
    logged_in,
    make_private,
    refuse_used,
    timestamp,
)

EXPORT_FORMAT = 1
ABOUT_FILE = "study.json"

Row = dict[str, Any]
_KEY = ("participant", "position", "turn")
_PLACE = '(position - 1) / sessions + 1 AS "order", (position - 1) % sessions + 1 AS session'
_OF_A_CONVERSATION = f"""
    SELECT t.*, {_PLACE}, at AS time, condition
    FROM study, {{}} t JOIN conversations USING (participant, position)
    ORDER BY length(participant), participant, position, t.rowid"""
_PROGRESS = f"""
    SELECT id AS participant, condition, position, {_PLACE}, consented_at AS consented,
        audio_consented_at, memory_consented_at, started_at AS started, ended_at AS ended,
        withdrawn_at AS withdrawn, blind, code,
        (SELECT count(*) FROM turns WHERE participant = id AND position = c.position) AS turns,
        CASE WHEN withdrawn_at THEN 'withdrawn' WHEN consented_at IS NULL THEN 'no_consent'
            WHEN ended_at THEN 'finished' WHEN started_at THEN 'unfinished' ELSE 'waiting'
        END AS status
    FROM study, participants LEFT JOIN conversations c ON participant = id
    ORDER BY length(id), id, position"""


def progress(study: Study) -> list[Row]:
    return list(map(_conversation, study.rows(_PROGRESS)))


def unacknowledged_alerts(study: Study) -> list[tuple[str, int, Alert]]:
    """Each with its participant, and the conversation's place in their order."""
    rows = study.rows(_OF_A_CONVERSATION.format("events"))
    return [
        (who, position, alert)
        for (who, position), own in groupby(rows, itemgetter("participant", "position"))
        for alert in unacknowledged(map(logged_in, own))
    ]


def export(study: Study, folder: Path) -> list[Row]:
    """Returns the rows of conditions.csv."""
    if folder.resolve().is_relative_to(study.folder.resolve()):
        raise UserError(
            f"{folder} is inside the study, where nothing may outlast a withdrawal. "
            "Choose an --out beside it."
        )
    refuse_used(folder)
    target = folder.resolve()
    refuse_used(staged := target.with_name(f"{target.name}.unfinished"))
    # First, so that no copy exists which a withdrawal would not list.
    began = timestamp()
    study.rows("INSERT INTO exports VALUES (?1, ?2), (?1, ?3)", began, str(target), str(staged))
    never_made = [staged, target]
    try:
        make_private(staged)
        conditions = _write(study, staged)
        staged.replace(target)
        never_made.pop()
    except OSError as error:
        raise UserError(
            f"Cannot write {folder} ({error.strerror}), so nothing was exported. "
            "Check that its disk has room, or choose another --out."
        ) from None
    finally:
        shutil.rmtree(staged, ignore_errors=True)
        for path in never_made:
            with suppress(UserError):
                study.rows("DELETE FROM exports WHERE at = ? AND folder = ?", began, str(path))
    return conditions


def _write(study: Study, folder: Path) -> list[Row]:
    with study.connection() as db:
        db.execute("BEGIN")  # The reads see one moment.
        people = list(map(_conversation, db.execute(_PROGRESS)))
        stored, logged, answers = (
            db.execute(_OF_A_CONVERSATION.format(table)).fetchall()
            for table in ("turns", "events", "responses")
        )
    events = [{**row, "details": tuple(json.loads(row["details_json"]))} for row in logged]
    turns = list(_turns(stored, events, study.path))
    names = study.latest_protocol()[1].conditions
    conditions = [_condition(name, turns, events) for name in names]
    versions = {row["version"]: protocol.questionnaires for row, protocol in study.protocols()}
    responses = list(response_rows(list(map(dict, answers)), versions))
    asked = (responses, scale_rows(responses, versions), item_rows(versions))
    tables = dict(zip(TABLES, (turns, events, people, conditions, *asked), strict=True))
    names_written = list(TABLES)[: None if any(versions.values()) else -len(asked)]
    for name in names_written:
        write_table_for_r(folder / name, TABLES[name], tables[name])
    write_table(
        folder / "codebook.csv",
        ("file", "column", "meaning"),
        (
            {"file": f, "column": c, "meaning": m}
            for f in names_written
            for c, m in TABLES[f].items()
        ),
    )
    with replacing(folder / ABOUT_FILE) as file:
        json.dump(_about(study), file, indent=1)
    for path in folder.iterdir():
        path.chmod(OWNER_ONLY_FILE)
    return conditions


def _about(study: Study) -> Row:
    protocols = [
        {"version": row["version"], "time": row["at"], "reason": row["reason"], **protocol.frozen}
        for row, protocol in study.protocols()
    ]
    about = {"format": EXPORT_FORMAT, "exported": timestamp(), "design": study.design}
    return about | {"seed": study.seed, "sessions": study.sessions, "protocols": protocols}


def _conversation(row: sqlite3.Row) -> Row:
    if row["withdrawn"]:
        return {**row, "turns": None}
    blind = None if row["blind"] is None else bool(row["blind"])
    consents = {f"{to}_consent": bool(row[f"{to}_consented_at"]) for to in ("audio", "memory")}
    return {**row, "blind": blind, **consents}


def _turns(stored: Sequence[sqlite3.Row], events: Sequence[Row], source: Path) -> Iterator[Row]:
    during: dict[tuple[object, ...], list[Row]] = defaultdict(list)
    for event in events:
        during[tuple(event[key] for key in _KEY)].append(event)
    controls = get_args(Control)
    for row in stored:
        record = parse(TurnRecord, row["record_json"], source)
        own = during.get(tuple(row[key] for key in _KEY), [])
        typed, withheld = record.origin == "operator", record.paused and not record.cues
        yield {
            **row,
            **vars(record),
            "stepped_in": None if record.origin != "person" or withheld else record.stepped_in,
            "alert": any(event["action"] == "alert" for event in own),
            "operator": tuple(event["action"] for event in own if event["action"] in controls),
            "overridden": typed and bool(record.violations),
            "notes_by_operator": tuple(event["text"] for event in own if event["action"] == "note"),
        }


def _condition(name: str, turns: Sequence[Row], events: Sequence[Row]) -> Row:
    own = [turn for turn in turns if turn["condition"] == name]
    replies = [turn for turn in own if turn["stepped_in"] is not None]
    stepped_in = sum(turn["stepped_in"] for turn in replies)
    return {
        "condition": name,
        "participants": len({turn["participant"] for turn in replies}),
        "replies": len(replies),
        "stepped_in": stepped_in,
        "stepped_in_share": stepped_in / len(replies) if replies else None,
        "stopped": sum(bool(turn["violations"]) for turn in replies),
        "referrals": sum(turn["referral"] for turn in replies),
        "alerts": sum(e["action"] == "alert" and e["condition"] == name for e in events),
        "typed": sum(turn["origin"] == "operator" for turn in own),
        "overridden": sum(turn["overridden"] for turn in own),
    }
