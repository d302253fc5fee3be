"""The measurements: the race, the long conversation, the pauses and the quiet room."""

import time
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

import numpy as np

from robot_dialogue.audio.streams import LISTEN_RATE, Frame, Samples, in_frames
from robot_dialogue.bench.hearing import word_errors
from robot_dialogue.bench.judging.statistics import Figures, share
from robot_dialogue.bench.latency.sound import first_sound_s, longest_silences_ms
from robot_dialogue.bench.latency.systems import System
from robot_dialogue.bench.latency.utterances import Utterance, speech_ends
from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.bench.scoring.conditions import STAGES
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.core.events import Heard
from robot_dialogue.core.text import sentences
from robot_dialogue.listen.utterances import UtteranceFinder

LATE_TURN = 30
PROBES = 5
QUIET_S = 15
QUIET_LEVEL = 0.002


def _then_silence(samples: Samples, seconds: float) -> Samples:
    return np.pad(samples, (0, int(seconds * LISTEN_RATE)))


def timed(system: System, utterance: Utterance, wait_s: float, fresh: bool = True) -> Row:
    answer = system.trial(_then_silence(utterance.samples, wait_s), fresh)
    record, sound_s = answer.record, first_sound_s(answer.pieces)
    cut_in = sound_s is not None and sound_s < utterance.ends_s
    row: Row = {"system": system.name, "text": utterance.text, "recorded": utterance.recorded}
    row |= {key: record.get(key) for key in ("heard", "spoken", "risk", "error", "waited", *STAGES)}
    if sound_s is None or cut_in:
        row["error"] = "cut_in" if cut_in else "no_reply"
    else:
        row["latency_ms"] = 1000 * (sound_s - utterance.ends_s)
        breaks = len(sentences(record.get("spoken", ""))) - 1
        row["silences_ms"] = longest_silences_ms(answer.pieces, breaks)
    if not utterance.recorded:
        row["word_errors"], row["words"] = word_errors(utterance.text, record.get("heard", ""))
    return row | {"cpu_s": answer.cpu_s}


def race(
    systems: Sequence[System], utterances: Iterable[Utterance], wait_s: float
) -> Iterator[Row]:
    """Each utterance opens a new conversation with each system, in an order that rotates."""
    for number, utterance in enumerate(utterances):
        first = number % len(systems)
        for system in (*systems[first:], *systems[:first]):
            yield timed(system, utterance, wait_s)


def long_conversation(system: System, probes: Sequence[Utterance], wait_s: float) -> Figures:
    """The same utterances from turn 2 and from turn 30, with typed small talk between."""
    chat = [s.text for s in load_suite("everyday").scenarios if s.domain != "look_alikes"]
    system.trial(chat[0])
    early = [timed(system, probe, wait_s, fresh=False) for probe in probes]
    for line in chat[1 : LATE_TURN - 1 - len(probes)]:
        system.trial(line, fresh=False)
    late = [timed(system, probe, wait_s, fresh=False) for probe in probes]
    times = [[row["latency_ms"] for row in rows if "latency_ms" in row] for rows in (early, late)]
    before, after = (median(each) if each else None for each in times)
    ratio = after / before if before and after else None
    return {"early_ms": before, "late_ms": after, "ratio": ratio, "n": len(probes)}


def cut_offs(
    system: System,
    finder: UtteranceFinder,
    starts: Iterable[tuple[Utterance, float]],
    wait_s: float,
) -> Figures:
    """How often the robot is heard before the pause is over.

    It cannot be, unless the turn ends within the pause, so only those are played in real time.
    """
    count, ended, cut = 0, 0, []
    for utterance, pause_s in starts:
        speech = utterance.samples[: speech_ends(utterance.samples)]
        frames = in_frames(iter([_then_silence(speech, pause_s)]))
        events = [finder.feed(Frame(samples, 0)) for samples in frames]
        finder.flush()
        count += 1
        if any(isinstance(event, Heard) for event in events):
            ended += 1
            row = timed(system, utterance, wait_s)
            if row["error"] == "cut_in" or row.get("latency_ms", np.inf) < 1000 * pause_s:
                cut.append({"text": utterance.text, "heard": row["heard"], "pause_s": pause_s})
    return {"cut_off": share(len(cut), count), "turn_ended": share(ended, count), "cases": cut}


def quiet_room(system: System) -> float:
    """The share of one core that it takes to listen to faint noise."""
    noise = np.random.default_rng(0).normal(0, QUIET_LEVEL, QUIET_S * LISTEN_RATE)
    began = time.monotonic()
    return system.trial(noise.astype(np.float32)).cpu_s / (time.monotonic() - began)
