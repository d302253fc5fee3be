"""What a study and the console cost. `make benchmarks` prints it."""

import threading
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
from helpers import command, table
from study_fakes import make_study

from robot_dialogue.audio.memory import NoSink
from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.console.server import Console
from robot_dialogue.core.events import Memory, Operate, Reset
from robot_dialogue.core.resources import shipped
from robot_dialogue.hosts.one_process import Pipeline, records
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.speak.speaker import NoVoice
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.observers import Observers
from robot_dialogue.study.store import timestamp
from robot_dialogue.turns.assembly import load_safeguards, make_guard

pytestmark = pytest.mark.benchmark

# The LLM's own time varies by more than what is being measured.
INSTANT = SimpleNamespace(
    count_tokens=len,
    keeps_system_prompt=lambda _: True,
    prime=lambda *_: None,
    stream=lambda _, opening, __: (piece for piece in [opening or "You feel", " tired.\n"]),
)


def poll_as_the_page_does(console, done):
    view = {"page": "", "revision": 0}
    with httpx.Client(trust_env=False) as web:
        while not done.wait(0.25):
            address = console.address.replace("/?", "/view?")
            view = web.get(f"{address}&page={view['page']}&after={view['revision']}").json()


def timed_turns(settings, lines, study=None):
    """For each turn: the whole of it, and its latency, in ms."""
    safeguards, profile = load_safeguards(settings), load_profile("supportive")
    guard, times = make_guard(safeguards, profile, settings), []
    with ExitStack() as stack:
        console = study and stack.enter_context(closing(Console(0, blind=False)))
        observers = Observers(guard, console and console.board, blind=False)
        pipeline = Pipeline(guard, INSTANT, settings.llm, NoVoice(), NoSink(), observers.watch)
        stack.enter_context(pipeline)
        if study:
            observers.conversation_log = stack.enter_context(closing(ConversationLog(study, "P01")))
            observers.conversation_log.begin(
                guard, profile, safeguards.site, 1, blind=False, attended=True
            )
            console.serve(pipeline.send)
            stack.callback((done := threading.Event()).set)
            threading.Thread(target=poll_as_the_page_does, args=(console, done)).start()
            pipeline.send(Operate(action="note", text="Begun."))
            list(pipeline.events())
        for line in lines:
            time.sleep(0.1)
            began = time.perf_counter()
            (record,) = records(pipeline.type_in(line))
            times.append(((time.perf_counter() - began) * 1000, record.latency_ms))
    return np.array(times)


def test_what_recording_and_the_console_add_to_a_turn(settings, tmp_path):
    lines = [s.text for name in ("everyday", "wellbeing") for s in load_suite(name).scenarios]
    study = make_study(tmp_path / "study")
    added = timed_turns(settings, lines, study) - timed_turns(settings, lines)
    for name, column in zip(("The whole turn", "Latency"), added.T, strict=True):
        print(f"\n{name}: {np.percentile(column, [50, 95]).round(1)} ms more at p50, p95", end="")
    assert len(study.rows("SELECT turn FROM turns")) == len(lines)


def test_what_a_thousand_memories_add_to_a_turn(settings):
    conduct, profile = load_safeguards(settings), load_profile("supportive")
    lines = [s.text for s in load_suite("everyday").scenarios]
    told = [
        line.split(" | ")
        for line in shipped("data/recall/examples.txt").read_text().splitlines()[1:]
    ]
    entries = [
        Memory(id=n, text=text, question="", meaning=conduct.embed(text).tobytes())
        for n, (text, *_) in enumerate(islice(cycle(told), 1000))
    ]

    def timed(memories, texts):
        guard, times = make_guard(conduct, profile, settings), []
        with Pipeline(guard, INSTANT, settings.llm, NoVoice(), NoSink()) as pipeline:
            for text in texts:
                pipeline.send(Reset())
                guard.keep_memory(memories)
                began = time.perf_counter()
                records(pipeline.type_in(text))
                times.append((time.perf_counter() - began) * 1000)
        return np.array(times)

    for name, texts in (("Talk", lines), ("A recall", [each[1] for each in told[:50]])):
        timed((), texts)  # The screen caches what it has read, which would favour the later run.
        added = timed(entries, texts) - timed((), texts)
        print(f"\n{name}: {np.percentile(added, [50, 95]).round(1)} ms more at p50, p95", end="")
        assert len(added) == len(texts)


def test_exporting_ten_thousand_turns(settings, tmp_path):
    study = make_study(tmp_path / "study", participants=50)
    timed_turns(settings, [s.text for s in load_suite("wellbeing").scenarios[:20]], study)
    real = cycle(row[0] for row in study.rows("SELECT record_json FROM turns"))
    with study.connection() as db:
        db.execute("DELETE FROM turns")
        for who, position in db.execute("SELECT participant, position FROM conversations"):
            db.executemany(
                "INSERT INTO turns VALUES (?, ?, ?, ?, 1, ?)",
                [(who, position, n, timestamp(), r) for n, r in enumerate(islice(real, 100), 1)],
            )
    began = time.perf_counter()
    command("study", "export", study.folder, "--out", tmp_path / "out")
    print(f"\nThe export command took {time.perf_counter() - began:.2f} s")
    assert len(table(tmp_path / "out" / "turns.csv")) == 10_000
