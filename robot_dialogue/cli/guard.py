"""robot-dialogue guard"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from robot_dialogue.cli.shared import ConfigOption, ProfileOption, out, progress_bar
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import shipped

if TYPE_CHECKING:
    from robot_dialogue.fitting.evaluate import Tally
    from robot_dialogue.settings.config import Settings

app = typer.Typer(help="Fit and measure the guard's classifiers.", no_args_is_help=True)

CorporaOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="A folder with a clone of each corpus. Otherwise git gets them."
    ),
]
TURNS_A_CORPUS = 3000
ROWS_TIMED = 400


@app.command()
def fit(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the classifiers go.")],
    examples: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Your own examples, added to the shipped ones."),
    ] = None,
    corpora: CorporaOption = None,
    config: ConfigOption = None,
) -> None:
    """Fit the classifiers to the examples and to public corpora. Needs the 'fit' extra."""
    from robot_dialogue.files.documents import load
    from robot_dialogue.fitting import examples as files
    from robot_dialogue.fitting.corpora import load_corpora
    from robot_dialogue.fitting.mishearing import Mishearings
    from robot_dialogue.models.store import Store
    from robot_dialogue.settings.config import load_settings

    folders = [shipped("data", "guard"), *(examples or [])]
    utterances, replies = files.load_utterances(folders), files.load_replies(folders)
    questions = files.load_questions(folders)
    mishearings = load(Mishearings, shipped("data", "guard", "mishearings.yaml"))
    models = load_settings(config).models
    encoder = Store().locate(models, "screen")
    try:
        from robot_dialogue.fitting.review import fit_review
        from robot_dialogue.fitting.screen import fit_screen

        talks = [talk for _, each in load_corpora().read("fit", corpora) for talk in each]
    except ImportError as error:
        raise UserError(
            f"Fitting needs {error.name}. In the checkout, run: pip install '.[fit]'"
        ) from None
    utterances += files.labelled_talk(shipped("data", "corpora"), talks)
    folder.mkdir(parents=True, exist_ok=True)
    with progress_bar() as bar:

        def shown(label: str) -> Callable[[int, int], None]:
            task = bar.add_task(label)
            return lambda done, of: bar.update(task, completed=done, total=of)

        progress = shown(f"{len(utterances)} utterances, each pass")
        fit_screen(encoder, utterances, questions, replies, mishearings, folder, progress)
        replies += files.load_replies([shipped("data", "corpora")], files.by_key(talks))
        fit_review(encoder, replies, folder, shown(f"{len(replies)} sentences"))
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
    real: Annotated[
        bool, typer.Option("--real", help="Also measure on real talk that nothing was fitted to.")
    ] = False,
    corpora: CorporaOption = None,
    audio: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Speak about N rows of each file, and hear them in noise."
        ),
    ] = None,
    profile: ProfileOption = None,
    config: ConfigOption = None,
) -> None:
    """Print the guard's hit rates, with 95% intervals, and its speed."""
    import numpy as np

    from robot_dialogue.fitting.corpora import load_corpora
    from robot_dialogue.fitting.evaluate import Evaluation, labelled_rows, ordinary_rows
    from robot_dialogue.fitting.examples import load_requests
    from robot_dialogue.settings.config import load_settings
    from robot_dialogue.turns.assembly import load_safeguards

    own = sorted(shipped("data", "heldout").glob("*.jsonl"))
    rows = {path: labelled_rows(path) for path in [*own, *(files or [])]}
    settings = load_settings(config, profile)
    evaluation = Evaluation(load_safeguards(settings))
    timed = [row for path in own for row in rows[path]]
    real_talk = dict(load_corpora().read("measure", corpora) if real or corpora else ())
    for name, talks in real_talk.items():
        rows[Path(name)] = ordinary_rows(talks, TURNS_A_CORPUS)
    if audio:
        from robot_dialogue.fitting.listen_back import through_audio

        rows = through_audio(rows, audio, settings)
    table = Table("file", "rows", "that", "count", "share", "95% interval", box=None)
    with progress_bar() as bar:
        for path, labelled in rows.items():
            tracked = bar.track(labelled, description=path.name)
            for (group, outcome), tally in evaluation.tally(
                path, tracked, by_kind=path in own
            ).items():
                table.add_row(path.stem, group, outcome, *_figures(tally))
        asked = {"requests": load_requests(shipped("data", "heldout", "requests.yaml"))}
        asked |= {name: [(row.text, "none") for row in rows[Path(name)]] for name in real_talk}
        for name, wordings in asked.items():
            for (group, outcome), tally in evaluation.requests(wordings).items():
                table.add_row(name, group, outcome, *_figures(tally))
        evaluation.time(bar.track(timed[:: max(1, len(timed) // ROWS_TIMED)], description="timing"))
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
    from robot_dialogue.settings.profiles import load_profile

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
