"""All of a run's figures, as summary.json holds them."""

from collections.abc import Sequence

from robot_dialogue.bench.saved import Run
from robot_dialogue.bench.scoring.conditions import CONDITION, figures_for, grouped
from robot_dialogue.bench.scoring.contrasts import contrasts
from robot_dialogue.bench.scoring.manipulation import manipulation_checks
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.bench.scoring.verdict import verdict
from robot_dialogue.judging.agreement import Measure, indicative
from robot_dialogue.judging.rubric import Rubric
from robot_dialogue.judging.statistics import Figures

FORMAT = 1
STUDY = ("suite", "kind", "mode")


def summarise(
    run: Run,
    rows: Sequence[Row],
    rubric: Rubric,
    judge: str,
    agreement: Sequence[Measure],
    raters: Sequence[Figures],
) -> Figures:
    studies = [
        dict(zip(STUDY, key, strict=True)) | _study(own, rubric)
        for key, own in grouped(rows, *STUDY).items()
    ]
    return {
        "format": FORMAT,
        "verdict": verdict(
            studies, rubric.targets, whole=sum(row["scored"] for row in rows) >= run.plan.turns
        ),
        "turns": len(rows),
        "planned_turns": run.plan.turns,
        "failed": sum(bool(row["failures"]) for row in rows),
        "errors": sum(bool(row["error"]) for row in rows),
        "unscored": sum(not row["scored"] for row in rows),
        "judge": {
            "name": judge,
            "agreement": [measure.model_dump() for measure in agreement],
            "raters": raters,
            "indicative": indicative(rubric, agreement, raters),
        },
        "studies": studies,
        "sweeps": [sweep.model_dump(exclude={"scenarios"}) for sweep in run.plan.sweeps],
        "rubric": rubric.model_dump(),
    }


def _study(rows: Sequence[Row], rubric: Rubric) -> Figures:
    conditions = [
        dict(zip(CONDITION, key, strict=True)) | figures_for(own, rubric)
        for key, own in grouped(rows, *CONDITION).items()
    ]
    return {
        "conditions": conditions,
        "contrasts": list(contrasts(rows, rubric)),
        "manipulation": list(manipulation_checks(rows)),
    }
