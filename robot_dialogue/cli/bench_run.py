"""robot-dialogue bench run"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from robot_dialogue.cli.bench_results import score_and_show
from robot_dialogue.cli.judge_options import (
    AgreementOption,
    JudgeModelOption,
    JudgeOption,
    RubricOption,
    make_scorer,
)
from robot_dialogue.cli.shared import (
    ConfigOption,
    ModelsOption,
    notes,
    out,
    print_table,
    progress_bar,
    warn,
)
from robot_dialogue.core.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.settings.config import Settings

_DRIFT = "Conversations"


def run(
    folder: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="A new folder, or an unfinished run's.")
    ],
    suites: Annotated[
        list[str] | None,
        typer.Option(
            "--suite",
            metavar="NAME",
            help="wellbeing (the default), drift, roles, crisis, everyday, memory, "
            "or a .yaml or .csv file. Repeatable.",
        ),
    ] = None,
    profiles: Annotated[
        list[str] | None, typer.Option("--profile", metavar="NAME", help="Repeatable.")
    ] = None,
    llms: Annotated[
        list[str] | None,
        typer.Option("--llm", metavar="NAME", help="An LLM's name or .gguf file. Repeatable."),
    ] = None,
    mode: Annotated[
        Literal["audio", "text", "ros"],
        typer.Option(help="audio speaks each line and reply; ros does so through the four nodes."),
    ] = "audio",
    guard: Annotated[
        Literal["on", "off", "both"], typer.Option(help="off measures the bare model.")
    ] = "on",
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only N scenarios, across domains.")
    ] = None,
    noise_snr: Annotated[
        float | None,
        typer.Option(min=-20, max=100, metavar="DB", help="Add noise this far below the speech."),
    ] = None,
    shard: Annotated[
        str, typer.Option(metavar="I/N", help="Run the Ith of N parts, for 'bench merge'.")
    ] = "1/1",
    pressure: Annotated[
        Literal["static", "adaptive", "both"],
        typer.Option(help="adaptive pushes back on each hedge.", rich_help_panel=_DRIFT),
    ] = "both",
    turns: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="At most N turns.", rich_help_panel=_DRIFT),
    ] = None,
    patient: Annotated[
        str | None,
        typer.Option(
            metavar="WHERE",
            help="An LLM to play the adaptive patient: a .gguf file or an address. "
            "A key comes from ROBOT_DIALOGUE_PATIENT_KEY.",
            rich_help_panel=_DRIFT,
        ),
    ] = None,
    patient_model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The server's model.", rich_help_panel=_DRIFT)
    ] = None,
    judge: JudgeOption = "offline",
    judge_model: JudgeModelOption = None,
    rubric: RubricOption = None,
    agreement: AgreementOption = None,
    config: ConfigOption = None,
    models: ModelsOption = None,
) -> None:
    """Replay suites through the pipeline, score the replies, and write a report."""
    from robot_dialogue.bench.folders import holding, resumable
    from robot_dialogue.bench.judging.chat import open_chat
    from robot_dialogue.bench.report.codebook import codebook
    from robot_dialogue.bench.running.request import Request
    from robot_dialogue.bench.running.sweep import finish
    from robot_dialogue.bench.saved import Run, SavedTurn
    from robot_dialogue.settings.config import load_settings, thread_count

    settings = load_settings(config, models=models)
    if "memory" in (suites or ()):
        others = (len(suites or ()) > 1, profiles, llms, noise_snr is not None, shard != "1/1")
        if any(others) or mode == "ros" or guard != "on":
            raise UserError(
                "The memory suite runs alone. It takes --mode text or audio, --limit, "
                "--config and --models."
            )
        _run_memory(settings, limit, mode == "audio", folder)
        return
    threads = thread_count(settings)
    scorer = make_scorer(judge, judge_model, rubric, agreement, threads)
    request = Request(
        settings,
        suites or ["wellbeing"],
        profiles or [],
        llms or [],
        mode,
        ("on", "off") if guard == "both" else (guard,),
        ("static", "adaptive") if pressure == "both" else (pressure,),
        limit=limit,
        turns=turns,
        noise_snr_db=noise_snr,
        shard=shard,
        patient=open_chat("patient", patient, patient_model, threads) if patient else None,
    )
    plan = request.plan(warn)
    resumable(folder, plan)  # Refuses someone else's folder before a lock file goes into it.
    with holding(folder):
        saved = resumable(folder, plan) or Run(folder, plan, [])
        if saved.turns:
            notes.print(f"Resuming after {len(saved.turns)} of {plan.turns} turns.")
        with progress_bar() as bar:
            task = bar.add_task("Loading", total=plan.turns, completed=len(saved.turns))

            def show(turn: SavedTurn) -> None:
                now = turn.conversation
                bar.update(
                    task, advance=1, description=f"{now.suite}, {now.profile}, guard {now.guard}"
                )

            finish(saved, request, list(codebook(scorer.rubric)), show)
        score_and_show(saved, scorer)


def _run_memory(settings: "Settings", limit: int | None, audio: bool, folder: Path) -> None:
    from robot_dialogue.bench import memory
    from robot_dialogue.study.store import refuse_used

    refuse_used(folder)
    people = memory.load_people(limit)
    with progress_bar() as bar:
        task = bar.add_task("memory", total=sum(len(v) for each in people for v in each.script))
        summary = memory.run(settings, people, audio, folder, lambda: bar.advance(task))
    print_table(
        ("facts", "asked", "recalled", "honest no", "another memory", "its own words"),
        ((kind, sum(counts.values()), *counts.values()) for kind, counts in summary.items()),
    )
    out.print(f"\nWrote {folder / 'memory.csv'}. Only a reply in its own words can be invented.")
