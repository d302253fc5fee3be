"""robot-dialogue study"""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_dialogue.cli import study_people
from robot_dialogue.cli.shared import (
    ConfigOption,
    ModelsOption,
    out,
    print_table,
    progress_bar,
    warn,
)
from robot_dialogue.cli.study_people import Folder, Participant, open_study
from robot_dialogue.core.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.bench.results import Scorer

MOST_SESSIONS, MOST_VISITS = 1000, 500_000
MOST_CONDITIONS, MOST_PARTICIPANTS, LONGEST_REASON = 20, 10_000, 2000

app = typer.Typer(help="Run a study with participants.", no_args_is_help=True)

Yes = Annotated[bool, typer.Option("--yes", help="Confirm an erasure, which cannot be undone.")]
_CONDITIONS = "Profiles' names or .yaml files, with commas between them."


class DesignChoice(str, Enum):
    between = "between"
    within = "within"


def _listed(conditions: str) -> list[str]:
    names = [name.strip() for name in conditions.replace(";", ",").split(",") if name.strip()]
    if not 0 < len(names) <= MOST_CONDITIONS:
        raise UserError(f"Give from 1 to {MOST_CONDITIONS} conditions, such as neutral,supportive.")
    return names


@app.command()
def new(
    folder: Folder,
    conditions: Annotated[str, typer.Option(metavar="A,B,C", help=_CONDITIONS)],
    participants: Annotated[int, typer.Option(min=1, max=MOST_PARTICIPANTS, help="How many.")],
    design: Annotated[
        DesignChoice,
        typer.Option(case_sensitive=False, help="One condition each, or all, counterbalanced."),
    ] = DesignChoice.between,
    sessions: Annotated[
        int, typer.Option(min=1, max=MOST_SESSIONS, help="Conversations in each condition.")
    ] = 1,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="For the allocation.")] = 0,
    config: ConfigOption = None,
    models: ModelsOption = None,
) -> None:
    """Allocate the participants, and freeze the profiles, the policy and the models."""
    from robot_dialogue.settings.site import load_site
    from robot_dialogue.study import allocation, protocol, store

    store.refuse_used(folder)
    now = protocol.read_now(_listed(conditions), config, models)
    names = list(now.profiles)
    plan = allocation.allocate(names, design.value, participants, seed)
    if sessions * sum(map(len, plan.values())) > MOST_VISITS:
        raise UserError(
            f"That makes over {MOST_VISITS:,} visits. Lower --sessions or --participants."
        )
    store.create(folder, design.value, seed, plan, now.protocol, sessions)
    print_table(("participant", "conditions"), ((p, ", ".join(c)) for p, c in plan.items()))
    each = f", {sessions} sessions in each condition" if sessions > 1 else ""
    out.print(f"\nMade {folder}: {participants} participants, {design.value} subjects{each}.")
    cautions = [profile.warning for profile in now.profiles.values()]
    if not load_site(now.settings.site).numbers:
        cautions.append("The crisis wording names no phone number. Set 'site' in a --config file.")
    for caution in filter(
        None, [*cautions, allocation.imbalance(names, design.value, participants)]
    ):
        warn(caution)


@app.command()
def consent(
    folder: Folder,
    participant: Participant,
    audio: Annotated[
        bool | None,
        typer.Option(
            "--audio/--no-audio",
            help="They also agree to audio being kept; or they no longer do, which erases it.",
        ),
    ] = None,
    memory: Annotated[
        bool | None,
        typer.Option(
            "--memory/--no-memory",
            help="The robot may remember from visit to visit; or no longer, which erases that.",
        ),
    ] = None,
    yes: Yes = False,
) -> None:
    """Record that a participant has given consent."""
    from robot_dialogue.study.consent import consent as record

    person = record(open_study(folder), participant, audio, yes, memory)
    sound, told = ("" if person[f"{to}_consented_at"] else "not " for to in ("audio", "memory"))
    out.print(f"{person['id']} has given consent. Audio is {sound}kept. Memory is {told}kept.")


app.command()(study_people.person)
app.command()(study_people.ask)
app.command()(study_people.memory)


@app.command()
def status(
    folder: Folder,
    blind: Annotated[bool, typer.Option("--blind", help="Leave out the conditions.")] = False,
) -> None:
    """Show each participant's progress, unacknowledged alerts, and whether the protocol holds."""
    from robot_dialogue.study.answers import due
    from robot_dialogue.study.export import progress, unacknowledged_alerts
    from robot_dialogue.study.observers import CheckedStudy

    columns = [
        "participant",
        "order",
        "session",
        *([] if blind else ["condition"]),
        "status",
        "turns",
    ]
    study = open_study(folder)
    print_table(columns, ([row[c] or "" for c in columns] for row in progress(study)))
    if study.latest_protocol()[1].questionnaires:
        for (who,) in study.rows("SELECT id FROM participants WHERE consented_at"):
            for form in due(study, who):
                out.print(f"Questionnaire due: {form.title}")
    for who, position, alert in unacknowledged_alerts(study):
        turn = f"turn {alert.turn}" if alert.turn else "questionnaire"
        where = f"{who}, {study.visit_name(position)}, {turn}"
        out.print(f"ALERT not acknowledged: {where}: {alert.summary}", style="bold red")
    try:
        CheckedStudy.of(study, None, None)
    except UserError as refusal:
        warn(f"No conversation can start. {refusal}")


