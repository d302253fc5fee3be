"""Fits the end-of-turn classifier: python -m robot_dialogue.fitting.endings

It needs no labels. A whole utterance is finished, and one cut off inside a sentence is not.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.fitting.examples import load_utterances
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.listen.endings import OUTPUTS, last_words, weights_path
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.store import Store
from robot_dialogue.resources import shipped
from robot_dialogue.text import sentences

SEED = 0
RANK = 8
BATCH = 64
UTTERANCES = 16_000


def _cases(text: str, windows: Windows, rng: random.Random) -> Iterator[Case]:
    said = sentences(text)
    last = rng.randrange(len(said))
    before = said[:last] if rng.random() < 0.5 else []
    words = said[last].split()
    yield Case(windows(last_words(" ".join([*before, *words])))[-1], [1.0])
    if len(words) > 2:
        cut = words[: rng.randrange(1, len(words))]
        if not cut[-1].endswith(","):  # A clause could have been the end.
            yield Case(windows(last_words(" ".join([*before, *cut])))[-1], [0.0])


def fit_endings(
    encoder: Path, texts: Sequence[str], out: Path, progress: Callable[[int, int], None]
) -> None:
    torch.manual_seed(SEED)
    rng, windows, network = (
        random.Random(SEED),
        Windows(encoder),
        Network(encoder, OUTPUTS, RANK),
    )
    punctuated = [text for text in texts if text.endswith((".", "?", "!")) and "..." not in text]
    chosen = rng.sample(punctuated, min(UTTERANCES, len(punctuated)))

    def loss(batch: list[Case]) -> Tensor:
        targets = torch.tensor([case.target for case in batch])
        return functional.binary_cross_entropy_with_logits(network(batch), targets)

    cases = [case for text in chosen for case in _cases(text, windows, rng)]
    train(network, [cases], loss, rng, progress, BATCH)
    network.save(out)


if __name__ == "__main__":
    fit_endings(
        Store().path("minilm"),
        [each.text for each in load_utterances([shipped("data", "guard")])],
        weights_path(),
        lambda done, of: print(f"Step {done} of {of}", end="\r", flush=True),
    )
