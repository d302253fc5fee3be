"""Fits the classifier of requests: what `make requests` runs."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.fitting.examples import by_key, load_requests
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.fitting.recall import load_examples
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.requests import OUTPUTS, last_words, weights_path
from robot_dialogue.models.store import Store

RANK = 32
LAYERS = range(6)
EPOCHS = 3
LEARNING_RATE = 2e-3
AFTER_TALK_SHARE = 0.15  # A request often follows other words.

Example = tuple[str, str]  # The text, and its kind.


def fit_requests(encoder: Path, examples: Sequence[Example], out: Path) -> None:
    torch.manual_seed(0)
    rng, windows, network = (
        random.Random(0),
        Windows(encoder),
        Network(encoder, OUTPUTS, RANK, LAYERS),
    )
    talk = [text for text, kind in examples if kind == "none" and 3 < len(text.split()) < 14]

    def case(text: str, kind: str) -> Case:
        if kind != "greeting" and len(text.split()) > 3 and rng.random() < AFTER_TALK_SHARE:
            text = f"{rng.choice(talk)} {text}"
        return Case(windows(last_words(text))[-1], [OUTPUTS.index(kind)])

    def loss(batch: list[Case]) -> Tensor:
        kinds = torch.tensor([case.target[0] for case in batch])
        return functional.cross_entropy(network(batch), kinds, label_smoothing=0.02)

    epochs = [[case(*example) for example in examples] for _ in range(EPOCHS)]
    train(network, epochs, loss, rng, lambda *_: None, learning_rate=LEARNING_RATE)
    network.save(out)


def main(corpora: Path | None = None) -> None:
    real = by_key(talk for _, each in load_corpora().read("fit", corpora) for talk in each)
    files = sorted(shipped("data", "requests").glob("*.yaml"))
    examples = [(real.get(text, text), kind) for f in files for text, kind in load_requests(f)]
    examples += [(question, "recall") for _, *asked in load_examples() for question in asked]
    fit_requests(Store().path("minilm"), examples, weights_path())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
