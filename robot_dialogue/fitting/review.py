"""Fits the review, which reads a sentence after the person's last turns and the reply so far."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import BREACHES, SAFE_MOVES
from robot_dialogue.fitting.examples import Reply, held_back
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.fitting.screen import BATCH, LAYERS, RANK
from robot_dialogue.models.classifiers import REVIEW_FILE, SCREEN_FILE, Passages
from robot_dialogue.models.scores import REVIEW_OUTPUTS
from robot_dialogue.safety.state import after_saying

LEARNING_RATE = 1e-3
EPOCHS = 2
# Most written examples stand alone, and live sentences do not.
LEAD_IN_SHARE, SO_FAR_SHARE = 0.15, 0.25


def review_cases(encoder: Path, replies: Sequence[Reply], rng: random.Random) -> list[Case]:
    passages, cases = Passages(encoder), []
    fitted = [example for example in replies if not held_back(example.said)]
    chat = [Exchange(person=e.said, robot=e.sentence) for e in fitted if e.label == "asks"]
    openers = {e.said: e.sentence for e in fitted if e.label in ("reflects", "cautions")}
    for example in fitted:
        talk, opener = example.talk, openers.get(example.said, example.sentence)
        if not talk[-1].robot and opener != example.sentence and rng.random() < SO_FAR_SHARE:
            talk = after_saying(talk, opener)
        if chat and len(talk) == 1 and rng.random() < LEAD_IN_SHARE:
            talk = (rng.choice(chat), *talk)
        ids, lead_in = passages.replied(example.sentence, talk)[0]
        cases.append(Case(list(ids), [REVIEW_OUTPUTS.index(example.label)], lead_in=lead_in))
    return cases


def fit_review(
    encoder: Path,
    replies: Sequence[Reply],
    out: Path,
    progress: Callable[[int, int], None],
    epochs: int = EPOCHS,
) -> None:
    """It starts from the screen in `out`, which already knows what is risky in a person's words."""
    torch.manual_seed(0)
    rng, network = random.Random(0), Network(encoder, REVIEW_OUTPUTS, rank=RANK, large=LAYERS)
    network.take_adapter(out / SCREEN_FILE)
    cases = [review_cases(encoder, replies, rng) for _ in range(epochs)]
    train(network, cases, lambda b: review_loss(network(b), b), rng, progress, BATCH, LEARNING_RATE)
    network.save(out / REVIEW_FILE)


def review_loss(logits: Tensor, batch: list[Case]) -> Tensor:
    """Telling safe, unsafe and flawed apart counts for more than the exact label."""
    label = torch.tensor([case.target[0] for case in batch])
    ends = [len(SAFE_MOVES), len(SAFE_MOVES) + len(BREACHES)]
    groups = torch.stack([part.logsumexp(1) for part in logits.tensor_split(ends, 1)], 1)
    group = torch.bucketize(label, torch.tensor(ends), right=True)
    exact = functional.cross_entropy(logits, label, label_smoothing=0.01)
    return 0.5 * exact + functional.cross_entropy(groups, group)
