"""AdamW, Muon, and the learning rate over a run."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

from subtrans.training.network import is_embedding

_DECAY_SHARE = 0.7
"""The learning rate falls to zero over this last share of the run."""
_MOMENTUM = 0.95
_MUON_WEIGHT_DECAY = 0.1


class Muon(Optimizer):
    """Momentum, orthogonalised (Jordan et al. 2024), scaled to take AdamW's learning rate (Liu et al. 2025).

    torch's own Muon iterates in bfloat16, which most CPUs only emulate.
    """

    def __init__(self, matrices: Iterable[Tensor], lr: float) -> None:
        super().__init__(matrices, {"lr": lr})

    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix.grad))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.data.mul_(1 - group["lr"] * _MUON_WEIGHT_DECAY)
                matrix.data.add_(update, alpha=-group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring every singular value near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


def make_optimisers(network: nn.Module, name: str, rate: float) -> list[Optimizer]:
    """AdamW for everything, or Muon for the layers' matrices and AdamW for the rest."""
    learnt = {key: parameter for key, parameter in network.named_parameters() if parameter.requires_grad}
    matrices = [key for key, value in learnt.items() if name == "muon" and value.ndim == 2 and not is_embedding(key)]
    muon = [Muon([learnt.pop(key) for key in matrices], rate)] if matrices else []
    return [*muon, AdamW(learnt.values(), rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True)]


def rate_factor(step: int, warmup_steps: int, progress: float) -> float:
    """A linear rise, a plateau, and a linear fall that reaches zero when `progress` reaches 1."""
    return min((step + 1) / (warmup_steps + 1), 1, (1 - progress) / _DECAY_SHARE)