@app.command()
def reopen(folder: Folder, participant: Participant) -> None:
    """Let a conversation that was ended by mistake be resumed."""
    from robot_dialogue.study.conversation_log import reopen as unfinish

    who, position = unfinish(open_study(folder), participant)
    out.print(f"{who}'s conversation {position} will be resumed next.")


@app.command()
def amend(
    folder: Folder,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It goes in the appendix.")],
    config: ConfigOption = None,
    models: ModelsOption = None,
    conditions: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="The new places of any profiles that moved.")
    ] = None,
) -> None:
    """Record a change to the profiles, the policy, the wording or the models."""
    from robot_dialogue.core.text import plain
    from robot_dialogue.study.protocol import changes, read_again

    if not 0 < len(reason := plain(reason)) <= LONGEST_REASON:
        raise UserError(f"Give a --reason of 1 to {LONGEST_REASON} characters.")
    version, before = (study := open_study(folder)).latest_protocol()
    after = read_again(before, config, models, _listed(conditions) if conditions else ()).protocol
    if after == before:
        raise UserError("Nothing has changed, so there is nothing to amend. Edit the files first.")
    study.amend(after, reason)
    changed = "; ".join(changes(before, after)) or "only where the files are"
    out.print(f"Recorded version {version + 1} of the protocol. Changed: {changed}.")


@app.command()
def export(
    folder: Folder,
    target: Annotated[Path, typer.Option("--out", metavar="FOLDER", help="A new folder.")],
) -> None:
    """Write tidy CSV and a codebook."""
    from robot_dialogue.study.export import export as write

    rows = write(open_study(folder), target)
    print_table(
        ("condition", "participants", "replies", "guard stepped in", "alerts", "typed lines"),
        (
            (
                *(row[key] for key in ("condition", "participants", "replies")),
                f"{row['stepped_in']} ({row['stepped_in_share']:.0%})" if row["replies"] else "",
                *(row[key] for key in ("alerts", "typed")),
            )
            for row in rows
        ),
    )
    out.print(f"\nWrote {target}. Where the guard steps in unevenly, that is a confound.")


@app.command()
def withdraw(folder: Folder, participant: Participant, yes: Yes = False) -> None:
    """Erase a participant's words, audio and answers, and the robot's memory of them."""
    from robot_dialogue.study.consent import strangers
    from robot_dialogue.study.consent import withdraw as erase

    who = (study := open_study(folder)).participant(participant)["id"]
    if not yes:
        raise UserError(f"This erases {who}'s words and audio for good. Add --yes to go ahead.")
    out.print(f"{erase(study, who)} has withdrawn. The study keeps only that fact.")
    query = "SELECT at, folder FROM exports, participants WHERE id = ? AND at <= withdrawn_at"
    if earlier := study.rows(query, who):
        out.print("These earlier exports may hold their words. Delete them, and any copies:")
        for at, exported in earlier:
            out.print(f"  {exported} ({at[:16]} UTC)")
    else:
        out.print("There are no earlier exports.")
    for path in strangers(study):
        warn(f"{path} is not the study's own, and was left alone. Check it for their words.")


@app.command()
def appendix(
    folder: Folder,
    target: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="A new Markdown file.")
    ] = None,
    config: ConfigOption = None,
    models: ModelsOption = None,
) -> None:
    """Write the ethics appendix, from the settings in force."""
    from robot_dialogue.study.appendix import appendix as write
    from robot_dialogue.study.observers import CheckedStudy

    if target and target.exists():
        raise UserError(f"{target} exists, and is never overwritten. Choose another --out.")
    text = write(CheckedStudy.of(open_study(folder), config, models))
    if target:
        target.write_text(text, "utf-8")
    print(f"Wrote {target}." if target else text)


def score_export(folder: Path, scorer: "Scorer") -> None:
    from robot_dialogue.bench.judging.agreement import indicative
    from robot_dialogue.bench.report.wording import number
    from robot_dialogue.bench.study_scores import score

    with progress_bar() as bar:
        summary, failure = score(
            folder, scorer.judge, scorer.rubric, lambda i: bar.track(i, description="Judging")
        )
    print_table(
        ("condition", "index", "participants", "mean", "95% from", "to"),
        (
            (name, index, m["n"], *(number(m[k]) for k in ("mean", "low", "high")))
            for name, indexes in summary["conditions"].items()
            for index, m in indexes.items()
        ),
    )
    if summary["raters"]:
        keys = ("first", "second", "about", "n")
        rows = ((*(pair[k] for k in keys), number(pair["kappa"])) for pair in summary["raters"])
        print_table((*keys, "kappa"), rows)
    weak = indicative(scorer.rubric, scorer.agreement, summary["raters"])
    caveat = " The judge's scores are indicative." if weak else ""
    out.print(f"\nWrote {folder / 'scores.csv'}.{caveat}")
    if failure:
        raise UserError(f"Some replies are unscored: {failure} Then repeat this command.")
