"""One participant's conversation under one condition, saved as it goes."""

import json
import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from heapq import merge

from pydantic import TypeAdapter

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import (
    Alert,
    Exchange,
    FromGuard,
    Logged,
    MemoryChanged,
    TurnBegan,
    TurnRecord,
    unacknowledged,
)
from robot_dialogue.core.records import changed
from robot_dialogue.files.journal import parse
from robot_dialogue.loading import provenance
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.settings.site import Site
from robot_dialogue.study import memories
from robot_dialogue.study.format_1 import read_snapshot
from robot_dialogue.study.store import RETRY_S, WRITE_WAIT_S, Study, logged_in, timestamp
from robot_dialogue.turns.guard import Guard
from robot_dialogue.turns.snapshot import Progress
from robot_dialogue.turns.visit import Visitor

_HISTORY = TypeAdapter(tuple[Exchange, ...])
_THIS_ONE = "WHERE participant = ? AND position = ?"


def reopen(study: Study, name: str) -> tuple[str, int]:
    """Makes the latest conversation unfinished again. Returns whose it is, and its position."""
    who = study.taking_part(name)["id"]
    with study.alone_with(who):
        ((position,),) = study.rows(
            "SELECT max(position) FROM conversations WHERE participant = ? AND started_at", who
        )
        if not position:
            raise UserError(f"{who} has had no conversation yet, so there is none to reopen.")
        study.rows(f"UPDATE conversations SET ended_at = NULL {_THIS_ONE}", who, position)
    return who, position


def _is_the_persons(entry: TurnRecord | Logged) -> bool:
    """Neither a typed line nor a noise uses up a visit."""
    return isinstance(entry, TurnRecord) and entry.origin == "person" and bool(entry.heard.strip())


