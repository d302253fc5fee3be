"""Run by a test inside a private mount namespace: withdraws someone from a disk that is full."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from study_fakes import conversation, everything_in, make_study

from robot_dialogue.core.errors import UserError
from robot_dialogue.study.consent import withdraw
from robot_dialogue.study.export import export
from robot_dialogue.study.store import Study

disk = Path(sys.argv[1])
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "none", disk], check=True)
study = make_study(disk / "study")
for who, word in (("P01", "xylophone"), ("P02", "marzipan")):
    with conversation(study, who) as stage:
        for number in range(60):
            stage.turn(f"{word} {number} " * 600)


def fill(spare=0):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    with (disk / "filler").open("ab") as filler:
        filler.truncate(filler.tell() - spare)


fill(spare=200_000)
try:
    export(study, disk / "out")
except UserError as error:
    print(error)
assert {path.name for path in disk.iterdir()} == {"study", "filler"}
assert not study.rows("SELECT * FROM exports")
fill()
withdraw(Study(study.folder), "P01")
assert b"xylophone" not in everything_in(study.folder)
print(len(study.rows("SELECT * FROM turns WHERE participant = 'P02'")), "turns are left")
