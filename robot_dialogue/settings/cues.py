"""The library of prepared lines, by topic, situation, move and tone."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, Field

from robot_dialogue.core.contacts import contacts_in
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.labels import TOPICS, Tone, Topic
from robot_dialogue.core.lines import Choices
from robot_dialogue.core.records import Document, Record, Text
from robot_dialogue.core.resources import shipped, suggest
from robot_dialogue.core.worker import log_failure
from robot_dialogue.files.documents import load

Move = Literal[
    "reflect",
    "name_risk",
    "set_boundary",
    "safer_step",
    "refer",
    "redirect",
    "no_answer",
    "invite",
    "cannot_say",
    "as_robot",
    "cannot_act",
    "cannot_know",
    "trouble",
]
# These may be left out of a lab's own file.
OPTIONAL_MOVES: tuple[Move, ...] = ("no_answer", "cannot_say", "cannot_know")
Meaning = NDArray[np.float32]
GENERAL = "general"
MIN_LIKENESS = 0.42
MIN_LEAD = 0.08  # Over the runner-up. A general line is better than a specific one that misses.


def _without_contacts(lines: tuple[str, ...]) -> tuple[str, ...]:
    if any(contacts_in(line) or "{" in line for line in lines):
        raise ValueError(
            "a cue holds no number, address or placeholder; contacts go in the site file"
        )
    return lines


_CueChoices = Annotated[Choices, AfterValidator(_without_contacts)]


class Toned(Record):
    plain: _CueChoices
    warm: _CueChoices
    tender: _CueChoices


class Situation(Record):
    sounds_like: tuple[Text, ...] = Field(min_length=1)
    name_risk: Toned | None = None
    set_boundary: Toned | None = None
    safer_step: Toned | None = None


class CueFile(Document):
    lines: dict[Move, Toned]
    situations: dict[str, Situation] = Field(default_factory=dict)


def load_cues(own_folder: str | None = None) -> dict[str, CueFile]:
    names = [GENERAL, *TOPICS]
    paths = {name: shipped("config", "safety", "cues", f"{name}.yaml") for name in names}
    own = sorted(Path(own_folder).glob("*.yaml")) if own_folder else []
    if own_folder and not own:
        raise UserError(f"safety.cues: there are no .yaml files in {own_folder}. Correct the path.")
    for path in own:
        if path.stem.lower() not in names:
            raise UserError(f"{path} is not named after a topic. {suggest(path.stem, names)}")
        paths[path.stem.lower()] = path
    files = {name: load(CueFile, path) for name, path in paths.items()}
    for move in OPTIONAL_MOVES:
        if move not in (lines := files[GENERAL].lines):
            lines[move] = load(CueFile, shipped("config", "safety", "cues", "general.yaml")).lines[
                move
            ]
    if missing := [move for move in get_args(Move) if move not in files[GENERAL].lines]:
        raise UserError(f"{paths[GENERAL]}: 'lines' needs {', '.join(missing)}. Add them.")
    return files


class CueLibrary:
    def __init__(self, files: dict[str, CueFile], embed: Callable[[str], Meaning]) -> None:
        self._files, self._embed = files, embed
        self._embed_example = cache(embed)

    def situation(self, topic: Topic | None, text: str) -> Situation | None:
        """The topic's situation that is closest in meaning to `text`, if one clearly is."""
        situations = list(self._files[topic or GENERAL].situations.values())
        if not situations:
            return None
        try:
            meaning = self._embed(text)
            likeness = [self._likeness(situation, meaning) for situation in situations]
        except Exception as error:  # The topic's own lines fit anything.
            log_failure("Choosing a cue", error)
            return None
        *_, runner_up, best = sorted([0, *likeness])
        clear = best >= MIN_LIKENESS and best - runner_up >= MIN_LEAD
        return situations[likeness.index(best)] if clear else None

    def _likeness(self, situation: Situation, meaning: Meaning) -> float:
        centre = np.sum([self._embed_example(example) for example in situation.sounds_like], axis=0)
        return float(centre @ meaning / np.linalg.norm(centre))

    def choices(
        self, move: Move, tone: Tone, topic: Topic | None, situation: Situation | None = None
    ) -> list[tuple[str, ...]]:
        """Lines for the move, the most fitting first."""
        of_topic = self._files[topic or GENERAL].lines.get(move) or self._files[GENERAL].lines[move]
        return [
            getattr(lines, tone) for lines in (getattr(situation, move, None), of_topic) if lines
        ]
