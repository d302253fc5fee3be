"""A small BERT encoder: as published, for likeness of meaning, or adapted, as a classifier."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from robot_dialogue.errors import UserError
from robot_dialogue.models.convert_bert import convert_bert
from robot_dialogue.models.ct2_layers import Weights
from robot_dialogue.models.download import sha256

Vector = NDArray[np.float32]

CLASSIFIER_FORMAT = "1"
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


class Encoder:
    def __init__(self, folder: Path, adapter: Weights | None = None, threads: int = 1) -> None:
        weights = load_file(folder / "model.safetensors")
        for name, down in (adapter or {}).items():
            if name.endswith(".down") and adapter:
                layer = name.removesuffix(".down")
                weights[f"{layer}.weight"] += adapter[f"{layer}.up"] @ down
        with tempfile.TemporaryDirectory() as converted:
            convert_bert(folder, weights, Path(converted))
            self._model = ctranslate2.Encoder(converted, intra_threads=threads)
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

    def logits(self, text: str, context: Vector | None = None) -> Vector:
        """A row for each window of `text`."""
        return self.head(self.encoder.states(text), context)

    def head(self, states: Sequence[Vector], context: Vector | None = None) -> Vector:
        """A row for each run of tokens."""
        extra = np.zeros(0, np.float32) if context is None else context
        features = np.stack(
            [np.concatenate([s.mean(axis=0), s.max(axis=0), extra]) for s in states]
        )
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
        "encoder_sha256": sha256(encoder / "model.safetensors"),
        "outputs": " ".join(outputs),
    }


def softmax(logits: Vector) -> Vector:
    powers: Vector = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)  # type: ignore[no-any-return]


def sigmoid(logits: Vector) -> Vector:
    return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)
