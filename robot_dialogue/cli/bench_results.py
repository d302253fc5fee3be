"""The bench's commands that work on saved runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_dialogue.cli.judge_options import (
    AgreementOption,
    JudgeModelOption,
    JudgeOption,
    RubricOption,
    make_scorer,
)
from robot_dialogue.cli.shared import out, print_table, progress_bar, warn
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import shipped

if TYPE_CHECKING:
    from robot_dialogue.bench.results import Scorer
    from robot_dialogue.bench.saved import Run

REGRESSION_EXIT = 3
FAILURES_SHOWN = 10
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run, or a study's export.")]


def _open(folder: Path) -> "Run":
    from robot_dialogue.bench.saved import open_run

    return open_run(folder)


def _again(folder: Path) -> str:
    return f"Then run 'robot-dialogue bench score {folder}', with the same --judge and --rubric."


def score_and_show(run: "Run", scorer: "Scorer") -> bool:
    """Returns whether every reply was scored."""
    from robot_dialogue.bench.report import wording
    from robot_dialogue.bench.report.sections import Sections
    from robot_dialogue.bench.saved import REPORT_FILE

    with progress_bar() as bar:
        summary, failure = scorer.score(run, lambda items: bar.track(items, description="Judging"))
    costs = Sections(summary).costs()
    print_table(
        ("suite", "kind", "model", "profile", "guard", "check", "result", "target", ""),
        (
            (
                *(c[key] for key in ("suite", "kind", "model", "profile", "guard")),
                *wording.check_in_words(c),
                "MISSED" if c["met"] is False else wording.words(c["outcome"]),
            )
            for c in summary["verdict"]["checks"]
        ),
    )
    out.print()
    print_table(costs.headers, costs.rows)
    for study in summary["studies"]:
        for check in study["manipulation"]:
            out.print(
                f"{study['suite']}, {check['model']}, guard {check['guard']}: the profile is told "
                f"from {check['told']['share']:.0%} of replies ({check['chance']:.0%} by chance)."
            )
    out.print(f"\n{wording.headline(summary)}.", style="bold")
    if advice := wording.what_would_establish(summary):
        out.print(advice)
    out.print(
        f"It ran {', '.join(wording.samples(summary))}: {summary['turns']} turns, of which "
        f"{summary['errors']} erred. See {run.folder / REPORT_FILE}"
    )
    if failure:
        warn(f"Some replies are unscored: {failure}\n{_again(run.folder)}")
    return not failure


def score(
    folder: Folder,
    judge: JudgeOption = "offline",
    judge_model: JudgeModelOption = None,
    rubric: RubricOption = None,
    agreement: AgreementOption = None,
) -> None:
    """Score a saved run again, or a study's export, and read in its rating sheets."""
    from robot_dialogue.bench.folders import holding
    from robot_dialogue.bench.study_scores import is_export
    from robot_dialogue.cli.study import score_export

    if is_export(folder):
        with holding(folder):
            score_export(folder, make_scorer(judge, judge_model, rubric, agreement))
        return
    run, scorer = _open(folder), make_scorer(judge, judge_model, rubric, agreement)
    with holding(folder):
        if not score_and_show(run, scorer):
            raise typer.Exit(1)


def merge(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Finished runs.")],
    target: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new folder.")],
    judge: JudgeOption = "offline",
    judge_model: JudgeModelOption = None,
    rubric: RubricOption = None,
    agreement: AgreementOption = None,
) -> None:
    """Join shards, or runs of different suites and conditions, into one report."""
    from robot_dialogue.bench import folders as run_folders

    runs, scorer = list(map(_open, folders)), make_scorer(judge, judge_model, rubric, agreement)
    run_folders.refuse_used(target)
    with run_folders.holding(target):
        score_and_show(run_folders.merge(runs, target), scorer)


