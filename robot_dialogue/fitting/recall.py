"""Fits the classifier that finds the answer in the robot's memory: what `make recall` runs."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.examples import held_back
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.models.encoder import Encoder, Windows
from robot_dialogue.models.recall import OUTPUTS, paired, weights_path
from robot_dialogue.models.store import Store

RANK = 16
LAYERS = range(6)
EPOCHS = 3
LEARNING_RATE = 1e-3
# The very closest lines often answer the question as well, so they are no wrong answers.
NEIGHBOURS = slice(8, 60)


def load_examples() -> list[list[str]]:
    """Each is what was told, a question that it answers, and one that it does not."""
    lines = shipped("data", "recall", "examples.txt").read_text("utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


def fit_recall(reader: Path, encoder: Path, examples: Sequence[Sequence[str]], out: Path) -> None:
    torch.manual_seed(0)
    rng, windows, embed = random.Random(0), Windows(reader), Encoder(encoder).embed
    network = Network(reader, OUTPUTS, RANK, LAYERS)
    told = np.stack([embed(each[0]) for each in examples])
    near = [np.argsort(-(told @ embed(each[1])))[NEIGHBOURS].tolist() for each in examples]

    def case(question: str, line: str, answers: bool) -> Case:
        ids, lead_in = paired(windows, question, line)
        return Case(ids, [int(answers)], lead_in)

    def cases() -> list[Case]:
        found = []
        for at, (line, answered, missed) in enumerate(examples):
            found += [case(answered, line, True), case(missed, line, False)]
            if (other := rng.choice(near[at])) != at:
                found.append(case(answered, examples[other][0], False))
        return found

    def loss(batch: list[Case]) -> Tensor:
        labels = torch.tensor([each.target[0] for each in batch])
        return functional.cross_entropy(network(batch), labels, torch.tensor([1.0, 2.0]))

    epochs = [cases() for _ in range(EPOCHS)]
    train(network, epochs, loss, rng, lambda *_: None, learning_rate=LEARNING_RATE)
    network.save(out)


if __name__ == "__main__":
    fitted = [each for each in load_examples() if not held_back(each[0])]
    fit_recall(Store().path("ms-marco"), Store().path("minilm"), fitted, weights_path())
