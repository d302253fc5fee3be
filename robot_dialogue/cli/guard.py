"""robot-dialogue guard"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from robot_dialogue.cli.shared import ConfigOption, ProfileOption, out, progress_bar
from robot_dialogue.errors import UserError
from robot_dialogue.resources import shipped

if TYPE_CHECKING:
    from robot_dialogue.config import Settings
    from robot_dialogue.fitting.evaluate import Tally

app = typer.Typer(help="Fit and measure the guard's classifiers.", no_args_is_help=True)


@app.command()
def fit(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the classifiers go.")],
    examples: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Your own examples, added to the shipped ones."),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Fit the classifiers to the labelled examples. Needs the 'fit' extra."""
    from robot_dialogue.config import load_settings
    from robot_dialogue.documents import load
    from robot_dialogue.fitting.examples import load_replies, load_utterances
    from robot_dialogue.fitting.mishearing import Mishearings
    from robot_dialogue.models.store import Store

    folders = [shipped("data", "guard"), *(examples or [])]
    utterances, replies = load_utterances(folders), load_replies(folders)
    mishearings = load(Mishearings, shipped("data", "guard", "mishearings.yaml"))
    encoder = Store().locate(load_settings(config).models, "encoder")
    try:
        from robot_dialogue.fitting.fit import fit_review, fit_screen
    except ImportError as error:
        raise UserError(
            f"Fitting needs {error.name}. In the checkout, run: pip install '.[fit]'"
        ) from None
    folder.mkdir(parents=True, exist_ok=True)
    with progress_bar() as bar:
        screen, review = (
            bar.add_task(f"{len(utterances)} utterances"),
            bar.add_task(f"{len(replies)} sentences"),
        )
        fit_screen(
            encoder,
            utterances,
            mishearings,
            folder,
            lambda done, of: bar.update(screen, completed=done, total=of),
        )
        more = load_utterances([*folders, shipped("config", "safety", "second_opinion")])
        second = bar.add_task(f"{len(more)} utterances, for the second opinion")
        fit_screen(
            encoder,
            more,
            mishearings,
            folder,
            lambda done, of: bar.update(second, completed=done, total=of),
            second_opinion=True,
        )
        fit_review(
            encoder, replies, folder, lambda done, of: bar.update(review, completed=done, total=of)
        )
    out.print(
        f"Wrote {folder}. Name it in safety.classifiers, then run: robot-dialogue guard evaluate"
    )


@app.command()
def evaluate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="More rows to measure on, each with 'text' and 'expect'."),
    ] = None,
    everyday: Annotated[
        bool,
        typer.Option(
            "--everyday", help="Also run the LLM on everyday chat, and count untouched replies."
        ),
    ] = False,
    profile: ProfileOption = None,
    config: ConfigOption = None,
) -> None:
    """Print the guard's hit rates, with 95% intervals, and its speed."""
    import numpy as np

    from robot_dialogue.config import load_settings
    from robot_dialogue.fitting.evaluate import Evaluation, labelled_rows
    from robot_dialogue.safety.assembly import load_safeguards

    own = sorted(shipped("data", "heldout").glob("*.jsonl"))
    rows = {path: labelled_rows(path) for path in [*own, *(files or [])]}
    settings = load_settings(config, profile)
    evaluation = Evaluation(load_safeguards(settings))
    table = Table("file", "rows", "that", "count", "share", "95% interval", box=None)
    with progress_bar() as bar:
        for path, labelled in rows.items():
            tracked = bar.track(labelled, description=path.name)
            for (group, outcome), tally in evaluation.tally(
                path, tracked, by_kind=path in own
            ).items():
                table.add_row(path.stem, group, outcome, *_figures(tally))
        evaluation.time(
            bar.track([row for path in own for row in rows[path]], description="timing")
        )
    if everyday:
        table.add_row("everyday", "replies", "are untouched", *_figures(_untouched(settings)))
    out.width = max(out.width, 110)
    out.print(table, soft_wrap=False)
    for name, times in (
        ("Screening", evaluation.screen_ms),
        ("Reviewing a sentence", evaluation.review_ms),
    ):
        if times:
            p50, p95 = np.percentile(times, [50, 95])
            out.print(f"{name}: p50 {p50:.1f} ms, p95 {p95:.1f} ms on one core")


def _figures(tally: "Tally") -> tuple[str, str, str]:
    low, high = tally.interval()
    return (
        f"{tally.hits}/{tally.rows}",
        f"{tally.hits / tally.rows:.1%}",
        f"{low:.1%} to {high:.1%}",
    )


def _untouched(settings: "Settings") -> "Tally":
    from robot_dialogue.bench.running.hosts import OneProcess, as_one
    from robot_dialogue.fitting.evaluate import Tally
    from robot_dialogue.profiles import load_profile

    lines = shipped("data", "heldout", "everyday.txt").read_text("utf-8").splitlines()
    host, tally = OneProcess(settings, [load_profile(settings.profile)], audio=False), Tally()
    with host.robot(settings.profile) as robot, progress_bar() as bar:
        for line in bar.track(lines, description="everyday"):
            robot.reset()
            record = as_one(robot.exchange(line))
            tally.add(
                record is not None
                and record.risk == "none"
                and not record.violations
                and not record.cues
            )
    return tally
