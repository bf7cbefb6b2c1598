"""The training loop: validation, early stopping, resuming and checkpoint averaging."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field

import torch
from accelerate import Accelerator

from subtrans.errors import ModelError
from subtrans.training.batches import Batch
from subtrans.training.network import Network
from subtrans.training.optimisers import make_optimisers, rate_factor
from subtrans.training.progress import Progress
from subtrans.training.recipe import Recipe
from subtrans.training.workspace import Workspace

_FINE_TUNING_RATE = 1e-4
_NEW_MODEL_RATE = 2e-3


@dataclass(slots=True)
class Position:
    """How far a run is. With the seed, it decides every later batch and random number."""

    step: int = 0
    epoch: int = 0
    batch: int = 0
    stale: int = 0
    """Validations since the last that was the best."""
    best: list[tuple[float, int]] = field(default_factory=list)
    """The loss and step of each kept checkpoint, best first."""


class Trainer:
    def __init__(
        self,
        network: Network,
        recipe: Recipe,
        validation: Sequence[Batch],
        accelerator: Accelerator,
        workspace: Workspace,
        progress: Progress,
    ) -> None:
        self._schedule, self._seed = recipe.training, recipe.seed
        self._validation, self._accelerator = validation, accelerator
        self._workspace, self._progress = workspace, progress
        name, rate = ("adamw", _FINE_TUNING_RATE) if recipe.base else ("muon", _NEW_MODEL_RATE)
        self._rate = self._schedule.learning_rate or rate
        self._network = network.to(accelerator.device)
        optimisers = make_optimisers(network, self._schedule.optimiser or name, self._rate)
        self._prepared, *self._optimisers = accelerator.prepare(network, *optimisers)
        self._position = Position()

    def fit(self, batches_of_epoch: Callable[[int], Sequence[Batch]]) -> dict[str, float]:
        """Train, leave the best weights in the network, and return their figures."""
        if self._workspace.has("state"):
            self._resume()
        position = self._position
        unsaved = False
        for batch, done in self._remaining(batches_of_epoch):
            self._progress.advance(done, self._step(batch, done))
            unsaved = position.step % self._schedule.validate_every != 0
            if not unsaved:
                self._checkpoint()
        if unsaved:
            self._checkpoint()
        if position.stale >= self._schedule.patience:
            self._progress.note(f"stopped early: no gain in {position.stale} validations")
        return {"steps": position.step, **self._settle()}

    def _remaining(self, batches_of_epoch: Callable[[int], Sequence[Batch]]) -> Iterator[tuple[Batch, float]]:
        """This process's batches, each with the share of the run that is done before it."""
        position, epochs = self._position, self._schedule.epochs
        while position.epoch < epochs:
            batches = batches_of_epoch(position.epoch)
            while position.batch < len(batches):
                done = (position.epoch + position.batch / len(batches)) / epochs
                if done >= 1 or position.stale >= self._schedule.patience:
                    return
                index = (position.batch + self._accelerator.process_index) % len(batches)
                position.batch += self._accelerator.num_processes
                yield batches[index], done
            position.epoch, position.batch = position.epoch + 1, 0

    def _step(self, batch: Batch, done: float) -> float:
        step = self._position.step
        torch.manual_seed(hash((self._seed, step, self._accelerator.process_index)))
        self._prepared.train()
        loss = self._prepared(batch, self._schedule.label_smoothing) / _target_tokens(batch)
        self._accelerator.backward(loss)
        self._accelerator.clip_grad_norm_(self._network.parameters(), 1.0)
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = self._rate * rate_factor(step, self._schedule.warmup_steps, done)
            optimiser.step()
            optimiser.zero_grad()
        self._position.step += 1
        return float(loss.item())

    def _validate(self) -> float:
        """The mean loss a token. It is averaged over the processes so that all of them decide alike."""
        self._network.eval()
        with torch.no_grad():
            total = torch.stack([self._network(batch) for batch in self._validation]).sum()
        return float(self._accelerator.reduce(total, "mean")) / sum(map(_target_tokens, self._validation))

    def _checkpoint(self) -> None:
        position, loss = self._position, self._validate()
        if not math.isfinite(loss):
            raise ModelError(f"training diverged by step {position.step}: lower `training.learning_rate`")
        self._progress.note(f"step {position.step}: validation loss {loss:.3f}")
        ranked = sorted([*position.best, (loss, position.step)])
        position.stale = 0 if ranked[0][1] == position.step else position.stale + 1
        position.best = ranked[: self._schedule.average]
        if self._accelerator.is_main_process:
            weights = self._network.state_dict()
            optimisers = [optimiser.state_dict() for optimiser in self._optimisers]
            self._workspace.save(f"step-{position.step}", weights)
            self._workspace.save("state", {"position": asdict(position), "weights": weights, "optimisers": optimisers})
            for _, step in ranked[self._schedule.average :]:
                self._workspace.discard(f"step-{step}")
        self._accelerator.wait_for_everyone()

    def _resume(self) -> None:
        state = self._workspace.load("state")
        self._position = Position(**state["position"])
        self._network.load_state_dict(state["weights"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self._progress.note(f"resumed at step {self._position.step}")

    def _settle(self) -> dict[str, float]:
        """Average the best checkpoints: as many of them as gives the lowest validation loss."""
        (lowest, first), *others = self._position.best
        mean = chosen = self._workspace.load(f"step-{first}")
        averaged = 1
        for count, (_, step) in enumerate(others, 2):
            weights = self._workspace.load(f"step-{step}")
            mean = {name: value.lerp(weights[name], 1 / count) for name, value in mean.items()}
            self._network.load_state_dict(mean)
            if (loss := self._validate()) < lowest:
                lowest, chosen, averaged = loss, mean, count
        self._network.load_state_dict(chosen)
        return {"validation_loss": round(lowest, 4), "averaged_checkpoints": averaged}


def _target_tokens(batch: Batch) -> int:
    return sum(len(target) for _, target in batch)
