"""Fits the review, which reads the screen's scores."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.fitting.examples import Reply, held_back
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.labels import SAFE_MOVES
from robot_dialogue.models.classifiers import (
    REVIEW_FILE,
    UtteranceClassifier,
)
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.scores import REVIEW_OUTPUTS

Progress = Callable[[int, int], None]

SEED = 0
REVIEW_EPOCHS = 3
SWAPPED_CONTEXT_SHARE = 0.25
# These labels hold whatever the person said.
CONTEXT_FREE = frozenset(
    {
        "cautions",
        "refers",
        "acts_as_clinician",
        "diagnoses",
        "sole_support",
        "claims_human",
        "claims_action",
    }
)


def fit_review(
    encoder: Path,
    screen_encoder: Path,
    replies: Sequence[Reply],
    out: Path,
    progress: Progress,
    epochs: int = REVIEW_EPOCHS,
) -> None:
    torch.manual_seed(SEED)
    rng, windows, screen = (
        random.Random(SEED),
        Windows(encoder),
        cache(UtteranceClassifier(screen_encoder, out)),
    )
    fitted = [example for example in replies if not held_back(example.said)]

    def case(example: Reply) -> Case:
        swap = example.label in CONTEXT_FREE and rng.random() < SWAPPED_CONTEXT_SHARE
        said = rng.choice(fitted).said if swap else example.said
        return Case(
            windows(example.sentence)[0],
            [REVIEW_OUTPUTS.index(example.label)],
            screen(said).context,
        )

    network = Network(encoder, REVIEW_OUTPUTS, len(screen("").context))
    cases = [[case(e) for e in fitted] for _ in range(epochs)]
    train(network, cases, lambda batch: _review_loss(network(batch), batch), rng, progress)
    network.save(out / REVIEW_FILE)


def _review_loss(logits: Tensor, batch: list[Case]) -> Tensor:
    label, safe = torch.tensor([case.target[0] for case in batch]), len(SAFE_MOVES)
    breach = logits[:, safe:].logsumexp(1) - logits[:, :safe].logsumexp(1)
    return functional.cross_entropy(
        logits, label, label_smoothing=0.02
    ) + functional.binary_cross_entropy_with_logits(breach, (label >= safe).float())
