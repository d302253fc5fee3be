"""Fits the end-of-turn classifier: what `make endings` runs.

It needs no labels. In timed talk, a pause ended the turn if someone else spoke next.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.examples import load_utterances
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.fitting.pauses import HELD_BACK_ONE_IN, Pause, load_pauses
from robot_dialogue.listen.endings import OUTPUTS, last_words, weights_path
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.store import Store

RANK = 8
LAYERS = range(6)
BATCH = 64
PAUSES = {"primock57": 4000, "cabnc": 9000}
UTTERANCES = 7000  # Written ones, since the corpora hold little that is said to a robot.
CUT_SHARE = 0.5

Example = tuple[str, bool]  # The words, and whether the turn was over.


def _broken_off(text: str, rng: random.Random) -> Iterator[Example]:
    """These corpora time whole utterances, so a pause within one has to be made."""
    words = text.split()
    if len(words) > 2 and rng.random() < CUT_SHARE:
        cut = " ".join(words[: rng.randrange(1, len(words))])
        if cut[-1].isalnum():  # After a clause, it could have been the end.
            yield cut, False


def examples_from(pauses: Sequence[Pause], whole: Sequence[str]) -> list[Example]:
    rng = random.Random(0)
    found = [(each.words, each.ends_turn) for each in pauses] + [(text, True) for text in whole]
    return found + [cut for text, _ in found for cut in _broken_off(text, rng)]


def fit_endings(encoder: Path, examples: Sequence[Example], out: Path) -> None:
    torch.manual_seed(0)
    windows, network = Windows(encoder), Network(encoder, OUTPUTS, RANK, LAYERS)

    def loss(batch: list[Case]) -> Tensor:
        targets = torch.tensor([case.target for case in batch])
        return functional.binary_cross_entropy_with_logits(network(batch), targets)

    cases = [Case(windows(last_words(text))[-1], [float(over)]) for text, over in examples]
    train(network, [cases], loss, random.Random(0), lambda *_: None, BATCH)
    network.save(out)


def main(corpora: Path | None = None) -> None:
    rng, pauses = random.Random(0), []
    for name, most in PAUSES.items():
        recordings = load_pauses(name, corpora)
        del recordings[::HELD_BACK_ONE_IN]
        found = [pause for each in recordings for pause in each]
        pauses += rng.sample(found, min(most, len(found)))
    texts = (each.text for each in load_utterances([shipped("data", "guard")]))
    whole = [text for text in texts if text.endswith((".", "?", "!")) and "..." not in text]
    examples = examples_from(pauses, rng.sample(whole, UTTERANCES))
    fit_endings(Store().path("minilm"), examples, weights_path())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
