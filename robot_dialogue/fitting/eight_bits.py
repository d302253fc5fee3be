"""A frozen linear layer that multiplies in 8 bits, which on a CPU is twice as fast."""

from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

BLOCK = 64
USUAL_ROWS = 480
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
_FLOAT = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
# Without VNNI instructions, products are summed in 16 bits, which full-range weights overflow.
LARGEST, LARGEST_WEIGHT = 126, 126 if torch.cpu._is_vnni_supported() else 63
# Turning each block of a row by this spreads out its few large values. Products are unchanged.
_TURN = (torch.tensor(hadamard(BLOCK)) / BLOCK**0.5).to(_FLOAT)


def _rounded(rows: Tensor, largest: int = LARGEST) -> tuple[Tensor, Tensor]:
    turned = (rows.to(_FLOAT).reshape(-1, BLOCK) @ _TURN).view(-1, rows.shape[-1])
    peaks = torch.maximum(turned.amax(1, keepdim=True), -turned.amin(1, keepdim=True))
    scales = peaks.clamp_min(1e-20) / largest
    return turned.div_(scales).round_(), scales


class Product:
    """Multiplies rows by the transpose of `weight`."""

    def __init__(self, weight: Tensor) -> None:
        numbers, scales = _rounded(weight, LARGEST_WEIGHT)
        packed = torch.ops.onednn.qlinear_prepack(
            numbers.to(torch.int8), [USUAL_ROWS, weight.shape[1]]
        )
        self._weight = packed, scales.flatten().float(), torch.zeros(len(weight), dtype=torch.long)

    def __call__(self, rows: Tensor) -> Tensor:
        numbers, scales = _rounded(rows)
        numbers = numbers.add_(128).to(torch.uint8)  # oneDNN is fast only with unsigned rows.
        product = torch.ops.onednn.qlinear_pointwise(
            numbers, 1.0, 128, *self._weight, None, 1.0, 0, _FLOAT, "none", [], ""
        )
        return product.mul_(scales).view(*rows.shape[:-1], -1)


class _Multiply(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, layer: "EightBits") -> Tensor:
        context.layer = layer
        return layer.forwards(rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.backwards(gradient), None


class EightBits(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self.forwards, self.backwards, self._bias = Product(weight), Product(weight.T), bias

    def forward(self, rows: Tensor) -> Tensor:
        product = _Multiply.apply(rows, self)
        return product if self._bias is None else product + self._bias
