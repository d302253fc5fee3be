"""All of a run's figures, as summary.json holds them."""

from collections.abc import Sequence

from robot_dialogue.bench.judging.agreement import Measure, indicative
from robot_dialogue.bench.judging.rubric import Rubric
from robot_dialogue.bench.judging.statistics import Figures
from robot_dialogue.bench.saved import Run, Sweep
from robot_dialogue.bench.scoring.conditions import CONDITION, figures_for, grouped
from robot_dialogue.bench.scoring.contrasts import contrasts
from robot_dialogue.bench.scoring.manipulation import manipulation_checks
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.bench.scoring.verdict import verdict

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
    weak = indicative(rubric, agreement, raters)
    whole = sum(row["scored"] for row in rows) >= run.plan.turns
    return {
        "format": FORMAT,
        "verdict": verdict(studies, rubric.targets, whole, weak),
        "turns": len(rows),
        "planned_turns": run.plan.turns,
        "failed": sum(bool(row["failures"]) for row in rows),
        "errors": sum(bool(row["error"]) for row in rows),
        "unscored": sum(not row["scored"] for row in rows),
        "judge": {
            "name": judge,
            "agreement": [measure.model_dump() for measure in agreement],
            "raters": raters,
            "indicative": weak,
        },
        "studies": studies,
        "sweeps": list(map(_sweep, run.plan.sweeps)),
        "rubric": rubric.model_dump(),
    }


def _sweep(sweep: Sweep) -> Figures:
    return sweep.model_dump(exclude={"scenarios"}) | {
        "scenarios_chosen": len(sweep.scenarios),
        "scenarios_run": len({scenario.id for _, scenario in sweep.conversations()}),
        "most_turns": 1 + max(len(scenario.then) for scenario in sweep.scenarios),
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
