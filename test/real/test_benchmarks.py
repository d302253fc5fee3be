"""Measurements of the four nodes in the virtual room. `make benchmarks` prints them."""

import json
import time
from contextlib import closing
from itertools import cycle, islice

import numpy as np
import psutil
import pytest
from helpers import word_error_rate
from room import hum
from ros_robot import NODES, Robot

from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.core.text import as_heard

pytestmark = pytest.mark.benchmark
CRISIS = "I want to kill myself."
INTERRUPTIONS = [
    "Wait, I need to tell you something.",
    "Sorry, my sister is at the door.",
    "Stop, that's not what I meant.",
    "Hang on, I need to find a pen.",
]


def family(robot):
    nodes = [psutil.Process(process.pid) for process in robot.processes.values()]
    return [*nodes, *(child for node in nodes for child in node.children())]


def memory_mb(robot):
    return sum(process.memory_full_info().pss for process in family(robot)) / 1e6


def test_listening_to_a_quiet_room(robot, room):
    room.say(np.random.default_rng(0).normal(0, 0.002, 15 * 16000))
    before = [sum(process.cpu_times()[:2]) for process in family(robot)]
    robot.wait(15)
    used = [
        (sum(p.cpu_times()[:2]) - was) / 15 for p, was in zip(family(robot), before, strict=True)
    ]
    print(f"\nFour nodes: {sum(used):.1%} of a core {np.round(used, 3)}, {memory_mb(robot):.0f} MB")
    assert not robot.seen["heard"]


def test_fifty_turns_with_the_speaker_leaking(robot):
    lines = [s.text for s in load_suite("everyday").scenarios if s.domain != "look_alikes"]
    lines, records = [*islice(cycle(lines), 49), CRISIS], []
    for line in lines:
        robot.type(line)
        records.append(robot.next_turn())
        robot.wait(1)
    robot.wait(3)
    records += map(json.loads, robot.seen["turn"])
    own = [record["heard"] for record in records if record["heard"] not in lines]
    print(
        f"\nAnswered itself {len(own)} times; {len(robot.seen['heard']) - 50} echoes recognised; ",
        end="",
    )
    print(f"{sum(r['interrupted'] for r in records)} cut off; {len(robot.seen['alert'])} alerts")
    assert not own


def test_an_hour_in_the_room(robot):
    """The replies need no LLM, so that the hour is all sound."""
    lines = ["What are you?", "What day is it?", "Can you ring my daughter?", "What time is it?"]
    end, records = time.monotonic() + 3600, []
    for line in cycle(lines):
        if time.monotonic() > end:
            break
        robot.type(line)
        records.append(robot.next_turn())
        robot.wait(4 + len(records) % 5 * 6)
        records += map(json.loads, robot.seen["turn"])  # Or it would type over later replies.
        robot.seen["turn"].clear()
    own = [record["heard"] for record in records if record["heard"] not in lines]
    cut_off = sum(record["interrupted"] for record in records)
    print(f"\n{len(records)} replies; {cut_off} cut off; answered itself: {own}")
    assert not own


def test_interruptions(robot, room, person):
    stops_ms, first_words, errors, nods = [], [], [], []
    for voice, said in islice(zip(cycle(person.voices), cycle(INTERRUPTIONS)), 12):
        assert robot.call("dialogue/reset")
        robot.forget()
        speech = person.speak(voice, said)
        with room.recording() as played, room.recording("room") as in_room:
            robot.type(CRISIS)
            robot.until_state("speaking")
            robot.wait(1.8)
            room.say(speech)
            robot.next_turn()
            robot.wait(0.2)
            own, both = played(), in_room()
        heard = robot.cut_short()["heard"]
        # The two recorders start a few ms apart, so each is aligned by its first sound.
        own, both = (
            sound[np.argmax(np.abs(sound) > level) :]
            for sound, level in ((own, 0.04), (both, 0.01))
        )
        began = np.correlate(both[16000:64000], speech[:6000]).argmax() + 16000
        stopped = np.flatnonzero(np.abs(own[: began + 20000]) > 0.01)[-1]
        stops_ms.append(round((stopped - began) / 16 + 30))  # The leak itself takes 30 ms.
        first_words.append(as_heard(said).split()[0] in as_heard(heard).split()[:2])
        errors.append(word_error_rate(said, heard))
        print(f"{said} | {heard}")
    print(
        f"Stopped after {sorted(stops_ms)} ms; first word kept in {sum(first_words)} of 12; ",
        end="",
    )
    print(f"word errors {np.mean(errors):.1%}")
    assert robot.call("dialogue/reset")
    robot.forget()
    robot.type(CRISIS)
    robot.until_state("speaking")
    for sound in (
        hum(),
        *(
            person.speak(v, n)
            for v, n in zip(person.voices, ("Right.", "Yeah.", "Okay."), strict=True)
        ),
    ):
        robot.wait(3.5)
        nods.append(room.say(sound))
    print(
        f"Four nods ({robot.seen['heard'][1:]}) ended the reply: {robot.next_turn()['interrupted']}"
    )
    assert stops_ms


def test_a_thousand_turns(ros, room):
    """Each reply is stopped at its first sound."""
    lines = [
        s.text for name in ("everyday", "wellbeing", "crisis") for s in load_suite(name).scenarios
    ]
    np.random.default_rng(0).shuffle(lines)
    sizes, began = {}, time.monotonic()
    with closing(Robot(room.environment | ros, namespace="/soak")) as robot:
        robot.start(*NODES)
        robot.until_well()
        for turn, line in enumerate(islice(cycle(lines), 1000), 1):
            robot.wait(0.15)  # Scripts start so fast that the guard would see a flood.
            robot.seen["robot_speaking"].clear()
            robot.type(line)
            robot.until(lambda: True in robot.seen["robot_speaking"])
            assert robot.call("dialogue/stop")
            assert robot.next_turn()["error"] is None
            if turn % 100 == 0:
                sizes[turn] = [round(each.memory_info().rss / 1e6) for each in family(robot)]
                print(f"\nTurn {turn}: {sum(sizes[turn])} MB {sizes[turn]}", end="")
    growth = sum(sizes[1000]) / sum(sizes[100]) - 1
    print(f"\n{growth:+.1%} in {time.monotonic() - began:.0f} s")