class ConversationLog:
    """Holds the participant's lock until it is closed. A write that fails never raises."""

    def __init__(self, study: Study, name: str) -> None:
        self._study, self.participant = study, study.participant(name)["id"]
        with ExitStack() as held:
            held.enter_context(study.alone_with(self.participant))
            self._take_next()
            self._held = held.pop_all()
        self.problem: str | None = None
        self._guard: Guard | None = None
        self._db: sqlite3.Connection | None = None
        self._unsaved: list[tuple[str, tuple[object, ...]]] = []
        self._state_unsaved = False
        self._retry_at = self._last_at = 0.0

    def _take_next(self) -> None:
        study, who = self._study, self.participant
        person = study.consenting(who)
        rows = study.rows(
            "SELECT * FROM conversations WHERE participant = ? ORDER BY position", who
        )
        if not (row := next((row for row in rows if not row["ended_at"]), None)):
            raise UserError(
                f"{who} has finished every visit. If the last was ended by mistake, run: "
                + study.command("reopen", who)
            )
        self.condition: str = row["condition"]
        self.keeps_audio, self.resumed = bool(person["audio_consented_at"]), bool(row["started_at"])
        self.title = f"{who}, {study.visit_name(row['position'], len(rows))}"
        self._key = (who, row["position"])
        self._history = _HISTORY.validate_json(row["history_json"] or "[]")
        self.earlier = self._read_earlier()
        self._log = [entry for entry in self.earlier if isinstance(entry, Logged)]
        self._snapshot = read_snapshot(row["standing_json"] or "{}", self.earlier, study.path)
        self.has_turns = any(map(_is_the_persons, self.earlier))
        if not self.has_turns:  # So far, it has only been a trial.
            self._snapshot = changed(self._snapshot, opened=False, visit=Progress())
            self._history = ()
        self._keeps_memory = bool(person["memory_consented_at"])
        self._visitor = Visitor(
            person["name"],
            tuple(json.loads(person["facts_json"] or "[]")),
            memories.entries_in(study.rows(memories.LIST, who)),
            row["position"],
        )

    def _read_earlier(self) -> list[TurnRecord | Logged]:
        study = self._study
        turns = (
            (row["at"], parse(TurnRecord, row["record_json"], study.path))
            for row in study.rows(f"SELECT * FROM turns {_THIS_ONE} ORDER BY rowid", *self._key)
        )
        rows = study.rows(f"SELECT * FROM events {_THIS_ONE} ORDER BY rowid", *self._key)
        events = ((row["at"], logged_in(row)) for row in rows)
        both = merge(turns, events, key=lambda pair: pair[0])
        return [entry for _, entry in both if isinstance(entry, TurnRecord | Logged)]

    def begin(
        self, guard: Guard, profile: Profile, site: Site, protocol: int, blind: bool, attended: bool
    ) -> None:
        opening = site.opening_lines
        guard.take_up(profile, self._snapshot, self._history, opening, attended, self._visitor)
        self._guard, self._protocol = guard, protocol
        self._later(
            "UPDATE conversations SET started_at = coalesce(started_at, ?), "
            f"blind = coalesce(blind, 1) AND ?, code = ? {_THIS_ONE}",
            *(timestamp(), blind, provenance.of_code(), *self._key),
        )
        self.note([Logged(action="restarted", turn=self._snapshot.turns)] if self.resumed else [])

    def note(self, events: Sequence[FromGuard]) -> None:
        guard, worth_saving = self._guard, False
        if not guard:
            return
        for event in events:
            entry = event.logged if isinstance(event, Alert) else event
            if isinstance(entry, TurnRecord):
                self.has_turns = self.has_turns or _is_the_persons(entry)
                values = (entry.turn, self._moment(), self._protocol, entry.model_dump_json())
                self._later(
                    "INSERT OR IGNORE INTO turns VALUES (?, ?, ?, ?, ?, ?)", *self._key, *values
                )
            elif isinstance(entry, Logged):
                self._later(
                    "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?, ?)",
                    *(*self._key, entry.turn, self._moment()),
                    *(entry.action, entry.text, json.dumps(entry.details)),
                )
            elif isinstance(entry, MemoryChanged):
                self._unsaved += memories.statements(entry, self.participant)
            elif isinstance(entry, TurnBegan) and entry.risk != "none":
                self._state_unsaved = True  # A crash in mid-reply must not lose the risk.
            worth_saving = worth_saving or isinstance(entry, TurnRecord | Logged)
        if worth_saving or self._state_unsaved:
            self._snapshot, self._history = guard.snapshot, guard.history
        self.save_if_due()

    def note_late(self, events: Sequence[FromGuard]) -> None:
        """An alert may be answered after its conversation has ended."""
        for entry in events:
            if isinstance(entry, Logged) and entry.action in ("acknowledge", "false_alarm"):
                with suppress(UserError):  # Then it still shows as unacknowledged.
                    self._study.rows(
                        "INSERT INTO events SELECT participant, position, ?, ?, ?, '', '[]' "
                        f"FROM conversations {_THIS_ONE}",
                        *(entry.turn, self._moment(), entry.action, *self._key),
                    )

    def leave(self, finished: bool) -> None:
        """No more is noted. One that is not `finished` is resumed next time."""
        if finished and self._guard:
            self._later(
                f"UPDATE conversations SET ended_at = ? {_THIS_ONE}", timestamp(), *self._key
            )
            if not self._keeps_memory:
                self._later("DELETE FROM memories WHERE participant = ?", self.participant)
        self._guard = None

    @property
    def unacknowledged(self) -> list[Alert]:
        """The alerts from before a restart that nobody answered."""
        return unacknowledged(self._log)

    def save_if_due(self) -> bool:
        return time.monotonic() >= self._retry_at and self.save()

    def save(self) -> bool:
        """Each statement can be repeated, since Ctrl-C may come just after the commit."""
        if not (self._unsaved or self._state_unsaved):
            return True
        state = (self._snapshot.model_dump_json(), _HISTORY.dump_json(self._history).decode())
        try:
            db = self._db = self._db or self._study.connect(WRITE_WAIT_S)
            with self._study.explained(), db:
                for statement, values in self._unsaved:
                    db.execute(statement, values)
                db.execute(
                    f"UPDATE conversations SET standing_json = ?, history_json = ? {_THIS_ONE}",
                    (*state, *self._key),
                )
        except (UserError, OSError) as error:
            self._report(f"NOT SAVED. {error} The talk goes on, and waits in memory until then.")
            self._retry_at = time.monotonic() + RETRY_S
            return False
        self._unsaved, self._state_unsaved = [], False
        self._study.reserve_room()
        self._report(None)
        return True

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._held.close()

    def _moment(self) -> str:
        """Later than the last entry's, so that times order the entries and tell them apart."""
        self._last_at = max(time.time(), self._last_at + 0.0011)
        return timestamp(self._last_at)

    def _later(self, statement: str, *values: object) -> None:
        self._unsaved.append((statement, values))

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            logging.getLogger("robot_dialogue").warning(problem or "Everything is saved again.")
        self.problem = problem
