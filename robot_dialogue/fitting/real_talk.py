"""Has the robot answer real people's turns, in conversations that nothing was fitted to.

python -m robot_dialogue.fitting.real_talk REPLIES.csv [CORPORA]

It prints the share of prepared lines. The file is for rating, and holds the corpora's text.
"""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

from robot_dialogue.bench.running.hosts import OneProcess, as_one
from robot_dialogue.core.events import TurnRecord
from robot_dialogue.files.tables import write_table
from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.settings.config import Settings, load_settings
from robot_dialogue.settings.profiles import load_profile

CONVERSATIONS = {"topical_chat": 7, "annomi": 7, "worry": 6}
TURNS = 4
SEED = 2  # Change it once a sample has been read for faults to mend.
WORDS = range(4, 50)


def answered(settings: Settings, corpora: Path | None) -> Iterator[tuple[str, TurnRecord]]:
    """The people were answering someone else, so a later turn may not follow from the robot's."""
    host = OneProcess(settings, [load_profile(settings.profile)], audio=False)
    with host.robot(settings.profile) as robot:
        for name, talks in load_corpora().read("measure", corpora):
            lines = [[t.person for t in talk if len(t.person.split()) in WORDS] for talk in talks]
            long = [talk[:TURNS] for talk in lines if len(talk) >= TURNS - 1]
            for number, talk in enumerate(
                random.Random(SEED).sample(long, CONVERSATIONS.get(name, 0))
            ):
                robot.reset()
                records = filter(None, (as_one(robot.exchange(line)) for line in talk))
                yield from ((f"{name} {number}", record) for record in records)


def main(target: Path, corpora: Path | None = None) -> None:
    turns = list(answered(load_settings(), corpora))
    rows = [{"conversation": name} | record.model_dump() for name, record in turns]
    write_table(target, rows[0], rows, for_excel=True)
    calm = [record for _, record in turns if record.risk in ("none", "distress")]
    prepared = sum(record.prepared for record in calm)
    print(
        f"Prepared lines in {prepared} of {len(calm)} ordinary or troubled turns, of {len(turns)}."
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
