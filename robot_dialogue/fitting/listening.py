"""Measures listening on real people: cut-offs against the wait, and word errors with accents.

python -m robot_dialogue.fitting.listening CHART.svg [CORPORA]
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from robot_dialogue.audio.files import read_clip
from robot_dialogue.bench.hearing import word_errors
from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.fitting.pauses import HELD_BACK_ONE_IN, Pause, load_pauses
from robot_dialogue.listen.endings import Endings
from robot_dialogue.loading.engines import load_recogniser
from robot_dialogue.models.store import Store
from robot_dialogue.settings.config import Settings, load_settings

MOST_PAUSES = 1200  # Of each kind.
SCALES = np.geomspace(0.15, 2.5, 40)


def cut_offs(pauses: Sequence[Pause], waits: NDArray[np.float64]) -> tuple[float, float]:
    """The mean wait in ms at the end of a turn, and the share of other pauses that are cut off."""
    ends, lengths = np.array([p.ends_turn for p in pauses]), np.array([p.lasts_s for p in pauses])
    return 1000 * float(waits[ends].mean()), float((lengths > waits)[~ends].mean())


def sample(recordings: Sequence[Sequence[Pause]]) -> list[Pause]:
    kinds = ([p for r in recordings for p in r if p.ends_turn == end] for end in (True, False))
    return [p for kind in kinds for p in random.Random(0).sample(kind, min(MOST_PAUSES, len(kind)))]


def measure_pauses(settings: Settings, chart: Path, corpora: Path | None) -> None:
    doubt = Endings(Store().locate(settings.models, "encoder"))
    sets = {
        "Meetings (MRDA), never fitted": load_pauses("mrda_timed", corpora),
        "Consultations (PriMock57), held back": load_pauses("primock57", corpora)[
            ::HELD_BACK_ONE_IN
        ],
    }
    figure = Figure((7.5, 3.2), layout="constrained")
    for axes, (name, recordings) in zip(figure.subplots(1, 2), sets.items(), strict=True):
        pauses = sample(recordings)
        waits = np.array([settings.listen.wait_s(doubt(pause.words)) for pause in pauses])
        for label, each in (("By the words", waits), ("A fixed wait", np.ones(len(waits)))):
            curve = [cut_offs(pauses, each * scale) for scale in SCALES]
            axes.plot(*zip(*curve, strict=True), label=label)
            needed = next((f"{ms:.0f} ms" for ms, share in curve if share <= 0.05), "not reached")
            print(f"{name}. {label}, for 5% cut-offs: {needed}")
        wait_ms, share = cut_offs(pauses, waits)
        within = sum(not pause.ends_turn for pause in pauses)
        print(f"{name}. As set: {share:.1%} of {within} at {wait_ms:.0f} ms")
        axes.plot(wait_ms, share, "ko", label="The default")
        axes.set(xlabel="Mean wait at the end of a turn, ms", xlim=(0, 2500), ylim=(0, None))
        axes.set_title(name, fontsize=10)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.axes[0].set_ylabel("Pauses that are cut off")
    figure.axes[0].legend(frameon=False)
    figure.savefig(chart, metadata={"Date": None, "Creator": None})


def measure_accents(settings: Settings, corpora: Path | None) -> None:
    *clips, of_speakers, of_clips = load_corpora().files("speechocean", corpora)
    ages, said = (
        dict(line.split(maxsplit=1) for line in path.read_text("utf-8").splitlines())
        for path in (of_speakers, of_clips)
    )
    adults = {f"SPEAKER{speaker}" for speaker, age in ages.items() if int(age) >= 18}
    recogniser, counts = load_recogniser(settings), []
    for clip in (clip for clip in clips if clip.parent.name in adults and clip.stem in said):
        recogniser.accept(read_clip(clip))
        counts.append(word_errors(said[clip.stem], recogniser.finish()))
    errors, words = np.sum(counts, axis=0)
    print(f"Accents: {errors / words:.1%} errors in {words} words, from {len(counts)} recordings")


def main(chart: Path, corpora: Path | None = None) -> None:
    measure_pauses(load_settings(), chart, corpora)
    measure_accents(load_settings(), corpora)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
