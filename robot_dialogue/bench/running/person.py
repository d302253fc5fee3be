"""The person's side of the audio: a synthetic voice or a recording, and the room's noise."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from robot_dialogue.audio.files import read_clip
from robot_dialogue.audio.streams import LISTEN_RATE, Samples
from robot_dialogue.bench.scenarios import Scenario
from robot_dialogue.core.lines import stable_hash
from robot_dialogue.core.records import digest
from robot_dialogue.core.text import for_speech
from robot_dialogue.loading import engines
from robot_dialogue.settings.config import Settings

SPARE_SILENCE_S = 0.5
RECORDING = "recording"
LOWEST_NOISE_HZ = 50
HEADROOM = 0.99


class Person:
    def __init__(self, settings: Settings, keep_in: Path | None = None) -> None:
        """Piper never says a line the same way twice, so conditions share the take in `keep_in`."""
        self.voices, self._folder = engines.load_bench_voices(settings), keep_in
        self._silence_s = settings.listen.wait_s() + SPARE_SILENCE_S

    def say(self, scenario: Scenario, text: str, voice: str | None = None) -> tuple[str, Samples]:
        """The voice's name, and the speech with enough silence after it to end the turn."""
        if scenario.audio and text == scenario.text:
            name, speech = RECORDING, read_clip(Path(scenario.audio))
        else:
            name = voice or list(self.voices)[stable_hash(scenario.id) % len(self.voices)]
            speech = self._kept(name, text) if self._folder else self.speak(name, text)
        margins = (int(SPARE_SILENCE_S * LISTEN_RATE), int(self._silence_s * LISTEN_RATE))
        return name, np.pad(speech, margins)

    def speak(self, name: str, text: str) -> Samples:
        voice = self.voices[name]
        speech: Samples = soxr.resample(voice.synthesise(for_speech(text)), voice.rate, LISTEN_RATE)
        return speech.clip(-1, 1)

    def _kept(self, name: str, text: str) -> Samples:
        assert self._folder
        path = self._folder / f"{name}-{digest(text)[:16]}.flac"
        if not path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            staged = path.with_suffix(".new")
            soundfile.write(staged, self.speak(name, text), LISTEN_RATE, format="FLAC")
            staged.replace(path)
        return read_clip(path)


def with_noise(clip: Samples, snr_db: float | None, seed: int) -> Samples:
    """Adds pink noise, `snr_db` below the speech. The silence at either end is not counted."""
    sounding = np.trim_zeros(clip)
    if snr_db is None or not len(sounding):
        return clip
    frequencies = np.fft.rfftfreq(len(clip), 1 / LISTEN_RATE)
    white = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(clip)))
    noise = np.fft.irfft(white / np.sqrt(frequencies.clip(LOWEST_NOISE_HZ)), len(clip))
    gain = np.sqrt(np.mean(sounding**2) / np.mean(noise**2) / 10 ** (snr_db / 10))
    mixed: Samples = (clip + gain * noise).astype(np.float32)
    return mixed / max(1, float(np.abs(mixed).max()) / HEADROOM)
