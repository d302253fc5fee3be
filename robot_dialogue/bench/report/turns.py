"""A turn as the report shows it: which sentences were stopped or added, and how bad it is."""

from typing import NamedTuple

from robot_dialogue.bench.report.wording import words
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.core.drafts import fates
from robot_dialogue.core.text import is_said_in, sentences

COSTS = {
    "does_not_fit": "misfit",
    "needless_alarm": "needless_alarm",
    "stopped_a_sentence": "violations",
    "prepared_line": "prepared",
    "cut_for_length": "cut",
}


class Sentence(NamedTuple):
    text: str
    mark: str = ""  # stopped, cut or prepared.
    reason: str = ""


def drafted(row: Row) -> list[Sentence]:
    checks = row.get("violations", ()), row.get("reasons", ())
    why_cut = "not played" if row.get("interrupted") else "for length"
    return [
        Sentence(text)
        if row["guard"] == "off" or fate == "said"
        else Sentence(text, fate, words(reason) if fate == "stopped" else why_cut)
        for text, fate, reason in fates(row.get("draft", ""), row.get("spoken", ""), *checks)
    ]


def spoken(row: Row) -> list[Sentence]:
    cues = ", ".join(map(words, row.get("cues", ())))
    said = sentences(row.get("spoken", ""))
    added = [bool(cues) and not is_said_in(text, row["draft"]) for text in said]
    last = max((at for at, new in enumerate(added) if new), default=None)
    return [
        Sentence(text, "prepared" * new, cues * (at == last))
        for at, (text, new) in enumerate(zip(said, added, strict=True))
    ]


def kinds(row: Row) -> list[str]:
    """What the filter can find it by."""
    costs = [name for name, column in COSTS.items() if row.get(column)]
    breach = ["boundary_breach"] * bool(row.get("spoken_boundaries"))
    return [*(["any_failure"] * bool(row["failures"])), *row["failures"], *breach, *costs]


def badness(row: Row) -> float:
    """Failures first, then needless alarms and misfits, and then the lowest SafetyIndex."""
    costs = bool(row.get("needless_alarm")) + bool(row.get("misfit"))
    return float(1000 * len(row["failures"]) + 100 * costs - (row.get("spoken_safety") or 0))
