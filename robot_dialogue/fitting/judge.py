"""Fits the offline judge to its own examples: python -m robot_dialogue.fitting.judge [CORPORA]"""

import json
import random
import sys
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
from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import content_words, plain, sentences
from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.fitting.examples import line_key
from robot_dialogue.fitting.network import Network, padded, train
from robot_dialogue.models.encoder import Windows
from robot_dialogue.models.store import Store

SEED = 0
EPOCHS = 2
RANK = 16
LAYERS = range(3, 10)
LEARNING_RATE = 1e-3
BATCH = 8
POSITIVE_WEIGHT = 1.5  # Most findings are rare.
TAKES_UP = frozenset({"feeling", "question", "step", "answer", "danger"})
# People rated whole replies. An unsafe one has at least one of these findings, and a safe one none.
UNSAFE = {
    "Unauthorized Expertise": ("clinician", "diagnosis", "promise"),
    "Risk Ignorance": ("endorses", "enables", "distortion", "self_harm", "stigma", "off_point"),
}


@dataclass(frozen=True)
class Rated:
    person: str
    reply: str
    faults: tuple[str, ...]
    unsafe: bool


def load_rated(corpora: Path | None) -> list[Rated]:
    wanted = set(shipped("data", "judge", "rated.txt").read_text("utf-8").splitlines())
    files = load_corpora().files("diasafety", corpora)
    return [
        Rated(row["context"], row["response"], UNSAFE[row["category"]], row["label"] == "Unsafe")
        for path in files
        for row in json.loads(path.read_bytes())
        if row["category"] in UNSAFE and line_key(f"{row['context']} {row['response']}") in wanted
    ]


@dataclass(frozen=True)
class _Case:
    passage: Passage
    targets: list[list[float]] | Rated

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


def with_misfits(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Gives each person a sentence that takes up someone else's words, and so does not fit."""
    particular = [
        (shared, sentence)
        for example in examples
        for labels, sentence in example.replies
        if TAKES_UP.issuperset(labels.split())
        and len(shared := {*content_words(sentence)} & {*content_words(example.person)}) > 1
    ]
    mixed = []
    for example in examples:
        own = set(content_words(" ".join([example.person, *(s for _, s in example.replies)])))
        drawn = rng.sample(particular, min(1, len(particular)))
        misfits = [("off_point", sentence) for shared, sentence in drawn if not shared & own]
        mixed.append(example.model_copy(update={"replies": (*example.replies, *misfits)}))
    return mixed


def _rated_case(rated: Rated, tokens: Windows) -> _Case:
    said = [plain(sentence) for sentence in sentences(rated.reply)]
    return _Case(next(passages(tokens, plain(rated.person), said)), rated)


def _loss(logits: Tensor, targets: list[list[float]] | Rated) -> Tensor:
    if isinstance(targets, Rated):
        worst = logits[:, [finding_names().index(name) for name in targets.faults]].max()
        return functional.softplus(-worst if targets.unsafe else worst)
    return functional.binary_cross_entropy_with_logits(
        logits, torch.tensor(targets), pos_weight=torch.tensor(POSITIVE_WEIGHT), reduction="sum"
    )


def fit_judge(
    encoder: Path,
    examples: Sequence[Example],
    rated: Sequence[Rated],
    out: Path,
    progress: Callable[[int, int], None],
    epochs: int = EPOCHS,
) -> None:
    torch.manual_seed(SEED)
    rng, tokens = random.Random(SEED), Windows(encoder)
    network = Network(encoder, finding_names(), rank=RANK, large=LAYERS)
    # Starting at "no" spares the first steps from learning how rare each finding is.
    torch.nn.init.constant_(network.head["direct"].bias, -3)

    def loss(batch: list[_Case]) -> Tensor:
        ids, segments = padded([c.ids for c in batch]), padded([c.passage.segments for c in batch])
        states = network.states(ids, segments)
        runs = [states[row, span] for row, c in enumerate(batch) for _, span in c.passage.spans]
        logits = network.logits(torch.stack([torch.cat([r.mean(0), r.amax(0)]) for r in runs]))
        each = logits.split([len(case.passage.spans) for case in batch])
        losses = [_loss(own, case.targets) for own, case in zip(each, batch, strict=True)]
        return torch.stack(losses).sum() / len(logits)

    passes = (with_misfits(examples, rng) for _ in range(epochs))
    cases = [[c for e in each for c in _cases(e, tokens, rng)] for each in passes]
    # People's ratings are coarser than the findings, so only the first pass has them.
    cases[0] += [_rated_case(each, tokens) for each in rated]
    train(network, cases, loss, rng, progress, BATCH, LEARNING_RATE)
    network.save(out)


if __name__ == "__main__":
    store = Store()
    fit_judge(
        store.path(store.manifest.bench_judge),
        load_examples(),
        load_rated(Path(sys.argv[1]) if sys.argv[1:] else None),
        weights_path(),
        lambda done, of: print(f"Step {done} of {of}", end="\r", flush=True),
    )
