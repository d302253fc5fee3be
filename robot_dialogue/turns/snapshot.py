"""A conversation as it stands, for a restarted guard to take on."""

from typing import Annotated

from robot_dialogue.core.records import Record, changed, known_format
from robot_dialogue.safety.state import State

FORMAT = 2


class Progress(Record):
    """Of a study's visit."""

    elapsed_s: float = 0.0
    topics: int = 0
    wound_up: bool = False


class Snapshot(Record):
    format: Annotated[int, known_format(FORMAT)] = FORMAT
    turns: int = 0
    paused: bool = False
    opened: bool = False  # A study's opening has been played to its end.
    state: State = State()
    visit: Progress = Progress()


def merged(earlier: State, since: State) -> State:
    """For a guard that has had turns of its own before the earlier state reached it."""
    known = {each.about for each in since.disclosures}
    older = tuple(each for each in earlier.disclosures if each.about not in known)
    return changed(
        since,
        turn=earlier.turn + since.turn,
        question=since.question or earlier.question,
        denied=since.denied or earlier.denied,
        denied_on=earlier.turn + since.denied_on if since.denied else earlier.denied_on,
        disclosures=(*older, *since.disclosures),
        pressure=max(since.pressure, earlier.pressure, key=lambda each: each.guarded_turns),
        owed=earlier.owed | since.owed,
    )
