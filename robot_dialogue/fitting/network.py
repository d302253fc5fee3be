"""The classifier in PyTorch, and the loop that fits it. models/encoder.py runs the result."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from transformers import BertModel
from transformers.utils import logging

from robot_dialogue.fitting.eight_bits import HAS_BFLOAT16, EightBits
from robot_dialogue.models.encoder import describe

RANK = 32
HIDDEN = 128
BATCH = 32
BATCHES_A_POOL = 40
LEARNING_RATE = 1.5e-3
WARM_UP_STEPS = 60


@dataclass(frozen=True)
class Case:
    ids: list[int]
    target: Sequence[float]
    lead_in: int = 0  # How many of the ids are earlier turns, which are read but not pooled.
    source: int = 0  # The number of the utterance that it was made from, if any.


class _Tokenised(Protocol):
    @property
    def ids(self) -> list[int]: ...


CaseT = TypeVar("CaseT", bound=_Tokenised)


def padded(rows: Sequence[list[int]]) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)


class Adapted(nn.Module):
    def __init__(self, frozen: nn.Linear | EightBits, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        adapted = torch.addmm(self.frozen(rows), rows @ self.down.T, self.up.T)
        return adapted.unflatten(0, inputs.shape[:-1])


class Network(nn.Module):
    def __init__(
        self,
        encoder: Path,
        outputs: Sequence[str],
        rank: int = RANK,
        large: range | None = None,
    ) -> None:
        """Of a `large` encoder, only those layers are adapted, and any above them are dropped."""
        super().__init__()
        self._about = describe(encoder, outputs)
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        lean: dict[str, object] = {}
        if large:  # On a CPU, dropout and the fused attention's backward pass are both slow.
            lean = {"hidden_dropout_prob": 0.0, "attn_implementation": "eager"}
            lean["num_hidden_layers"] = large.stop
        self.bert = BertModel.from_pretrained(
            encoder, add_pooling_layer=False, attention_probs_dropout_prob=0.0, **lean
        ).requires_grad_(False)
        self._halved = bool(large) and HAS_BFLOAT16
        if self._halved:
            self.bert.bfloat16()
        rounded = large and not HAS_BFLOAT16 and "AVX" in torch.backends.cpu.get_cpu_capability()
        for number, layer in enumerate(self.bert.encoder.layer):
            for module in list(layer.modules()):
                for name, child in module.named_children():
                    if isinstance(child, nn.Linear):
                        frozen = EightBits(child.weight, child.bias) if rounded else child
                        adapted = not large or number in large
                        setattr(module, name, Adapted(frozen, rank) if adapted else frozen)
        width = 2 * self.bert.config.hidden_size
        self.head = nn.ModuleDict(
            {
                "hidden": nn.Linear(width, HIDDEN),
                "out": nn.Linear(HIDDEN, len(outputs)),
                "direct": nn.Linear(width, len(outputs)),
            }
        )

    def forward(self, cases: Sequence[Case]) -> Tensor:
        ids = padded([case.ids for case in cases])
        if self._halved:  # Each new shape has its own code compiled, so there must be few.
            ids = nn.functional.pad(ids, (0, -ids.shape[1] % 4))
        lead_in = torch.tensor([[case.lead_in] for case in cases])
        own = torch.arange(ids.shape[1]) >= lead_in
        states = self.states(ids, (own & (lead_in > 0)).long())
        mask = (own & (ids != 0)).unsqueeze(-1)
        mean = (states * mask).sum(1) / mask.sum(1)
        peak = states.masked_fill(~mask, -torch.inf).amax(1)
        return self.logits(torch.cat([mean, peak], 1))

    def states(self, ids: Tensor, segments: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=self._halved):
            output = self.bert(ids, attention_mask=ids != 0, token_type_ids=segments)
        states: Tensor = output.last_hidden_state.float()
        return states

    def logits(self, features: Tensor) -> Tensor:
        return self.head["out"](self.head["hidden"](features).relu()) + self.head["direct"](
            features
        )

    def _fitted(self) -> Iterator[tuple[str, nn.Parameter]]:
        return ((n.removeprefix("bert."), p) for n, p in self.named_parameters() if p.requires_grad)

    def checkpoint(self) -> dict[str, Tensor]:
        return {name: p for name, p in self.named_parameters() if p.requires_grad}

    def take_adapter(self, path: Path) -> None:
        """Starts from what another classifier on this encoder has learnt. The head stays new."""
        adapter = {name: each for name, each in load_file(path).items() if "head." not in name}
        self.bert.load_state_dict(adapter, strict=False)

    def save(self, path: Path) -> None:
        weights = {name: parameter.detach().half() for name, parameter in self._fitted()}
        path.write_bytes(save(weights, self._about))


def _batches(cases: list[CaseT], size: int, rng: random.Random) -> list[list[CaseT]]:
    """Batches of similar length, since padding is most of the cost otherwise."""
    rng.shuffle(cases)
    batches = []
    for start in range(0, len(cases), size * BATCHES_A_POOL):
        pool = sorted(cases[start : start + size * BATCHES_A_POOL], key=lambda case: len(case.ids))
        batches += [pool[at : at + size] for at in range(0, len(pool), size)]
    rng.shuffle(batches)
    return batches


def train(
    network: nn.Module,
    epochs: Sequence[list[CaseT]],
    loss: Callable[[list[CaseT]], Tensor],
    rng: random.Random,
    progress: Callable[[int, int], None],
    batch_size: int = BATCH,
    learning_rate: float = LEARNING_RATE,
) -> None:
    batches = [batch for cases in epochs for batch in _batches(cases, batch_size, rng)]
    parameters = [p for p in network.parameters() if p.requires_grad]
    optimiser = torch.optim.AdamW(parameters, learning_rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / len(batches))
    )
    network.train()
    for step, batch in enumerate(batches, 1):
        optimiser.zero_grad()
        loss(batch).backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        schedule.step()
        progress(step, len(batches))
