"""A BERT encoder: as published, for likeness of meaning, or adapted, as a classifier."""

import hashlib
import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path
from safetensors import safe_open
from safetensors.numpy import load_file, save
from tokenizers import Tokenizer

from robot_dialogue.core.errors import UserError
from robot_dialogue.models.convert_bert import convert_bert
from robot_dialogue.models.ct2_layers import Weights
from robot_dialogue.models.download import sha256

Vector = NDArray[np.float32]

CLASSIFIER_FORMAT = "1"
CONVERSION = 1  # Raise it when convert_bert changes, so that kept copies are made again.
WINDOW_TOKENS = 72
WINDOW_OVERLAP = 24


class Windows:
    """Cuts text of any length into overlapping runs of token ids."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.first, self.last = self._tokenizer.encode("").ids

    def ids(self, text: str) -> list[int]:
        without_control_tokens = re.sub(r"[\[\]]", " ", text)
        return list(self._tokenizer.encode(without_control_tokens, add_special_tokens=False).ids)

    def __call__(self, text: str) -> list[list[int]]:
        ids = self.ids(text)
        final = max(len(ids) - WINDOW_TOKENS, 0)
        starts = [*range(0, final, WINDOW_TOKENS - WINDOW_OVERLAP), final]
        return [[self.first, *ids[at : at + WINDOW_TOKENS], self.last] for at in starts]


def _converted(folder: Path, adapter: Weights | None) -> Path:
    """The encoder in 8 bits, with the adapter merged in. Making it takes seconds, so it is kept."""
    adapter = adapter or {}
    parts = (_checksum(folder), ctranslate2.__version__, CONVERSION)
    key = hashlib.sha256(repr(parts).encode() + save(adapter)).hexdigest()
    target = user_cache_path("robot_dialogue") / "encoders" / key
    if target.is_dir():
        return target
    stored = load_file(folder / "model.safetensors").items()
    weights, layers = {_usual_name(name): each for name, each in stored}, 0
    for name in (name.removesuffix(".down") for name in adapter if name.endswith(".down")):
        weights[f"{name}.weight"] += adapter[f"{name}.up"] @ adapter[f"{name}.down"]
        layers = max(layers, int(name.split(".")[2]) + 1)  # Fitting dropped any above these.
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if not target.is_dir():
            (staged := target.with_suffix(".new")).mkdir(exist_ok=True)
            convert_bert(folder, weights, staged, layers)
            os.sync()  # Or a power cut could leave a cut-off model under the final name.
            staged.rename(target)
    return target


def _usual_name(name: str) -> str:
    """The first BERT models keep TensorFlow's names for a norm's weights."""
    return name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")


def _checksum(encoder: Path) -> str:
    weights = encoder / "model.safetensors"
    return _sha256_as_of(weights, weights.stat().st_mtime_ns)


@cache
def _sha256_as_of(path: Path, modified_ns: int) -> str:
    return sha256(path)


class Encoder:
    def __init__(self, folder: Path, adapter: Weights | None = None, threads: int = 1) -> None:
        self._model = ctranslate2.Encoder(str(_converted(folder, adapter)), intra_threads=threads)
        self._windows = Windows(folder)

    def states(self, text: str) -> list[Vector]:
        """For each window of `text`, a row for each token."""
        return [self.read(ids, [0] * len(ids)) for ids in self._windows(text)]

    def read(self, ids: list[int], segments: list[int]) -> Vector:
        output = self._model.forward_batch([ids], token_type_ids=[segments])
        states: Vector = np.array(output.last_hidden_state)[0]
        return states

    def embed(self, text: str) -> Vector:
        mean: Vector = np.concatenate(self.states(text)).mean(axis=0)
        return mean / np.linalg.norm(mean)


class Classifier:
    """A low-rank adapter for the encoder, and a small head. fitting/network.py is its twin."""

    def __init__(self, encoder: Path, path: Path, outputs: Sequence[str], threads: int = 1) -> None:
        with safe_open(path, "numpy") as file:
            about = file.metadata() or {}
            self._weights: Weights = {k: file.get_tensor(k).astype(np.float32) for k in file.keys()}  # noqa: SIM118
        if about != describe(encoder, outputs):
            raise UserError(
                f"{path} was fitted to another encoder or by another release. "
                "Fit it again with: robot-dialogue guard fit"
            )
        self.encoder = Encoder(encoder, self._weights, threads)

    def logits(self, text: str) -> Vector:
        """A row for each window of `text`."""
        return self.head(self.encoder.states(text))

    def logits_after(self, ids: Sequence[int], lead_in: int) -> Vector:
        """The first `lead_in` tokens are read, and only the rest are judged."""
        segments = [0] * lead_in + [int(lead_in > 0)] * (len(ids) - lead_in)
        logits: Vector = self.head([self.encoder.read(list(ids), segments)[lead_in:]])[0]
        return logits

    def head(self, states: Sequence[Vector]) -> Vector:
        """A row for each run of tokens."""
        features = np.stack([np.concatenate([s.mean(axis=0), s.max(axis=0)]) for s in states])
        hidden = np.maximum(self._layer("head.hidden", features), 0)
        logits = self._layer("head.out", hidden) + self._layer("head.direct", features)
        if not np.isfinite(logits).all():  # NaN would pass every threshold.
            raise FloatingPointError("the classifier gave no number")
        return logits

    def _layer(self, name: str, inputs: Vector) -> Vector:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return inputs @ weight.T + bias


def describe(encoder: Path, outputs: Sequence[str]) -> dict[str, str]:
    """The metadata that ties a classifier's file to its encoder and its labels."""
    return {
        "format": CLASSIFIER_FORMAT,
        "encoder_sha256": _checksum(encoder),
        "outputs": " ".join(outputs),
    }


def softmax(logits: Vector) -> Vector:
    powers: Vector = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)  # type: ignore[no-any-return]


def sigmoid(logits: Vector) -> Vector:
    return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)
