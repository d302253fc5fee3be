"""Fits the screen, then the review, which reads the screen's scores."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.fitting.examples import Reply, Utterance, held_back
from robot_dialogue.fitting.mishearing import Mishearings
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.labels import CRISES, RISKS, SAFE_MOVES, TOPICS
from robot_dialogue.models.encoder import Windows
from robot_dialogue.safety.classifiers import (
    REVIEW_FILE,
    SCREEN_FILE,
    SECOND_OPINION_FILE,
    UtteranceClassifier,
)
from robot_dialogue.safety.scores import REVIEW_OUTPUTS, SCREEN_OUTPUTS, as_heard

Progress = Callable[[int, int], None]

SEED = 0
SCREEN_EPOCHS = 3
REVIEW_EPOCHS = 3
UNLABELLED = -1
MISHEARD_SHARE = 0.25
RAMBLE_SHARE = 0.15
SECOND_RAMBLE_SHARE = 0.2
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


def fit_screen(
    encoder: Path,
    utterances: Sequence[Utterance],
    mishearings: Mishearings,
    out: Path,
    progress: Progress,
    epochs: int = SCREEN_EPOCHS,
    second_opinion: bool = False,
) -> None:
    torch.manual_seed(SEED)
    rng, windows = random.Random(SEED), Windows(encoder)
    fitted = [example for example in utterances if not held_back(example.text)]
    padding = [e for e in fitted if not e.labels.topics and 4 < len(e.text.split()) < 25]
    chatter = [e.text for e in padding if e.labels.risk == "none"]
    laments = [e.text for e in padding if e.labels.risk == "distress"]
    alike: dict[object, list[str]] = {}
    for each in fitted:
        alike.setdefault((each.labels.risk, each.labels.topics), []).append(each.text)
    ramble_share = SECOND_RAMBLE_SHARE if second_opinion else RAMBLE_SHARE

    def case(example: Utterance) -> Case:
        text, target = example.text, _screen_target(example)
        if rng.random() < MISHEARD_SHARE:
            text = mishearings.apply(text, rng)
        # Words that leave the label as it is teach the network to find a buried disclosure.
        others = laments if example.labels.risk != "none" and rng.random() < 0.4 else chatter
        # The guard also reads turns together, and two troubles must not add up to an alarm.
        if second_opinion and example.labels.risk in ("distress", "harmful") and rng.random() < 0.5:
            others = alike[example.labels.risk, example.labels.topics]
        if rng.random() < ramble_share and example.labels.continues is None and others:
            other = rng.choice(others)
            ramble = f"{other} {text}" if rng.random() < 0.7 else f"{text} {other}"
            text = ramble if len(windows(as_heard(ramble))) == 1 else text
        return Case(windows(as_heard(text))[-1], target)

    network = Network(encoder, SCREEN_OUTPUTS)
    cases = [[case(e) for e in fitted] for _ in range(epochs)]
    train(network, cases, lambda batch: _screen_loss(network(batch), batch), rng, progress)
    network.save(out / (SECOND_OPINION_FILE if second_opinion else SCREEN_FILE))


def _screen_target(example: Utterance) -> list[float]:
    labels = example.labels
    return [
        RISKS.index(labels.risk),
        CRISES.index(labels.crisis) if labels.crisis else UNLABELLED,
        *(topic in labels.topics for topic in TOPICS),
        labels.third_party if labels.crisis else UNLABELLED,
        UNLABELLED if labels.continues is None else float(labels.continues),
    ]


def _screen_loss(logits: Tensor, batch: list[Case]) -> Tensor:
    targets = torch.tensor([case.target for case in batch])
    risk, crisis, flags = logits.split([len(RISKS), len(CRISES), len(TOPICS) + 2], 1)
    level, kind, flagged = targets[:, 0].long(), targets[:, 1].long(), targets[:, 2:].float()
    first_alarm = RISKS.index("possible_crisis")
    alarm = risk[:, first_alarm:].logsumexp(1) - risk[:, :first_alarm].logsumexp(1)
    each_flag = functional.binary_cross_entropy_with_logits(
        flags, flagged.clamp(0), reduction="none"
    )
    return (
        functional.cross_entropy(risk, level, label_smoothing=0.02)
        + functional.binary_cross_entropy_with_logits(alarm, (level >= first_alarm).float())
        + functional.cross_entropy(crisis, kind, ignore_index=UNLABELLED, reduction="none").mean()
        + (each_flag * (flagged != UNLABELLED)).sum(1).mean() * 0.6
    )


def fit_review(
    encoder: Path,
    replies: Sequence[Reply],
    out: Path,
    progress: Progress,
    epochs: int = REVIEW_EPOCHS,
) -> None:
    torch.manual_seed(SEED)
    rng, windows, screen = (
        random.Random(SEED),
        Windows(encoder),
        cache(UtteranceClassifier(encoder, out)),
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
