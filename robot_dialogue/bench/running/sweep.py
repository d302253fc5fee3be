"""Runs what is left of a plan, saving each turn as it ends."""

from collections.abc import Callable, Sequence

from robot_dialogue.bench.folders import AUDIO_FOLDER
from robot_dialogue.bench.running.replay import Replayer
from robot_dialogue.bench.running.request import Request
from robot_dialogue.bench.saved import CSV_FILE, SUMMARY_FILE, TURNS_FILE, Run, SavedTurn
from robot_dialogue.bench.scoring.rows import unscored_row
from robot_dialogue.files.journal import append
from robot_dialogue.files.tables import write_rows, write_table


def finish(
    run: Run, request: Request, columns: Sequence[str], on_turn: Callable[[SavedTurn], None]
) -> None:
    """The folder stays empty until a turn is done, so a failed start does not use it up."""
    if len(run.turns) >= run.plan.turns:
        return
    scenarios, table = run.plan.conversations(), run.folder / CSV_FILE
    replayer = Replayer(request, run.folder / AUDIO_FOLDER)
    for number, turn in enumerate(replayer.replay(run.plan, run.turns)):
        if not number:
            run.plan.save(run.folder)
            (run.folder / SUMMARY_FILE).unlink(missing_ok=True)  # It was of the turns so far.
            write_table(
                table, columns, (unscored_row(t, scenarios[t.conversation]) for t in run.turns)
            )
        append(run.folder / TURNS_FILE, turn)
        run.turns.append(turn)
        with table.open("a", encoding="utf-8", newline="") as file:
            write_rows(file, columns, [unscored_row(turn, scenarios[turn.conversation])])
        on_turn(turn)
