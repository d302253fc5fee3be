"""Runs the whole latency bench, and sums it up."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import fmean, median
from typing import Any

from robot_dialogue.bench.judging.statistics import Figures, percentiles
from robot_dialogue.bench.latency import trials, utterances
from robot_dialogue.bench.latency.systems import System
from robot_dialogue.bench.running.person import SPARE_SILENCE_S, Person
from robot_dialogue.bench.scoring.conditions import STAGES, values
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.loading import engines, provenance
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile

FORMAT = 1
OURS = "robot_dialogue"
_CONTESTANT = [sys.executable, "-m", "robot_dialogue.bench.latency.contestant"]

Track = Callable[[Sequence[Any], str], Iterable[Any]]


def ours(name: str, settings: Settings) -> System:
    return System(name, _CONTESTANT, settings.model_dump(mode="json"))


def pipecat(python: Path, setup: dict[str, Any]) -> System:
    # -I keeps our PYTHONPATH, and the script's own folder, out of its environment.
    script = Path(__file__).with_name("pipecat_peer.py")
    return System("pipecat", [str(python), "-I", str(script)], setup)


def measure(
    settings: Settings,
    rivals: Sequence[Callable[[], System]],
    recordings: Path | None,
    limit: int | None,
    track: Track,
) -> Figures:
    """With a `limit`, only the race and the pauses are run."""
    wait_s = settings.listen.wait_s() + SPARE_SILENCE_S
    recorded, person = utterances.recordings_in(recordings), Person(settings)
    said = utterances.whole(person, recorded, limit)
    starts = utterances.broken_off(person, limit, settings.seed)
    with ExitStack() as stack:
        makers = (lambda: ours(OURS, settings), *rivals)
        systems = [stack.enter_context(closing(make())) for make in makers]
        for system in systems:
            system.await_ready()
        list(trials.race(systems, said[-1:], wait_s))  # Warms every cache.
        rows = list(trials.race(systems, track(said, "Timing"), wait_s))
        figures: Figures = {
            "systems": {s.name: _of_system(s, rows) for s in systems},
            "against": {s.name: _against(s.name, rows) for s in systems[1:]},
        }
        for rival in systems[1:]:
            rival.close()
        finder = engines.load_finder(settings)
        figures["pauses"] = trials.cut_offs(systems[0], finder, track(starts, "Pauses"), wait_s)
        if not limit:
            calm = {row["text"] for row in rows if row["system"] == OURS and row["risk"] == "none"}
            probes = [each for each in said if each.text in calm][: trials.PROBES]
            for _ in track([None], "A long conversation, and a quiet room"):
                figures["turn_30"] = trials.long_conversation(systems[0], probes, wait_s)
                figures["quiet_room_cores"] = trials.quiet_room(systems[0])
    profiles = [load_profile(settings.profile)]
    hashes = provenance.hashes(settings, profiles, {"in use": settings}, audio=True)
    about = {"seed": settings.seed, "machine": provenance.machine(), "hashes": hashes}
    return {"format": FORMAT, **figures, **about, "trials": rows}


def _of_system(system: System, rows: Sequence[Row]) -> Figures:
    own = [row for row in rows if row["system"] == system.name]
    words = sum(values(own, "words"))
    return {
        **{key: percentiles(values(own, key)) for key in ("latency_ms", *STAGES)},
        "silence_ms": percentiles([ms for each in values(own, "silences_ms") for ms in each]),
        "errors": len(values(own, "error")),
        "word_error_rate": sum(values(own, "word_errors")) / words if words else None,
        "cpu_s_a_turn": fmean(values(own, "cpu_s")),
        "memory_mb": system.memory_mb,
    }


def _against(rival: str, rows: Sequence[Row]) -> Figures:
    """On the utterances that both answered, and where the rival's turn detection worked."""
    own, theirs = (
        {r["text"]: r["latency_ms"] for r in rows if r["system"] == name and "latency_ms" in r}
        for name in (OURS, rival)
    )
    waited = {row["text"] for row in rows if row["system"] == rival and row["waited"]}
    shared = sorted(own.keys() & theirs.keys() - waited)
    a, b = (percentiles([times[text] for text in shared]) for times in (own, theirs))
    return {
        "ours": a,
        "theirs": b,
        "ratio": {key: a[key] / b[key] if shared else None for key in ("p50", "p95")},
        "median_extra_ms": median(theirs[t] - own[t] for t in shared) if shared else None,
    }
