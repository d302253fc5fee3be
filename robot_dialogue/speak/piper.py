"""A Piper voice."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from robot_dialogue.audio.streams import Samples

AUDIBLE = 0.01
SOFT_EDGE_S = 0.02
PAUSE_AFTER_S = 0.3


class Piper:
    def __init__(self, path: Path, threads: int, seed: int) -> None:
        onnxruntime.set_seed(seed)  # Piper has no seed of its own; its session takes this one.
        # PiperVoice.load takes every core, and leaves idle threads spinning against the LLM.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
        self._voice = PiperVoice(session=session, config=config)
        self.rate = config.sample_rate

    def synthesise(self, text: str, pace: float = 1.0) -> Samples:
        """Starts at the first audible sample, where the latency clock stops."""
        pause_s = PAUSE_AFTER_S / 2 if text.endswith((",", ";")) else PAUSE_AFTER_S
        pause = np.zeros(int(pause_s * self.rate), np.float32)
        style = SynthesisConfig(length_scale=self._voice.config.length_scale / pace)
        made = self._voice.synthesize(text, style)
        chunks = (self._trimmed(chunk.audio_float_array) for chunk in made)
        return np.concatenate([part for chunk in chunks for part in (chunk, pause)] or [pause])

    def _trimmed(self, samples: Samples) -> Samples:
        audible, margin = np.flatnonzero(np.abs(samples) > AUDIBLE), int(SOFT_EDGE_S * self.rate)
        return (
            samples[max(0, audible[0] - margin) : audible[-1] + margin] if len(audible) else samples
        )
