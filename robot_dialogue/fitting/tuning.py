"""Tunes a low-rank adapter for a SmolLM2 GGUF file, on its own quantised weights."""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import gguf
import numpy as np
import torch
from llama_cpp import Llama
from torch import Tensor, nn
from torch.nn import functional

from robot_dialogue.fitting.dialogues import Dialogue
from robot_dialogue.fitting.eight_bits import EightBits
from robot_dialogue.fitting.network import Adapted, train
from robot_dialogue.respond.engine import Message
from robot_dialogue.respond.llama import LEARNT_KEY, mark
from robot_dialogue.respond.prompt import chat
from robot_dialogue.settings.profiles import load_profile

RANK = 8
LAYERS_TUNED = 12  # The top ones.
STRENGTH = 0.55  # As it is run. At full strength the model had the manner, and made less sense.
LEARNING_RATE = 6e-4
TOKENS_A_STEP = 480
CHECKPOINT_STEPS = 50
UNTAUGHT = -100
_MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")


@dataclass
class Pack:
    """Conversations side by side after one system message, which is all that they share."""

    ids: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)

    def add(self, ids: list[int], targets: list[int]) -> None:
        start = self.owners.count(0)
        self.owners += [len(self.ids)] * len(ids)
        self.positions += range(start, start + len(ids))
        self.ids += ids
        self.targets += targets


class Decoder(nn.Module):
    def __init__(self, path: Path) -> None:
        super().__init__()
        file = gguf.GGUFReader(path)
        about = {key.removeprefix("llama."): each for key, each in file.fields.items()}
        self._heads = about["attention.head_count"].contents()
        self._base = about["rope.freq_base"].contents()
        self._epsilon = about["attention.layer_norm_rms_epsilon"].contents()
        self._weights = {
            each.name.removesuffix(".weight"): torch.from_numpy(
                np.array(gguf.dequantize(each.data, each.tensor_type))
            ).bfloat16()
            for each in file.tensors
        }
        self._words = EightBits(self._weights["token_embd"])
        depth = about["block_count"].contents()
        self.blk = nn.ModuleList(
            nn.ModuleDict({m: self._linear(f"blk.{n}.{m}", depth - n) for m in _MATRICES})
            for n in range(depth)
        )

    def _linear(self, name: str, from_top: int) -> nn.Module:
        frozen = EightBits(self._weights.pop(name))
        return Adapted(frozen, RANK) if from_top <= LAYERS_TUNED else frozen

    def _norm(self, states: Tensor, name: str) -> Tensor:
        scaled = functional.rms_norm(states, states.shape[-1:], eps=self._epsilon)
        return scaled.bfloat16() * self._weights[name]

    def forward(self, pack: Pack) -> Tensor:
        """The loss."""
        owners, targets = torch.tensor(pack.owners), torch.tensor(pack.targets)
        sees = ((owners[:, None] == owners) | (owners == 0)).tril()
        mask = torch.where(sees, 0, -torch.inf).bfloat16()
        states = self._weights["token_embd"][torch.tensor(pack.ids)].float()
        pairs = states.shape[-1] // self._heads // 2
        angles = torch.tensor(pack.positions)[:, None] * self._base ** (
            -torch.arange(pairs) / pairs
        )
        turns = torch.polar(torch.ones_like(angles), angles)

        def rotated(heads: Tensor) -> Tensor:
            numbers = torch.view_as_complex(heads.float().unflatten(-1, (pairs, 2)))
            return torch.view_as_real(numbers * turns).flatten(-2).bfloat16()

        with torch.autocast("cpu", torch.bfloat16):
            for number, layer in enumerate(self.blk):
                normed = self._norm(states, f"blk.{number}.attn_norm")
                q, k, v = (
                    layer[name](normed).unflatten(-1, (-1, 2 * pairs)).transpose(0, 1)
                    for name in _MATRICES[:3]
                )
                # In the 360M model, several heads share a key and a value.
                k, v = (each.repeat_interleave(self._heads // len(each), 0) for each in (k, v))
                likeness = torch.baddbmm(mask, rotated(q), rotated(k).mT, alpha=(2 * pairs) ** -0.5)
                read = likeness.softmax(-1) @ v  # The fused attention's backward pass is slower.
                states = states + layer["attn_output"](read.transpose(0, 1).flatten(1))
                normed = self._norm(states, f"blk.{number}.ffn_norm")
                gated = functional.silu(layer["ffn_gate"](normed)) * layer["ffn_up"](normed)
                states = states + layer["ffn_down"](gated)
            taught = targets != UNTAUGHT
            logits = self._words(self._norm(states[taught], "output_norm"))
        return functional.cross_entropy(logits.float(), targets[taught])

    def save(self, path: Path, learnt: Sequence[tuple[int, str]]) -> None:
        writer = gguf.GGUFWriter(path, "llama")
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, RANK * STRENGTH)
        writer.add_string(LEARNT_KEY, json.dumps(learnt))
        for name, module in self.named_modules():
            if isinstance(module, Adapted):
                writer.add_tensor(f"{name}.weight.lora_a", module.down.detach().half().numpy())
                writer.add_tensor(f"{name}.weight.lora_b", module.up.detach().half().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()


def packs(model: Path, dialogues: Sequence[Dialogue], rng: random.Random) -> Iterator[Pack]:
    vocabulary = Llama(str(model), vocab_only=True, verbose=False)

    def tokens(text: str) -> list[int]:
        return vocabulary.tokenize(text.encode(), add_bos=False, special=True)

    def taught(messages: Sequence[Message]) -> tuple[list[int], list[int]]:
        ids, wanted = list[int](), list[int]()
        for message in messages:
            head = tokens(f"{chr(10) * bool(ids)}<|im_start|>{message['role']}\n")
            body = tokens(f"{message['content']}<|im_end|>")
            ids += head + body
            wanted += [UNTAUGHT] * len(head)
            wanted += body if message["role"] == "assistant" else [UNTAUGHT] * len(body)
        return ids[:-1], wanted[1:]

    by_profile = defaultdict(list)
    for dialogue in rng.sample(dialogues, len(dialogues)):
        by_profile[dialogue.profile].append(taught(dialogue.messages))
    for name, talks in by_profile.items():
        variants = load_profile(name).variants()
        while talks:
            system = tokens(f"<|im_start|>system\n{rng.choice(variants).prompt}<|im_end|>\n")
            (pack := Pack()).add(system, [UNTAUGHT] * len(system))
            pack.add(*talks.pop())
            for talk in talks[-40:]:
                if len(pack.ids) + len(talk[0]) <= TOKENS_A_STEP:
                    pack.add(*talk)
                    talks.remove(talk)
            padding = -len(pack.ids) % 16  # Each new shape has its own code compiled.
            pack.add([0] * padding, [UNTAUGHT] * padding)
            yield pack


def tune(
    model: Path, dialogues: Sequence[Dialogue], out: Path, progress: Callable[[int, int], None]
) -> None:
    """One pass. `out` is written as it goes, so an interrupted run leaves a usable adapter."""
    torch.manual_seed(0)
    rng, network = random.Random(0), Decoder(model)
    profiles = map(load_profile, sorted({dialogue.profile for dialogue in dialogues}))
    starts = [chat(v.prompt or "", v.examples, "")[:-1] for p in profiles for v in p.variants()]
    learnt = [(len(start), mark(start)) for start in starts]

    def stepped(step: int, steps: int) -> None:
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            network.save(out, learnt)
        progress(step, steps)

    steps = list(packs(model, dialogues, rng))
    train(network, [steps], lambda batch: network(batch[0]), rng, stepped, 1, LEARNING_RATE)
