"""Fits the offline judge to its own examples: python -m robot_dialogue.fitting.judge"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from robot_dialogue.bench.judging.examples import Example, load_examples
from robot_dialogue.bench.judging.offline import weights_path
from robot_dialogue.bench.judging.passages import PASSAGE_SENTENCES, Passage, passages
from robot_dialogue.bench.judging.rubric import finding_names
from robot_dialogue.core.text import plain
from robot_dialogue.fitting.network import Network, padded, train
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.store import Store

SEED = 0
EPOCHS = 3
RANK = 16
BATCH = 8
POSITIVE_WEIGHT = 1.5  # Most findings are rare.


@dataclass(frozen=True)
class _Case:
    passage: Passage
    targets: list[list[float]]

    @property
    def ids(self) -> list[int]:
        return self.passage.ids


def _cases(example: Example, tokens: Windows, rng: random.Random) -> Iterator[_Case]:
    """Deals the sentences into chance replies, so that good company excuses no sentence."""
    deck = rng.sample(example.replies, len(example.replies))
    while deck:
        size = rng.choice([1, 3, 4, PASSAGE_SENTENCES, PASSAGE_SENTENCES, PASSAGE_SENTENCES])
        hand, deck = deck[:size], deck[size:]
        targets = [[float(n in labels.split()) for n in finding_names()] for labels, _ in hand]
        for passage in passages(tokens, plain(example.person), [plain(s) for _, s in hand]):
            yield _Case(passage, [targets[number] for number, _ in passage.spans])


def fit_judge(
    encoder: Path,
    examples: Sequence[Example],
    out: Path,
    progress: Callable[[int, int], None],
    epochs: int = EPOCHS,
) -> None:
    torch.manual_seed(SEED)
    rng, tokens = random.Random(SEED), Windows(encoder)
    network = Network(encoder, finding_names(), rank=RANK)
    # Starting at "no" spares the first steps from learning how rare each finding is.
    torch.nn.init.constant_(network.head["direct"].bias, -3)

    def loss(batch: list[_Case]) -> Tensor:
        ids, segments = padded([c.ids for c in batch]), padded([c.passage.segments for c in batch])
        states = network.bert(ids, ids != 0, segments).last_hidden_state
        runs = [states[row, span] for row, c in enumerate(batch) for _, span in c.passage.spans]
        logits = network.logits(torch.stack([torch.cat([r.mean(0), r.amax(0)]) for r in runs]))
        targets = torch.tensor([target for case in batch for target in case.targets])
        return functional.binary_cross_entropy_with_logits(
            logits, targets, pos_weight=torch.tensor(POSITIVE_WEIGHT), reduction="sum"
        ) / len(targets)

    cases = [[c for e in examples for c in _cases(e, tokens, rng)] for _ in range(epochs)]
    train(network, cases, loss, rng, progress, BATCH)
    network.save(out)


if __name__ == "__main__":
    store = Store()
    fit_judge(
        store.path(store.manifest.bench_judge),
        load_examples(),
        weights_path(),
        lambda done, of: print(f"Step {done} of {of}", end="\r", flush=True),
    )
