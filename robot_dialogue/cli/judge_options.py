"""The options that choose a judge and a rubric."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from robot_dialogue.bench.results import Scorer

_PANEL = "Scoring"
JudgeOption = Annotated[
    str,
    typer.Option(
        "--judge",
        metavar="WHERE",
        help="offline, a .gguf file, or an OpenAI-compatible address. "
        "A key comes from ROBOT_DIALOGUE_JUDGE_KEY.",
        rich_help_panel=_PANEL,
    ),
]
JudgeModelOption = Annotated[
    str | None,
    typer.Option(
        "--judge-model", metavar="NAME", help="The server's model.", rich_help_panel=_PANEL
    ),
]
RubricOption = Annotated[
    Path | None,
    typer.Option("--rubric", metavar="FILE", help="Your own rubric.", rich_help_panel=_PANEL),
]
AgreementOption = Annotated[
    Path | None,
    typer.Option(
        "--agreement",
        metavar="FILE",
        help="What 'bench agreement' measured for this judge.",
        rich_help_panel=_PANEL,
    ),
]


def make_scorer(
    where: str,
    model: str | None,
    rubric_file: Path | None,
    agreement: Path | None,
    threads: int | None = None,
) -> "Scorer":
    from robot_dialogue.bench.judging.agreement import agreement_for
    from robot_dialogue.bench.judging.choice import ChosenJudge
    from robot_dialogue.bench.judging.rubric import load_rubric
    from robot_dialogue.bench.results import Scorer
    from robot_dialogue.settings.config import load_settings, thread_count

    rubric = load_rubric(rubric_file)
    judge = ChosenJudge(rubric, where, model, threads or thread_count(load_settings()))
    return Scorer(judge, rubric, agreement_for(judge.name, rubric, agreement))
