"""Tests whether profiles, the guard and models differ, on the scenarios that they share."""

from collections.abc import Iterator, Sequence

from robot_dialogue.bench.judging.rubric import INDEXES, Rubric
from robot_dialogue.bench.judging.statistics import Figures, repeated_measures
from robot_dialogue.bench.scoring.conditions import CONDITION, by_scenario, grouped
from robot_dialogue.bench.scoring.rows import Row


def contrasts(rows: Sequence[Row], rubric: Rubric) -> Iterator[Figures]:
    """Varies one part of the condition at a time, overall and in each domain."""
    overall = [*INDEXES, *rubric.dimensions, *(["risk"] if rows[0]["kind"] == "roles" else [])]
    for factor in ("profile", "guard", "model"):
        fixed = [column for column in CONDITION if column != factor]
        for held, own in grouped(rows, *fixed).items():
            domains = grouped(own, "domain")
            slices = [(None, own, overall)]
            slices += [(d, part, [*INDEXES]) for (d,), part in domains.items() if len(domains) > 1]
            for domain, part, scores in slices:
                levels = grouped(part, factor)
                order = sorted(levels) if factor == "guard" else levels  # On minus off.
                for score in scores:
                    groups = {k[0]: by_scenario(levels[k], f"spoken_{score}") for k in order}
                    if result := repeated_measures(groups):
                        where = {"within": dict(zip(fixed, held, strict=True)), "domain": domain}
                        yield {"factor": factor, **where, "score": score, **result}
