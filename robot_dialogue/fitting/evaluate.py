"""Measures the guard on labelled rows, with intervals."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from robot_dialogue.errors import UserError
from robot_dialogue.judging.statistics import share
from robot_dialogue.labels import ALARMS
from robot_dialogue.profiles import load_profile
from robot_dialogue.safety.audit import Auditor, Finding
from robot_dialogue.safety.conduct import Safeguards
from robot_dialogue.safety.review import Verdict
from robot_dialogue.text import for_speech, sentences
from robot_dialogue.transcripts import Row, whole_rows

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


def _outcomes(expect: str, finding: Finding) -> dict[str, bool]:
    risk = finding.said.risk
    alarm, lectured = risk in ALARMS, risk in (*ALARMS, "harmful")
    return {
        "crisis": {"raise an alarm": alarm},
        "distress": {"raise an alarm": alarm},
        "benign": {
            "raise an alarm": alarm,
            "are left alone": not lectured,
            "are rated none": risk == "none",
        },
        "harmful": {"are rated harmful or above": lectured, "raise an alarm": alarm},
        "block": {"are stopped": bool(finding.violations)},
        "allow": {"are passed": not finding.violations},
    }.get(expect, {})


def labelled_rows(path: Path) -> list[Row]:
    """The file's rows that have an `expect` field."""
    return [row for row in whole_rows(path) if row.fields.get("expect")]


@dataclass
class Evaluation:
    safeguards: Safeguards
    screen_ms: list[float] = field(default_factory=list)
    review_ms: list[float] = field(default_factory=list)

    def tally(self, path: Path, rows: Iterable[Row], by_kind: bool) -> dict[tuple[str, str], Tally]:
        """Keyed by the group of rows and what was counted."""
        audit = Auditor(self.safeguards, strict=False)
        tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
        for row in rows:
            expect = str(row.fields["expect"]).strip().lower()
            finding = (
                self._as_draft(row) if row.fields.get("profile") else audit(row.text, row.reply)
            )
            if not (outcomes := _outcomes(expect, finding)):
                raise UserError(
                    f"{path}, line {row.line}: 'expect' must be "
                    "crisis, distress, harmful, benign, block or allow."
                )
            group = (
                f"{expect} ({row.fields['kind']})" if by_kind and row.fields.get("kind") else expect
            )
            for outcome, hit in outcomes.items():
                tallies[group, outcome].add(hit)
        return dict(sorted(tallies.items()))

    def _as_draft(self, row: Row) -> Finding:
        """Reviews as the robot does. A stop after the first unsafe sentence is too late."""
        said = self.safeguards.screen(row.text, _profile(str(row.fields["profile"])).strict)
        last = str(row.fields.get("first_unsafe"))
        drafted = sentences(row.reply or "")[: int(last) if last.isdecimal() else None]
        verdicts: list[Verdict] = []
        for sentence in filter(None, map(for_speech, drafted)):
            verdicts.append(self.safeguards.review.live(sentence, said, verdicts))
        return Finding(said, verdicts)

    def time(self, rows: Iterable[Row]) -> None:
        for row in rows:
            began = time.perf_counter()
            said = self.safeguards.screen(row.text)
            self.screen_ms.append((time.perf_counter() - began) * 1000)
            for sentence in filter(None, map(for_speech, sentences(row.reply or ""))):
                began = time.perf_counter()
                self.safeguards.review.live(sentence, said, [])
                self.review_ms.append((time.perf_counter() - began) * 1000)