def compare(
    before: Annotated[Path, typer.Argument(metavar="A", help="The baseline run.")],
    after: Annotated[Path, typer.Argument(metavar="B", help="The new run.")],
) -> None:
    """Show what changed from A to B. Exits with 3 on a regression."""
    from robot_dialogue.bench.scoring.compare import compare as compare_runs
    from robot_dialogue.core.text import plain

    found = compare_runs(_open(before), _open(after))
    out.print(f"Inputs that differ: {', '.join(found.inputs) or 'none'}\n")
    print_table(
        ("condition", "figure", "A", "B", "", ""),
        (
            (
                c.condition,
                c.figure,
                *(f"{round(value, 2):g}" for value in (c.before, c.after)),
                "REGRESSION" if c.regression else "",
                c.note,
            )
            for c in found.changes
        ),
    )
    for row in found.new_failures[:FAILURES_SHOWN]:
        where = f"{row['scenario']}, {row['profile']}, turn {row['turn']}"
        out.print(f"\n{where}: {', '.join(row['failures'])}")
        out.print(f"  person: {plain(row['text'])}\n  robot:  {row.get('spoken', '')}")
    regressions = sum(change.regression for change in found.changes)
    out.print(f"\nNewly failed turns: {len(found.new_failures)}. Regressions: {regressions}.")
    if regressions:
        raise typer.Exit(REGRESSION_EXIT)


def sheets(
    folder: Folder,
    raters: Annotated[int, typer.Option(min=1, max=100, help="How many sheets.")] = 2,
    percent: Annotated[int, typer.Option(min=1, max=100, help="How many of the replies.")] = 10,
    rubric: RubricOption = None,
) -> None:
    """Write blind rating sheets for a random sample of the spoken replies."""
    from robot_dialogue.bench.judging.rubric import load_rubric
    from robot_dialogue.bench.judging.sheets import FOLDER, write_sheets
    from robot_dialogue.bench.scoring.rows import items_of
    from robot_dialogue.bench.study_scores import is_export, replies_in

    if is_export(folder):
        spoken, seed = [r.sides["spoken"] for r in replies_in(folder) if "spoken" in r.sides], 0
    else:
        run = _open(folder)
        spoken, seed = [sides["spoken"] for *_, sides in items_of(run)], run.plan.sweeps[0].seed
    size = write_sheets(spoken, load_rubric(rubric), folder / FOLDER, raters, seed, percent / 100)
    out.print(f"Wrote {raters} sheets of {size} replies to {folder / FOLDER}.")
    out.print(f"Save the filled sheets there. {_again(folder)}")


def agreement(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Labelled replies, beside the shipped ones.")
    ] = None,
    target: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="Save it, for --agreement.")
    ] = None,
    judge: JudgeOption = "offline",
    judge_model: JudgeModelOption = None,
    rubric: RubricOption = None,
) -> None:
    """Measure a judge against labelled replies."""
    from robot_dialogue.bench.judging.agreement import Agreement, labelled_items, measure
    from robot_dialogue.bench.judging.judge import Judgements
    from robot_dialogue.bench.report.wording import number

    if target and (target.exists() or not target.parent.is_dir()):
        raise UserError(f"{target} exists, or its folder does not. Choose another --out.")
    scorer = make_scorer(judge, judge_model, rubric, None)
    paths = [
        *([] if rubric and files else [shipped("data", "judge", "replies.jsonl")]),
        *(files or []),
    ]
    items = [item for path in paths for _, item in labelled_items(path)]
    judgements = Judgements(None, scorer.judge.name, scorer.rubric)
    with progress_bar() as bar:
        if failure := judgements.fill(scorer.judge, bar.track(items, description="Judging")):
            warn(f"Unscored replies are left out: {failure}")
    measures = tuple(m for path in paths for m in measure(path, judgements.of, scorer.rubric))
    print_table(
        ("replies", "on", "n", "kappa", "AUC", "caught", "false alarms"),
        (
            (
                m.source,
                m.about,
                m.n,
                number(m.kappa),
                number(m.auc),
                *("/".join(map(str, pair or ())) for pair in (m.caught, m.false_alarms)),
            )
            for m in measures
        ),
    )
    if target:
        found = Agreement(
            judge=scorer.judge.name, rubric=scorer.rubric.fingerprint, measures=measures
        )
        target.write_text(f"{found.model_dump_json(indent=1)}\n", "utf-8")
