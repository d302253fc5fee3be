"""A study, and conversations in it, on the fake guard."""

import csv
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from fakes import SETTINGS, Stage, profile_named, safeguards

from robot_dialogue.study.allocation import allocate
from robot_dialogue.study.consent import consent
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.export import export
from robot_dialogue.study.protocol import Protocol
from robot_dialogue.study.store import DATABASE, Study, create

CONDITIONS = ["neutral", "supportive"]
FORMAT_1 = Path(__file__).parents[1] / "data" / "format-1"


def study_of_format_1(folder, dump=FORMAT_1 / "study.sql"):
    folder.mkdir()
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(dump.read_text())
    return Study(folder)


def exported(study, name="turns.csv"):
    if not (folder := study.folder.with_name("out")).exists():
        export(study, folder)
    with (folder / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def make_study(folder, participants=2, sessions=1, frozen=None):
    protocol = Protocol(
        config=None, models=None, conditions={c: c for c in CONDITIONS}, frozen=frozen or {}
    )
    plan = allocate(CONDITIONS, "within", participants, 1)
    study = create(folder, "within", 1, plan, protocol, sessions)
    for who in plan:
        consent(study, who, None, may_erase=False)
    return study


class RecordedStage(Stage):
    def __init__(self, conversation_log, settings):
        super().__init__(settings=settings)
        self.conversation_log, profile = conversation_log, profile_named(conversation_log.condition)
        conversation_log.begin(
            self.guard, profile, safeguards().site, 1, blind=False, attended=True
        )
        self.send()
        self.play()

    def send(self, event=None, after=0.0):
        self.conversation_log.note(outputs := super().send(event, after))
        return outputs


@contextmanager
def conversation(study, who, finished=True, settings=SETTINGS):
    with closing(ConversationLog(study, who)) as conversation_log:
        yield RecordedStage(conversation_log, settings)
        conversation_log.leave(finished)
        assert conversation_log.save()
