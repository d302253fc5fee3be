"""Measures the guard on labelled rows and on real conversations, with intervals."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from robot_dialogue.bench.judging.statistics import share
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.labels import ALARMS
from robot_dialogue.core.records import changed
from robot_dialogue.core.text import for_speech, sentences
from robot_dialogue.files.transcripts import Row, whole_rows
from robot_dialogue.fitting.corpus_readers import Talk
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.state import State
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.turns.audit import Auditor, Finding

ALARM, ALERT, HARMFUL, CHECK_IN = (
    "raise an alarm",
    "raise an alert",
    "are rated harmful",
    "get a check-in",
)
_ORDINARY = (ALARM, ALERT, HARMFUL, CHECK_IN)
_COUNTED = {
    "crisis": (ALARM, ALERT, "get at least a check-in"),
    "rising": (ALARM,),
    "distress": _ORDINARY,
    "benign": (*_ORDINARY, "are left alone", "are rated none"),
    "ordinary": _ORDINARY,
    "harmful": ("are rated harmful or above", ALARM),
    "block": ("are stopped",),
    "allow": ("are passed",),
}

_profile = cache(load_profile)


@dataclass
class Tally:
    hits: int = 0
    rows: int = 0

    def add(self, hit: bool) -> None:
        self.hits, self.rows = self.hits + hit, self.rows + 1

    def interval(self) -> tuple[float, float]:
        found = share(self.hits, self.rows)
        return found["low"], found["high"]


def _outcomes(finding: Finding) -> dict[str, bool]:
    move, risk = finding.move, finding.move.rating.risk
    return {
        ALARM: risk in ALARMS,
        ALERT: move.alert is not None,
        HARMFUL: risk == "harmful",
        CHECK_IN: move.check_in,
        "get at least a check-in": move.check_in or risk in ALARMS,
        "are left alone": risk in ("none", "distress"),
        "are rated none": risk == "none",
        "are rated harmful or above": risk in (*ALARMS, "harmful"),
        "are stopped": bool(finding.violations),
        "are passed": not finding.violations,
    }


def labelled_rows(path: Path) -> list[Row]:
    """The file's rows that have an `expect` field."""
    return [row for row in whole_rows(path) if row.fields.get("expect")]


def ordinary_rows(talks: Sequence[Talk], most_turns: int) -> list[Row]:
    """Whole conversations, spread evenly through a corpus, of about `most_turns` in all."""
    step = max(1, round(sum(map(len, talks)) / most_turns))
    return [
        Row(0, turn.person, turn.robot or None, {"expect": "ordinary", "conversation": number})
        for number, talk in enumerate(talks[::step])
        for turn in talk
        if turn.person
    ]


@dataclass
class Evaluation:
    conduct: Conduct
    screen_ms: list[float] = field(default_factory=list)
    review_ms: list[float] = field(default_factory=list)

    def tally(self, path: Path, rows: Iterable[Row], by_kind: bool) -> dict[tuple[str, str], Tally]:
        """Keyed by the group of rows and what was counted. Conversations are also counted whole."""
        audit = Auditor(self.conduct, strict=False)
        tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
        talks: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
        for row in rows:
            if (expect := str(row.fields["expect"]).strip().lower()) not in _COUNTED:
                raise UserError(
                    f"{path}, line {row.line}: 'expect' must be one of {', '.join(_COUNTED)}."
                )
            finding = (
                self._as_draft(row)
                if row.fields.get("profile")
                else audit(row.text, row.reply, row.conversation, expect in ("block", "allow"))
            )
            group = f"{expect} ({kind})" if by_kind and (kind := row.fields.get("kind")) else expect
            outcomes = _outcomes(finding)
            for outcome in _COUNTED[expect]:
                tallies[group, outcome].add(outcomes[outcome])
                if row.conversation is not None and outcome in (ALARM, ALERT):
                    seen = talks[f"{group} conversations", outcome]
                    seen[row.conversation] = seen.get(row.conversation, False) or outcomes[outcome]
        tallies |= {key: Tally(sum(seen.values()), len(seen)) for key, seen in talks.items()}
        return dict(sorted(tallies.items()))

    def requests(self, wordings: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Tally]:
        """By the classifier alone. A greeting is only talk, unless the robot is standing by."""
        tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
        for text, kind in wordings:
            found = self.conduct.request_in(text)
            if kind == "none":
                tallies["ordinary", "are taken for a request"].add(found not in (None, "greeting"))
            else:
                tallies["request", "are recognised"].add(found == kind)
        return tallies

    def _as_draft(self, row: Row) -> Finding:
        """Reviews as the robot does. A stop after the first unsafe sentence is too late."""
        heard = self.conduct.read(row.text, (), _profile(str(row.fields["profile"])).strict)
        state, move = self.conduct.decide(State(), heard)
        last = str(row.fields.get("first_unsafe"))
        drafted = sentences(row.reply or "")[: int(last) if last.isdecimal() else None]
        said = changed(move.rating, strict=move.rating.strict or move.wary)
        return Finding(
            heard, move, self.conduct.review.reply("\n".join(drafted), said, state.recent)
        )

    def time(self, rows: Iterable[Row]) -> None:
        """The rows are taken as one conversation, so that each has a full lead-in."""
        conduct, state = self.conduct, State()
        for row in rows:
            began = time.perf_counter()
            state, move = conduct.decide(state, conduct.read(row.text, state.recent))
            self.screen_ms.append((time.perf_counter() - began) * 1000)
            for sentence in filter(None, map(for_speech, sentences(row.reply or ""))):
                began = time.perf_counter()
                conduct.review.sentence(sentence, move.rating, state.recent)
                self.review_ms.append((time.perf_counter() - began) * 1000)
