"""transformers' Trainer, adapted to packs, a constant normaliser and sealed checkpoints."""

from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from accelerate.utils import gather_object
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from sklearn.metrics import roc_auc_score
from torch import Tensor
from transformers import PrinterCallback, Trainer, TrainingArguments

from forestall.core.errors import ForestallError
from forestall.core.terminal import Progress, log
from forestall.models.tree import Pack
from forestall.train import checkpoints, whitening
from forestall.train.checkpoints import WEIGHTS, Checkpoint
from forestall.train.objective import Objective
from forestall.train.packs import Batch, Packs, Schedule, as_batch
from forestall.train.tracking import Tracker


class TreeTrainer(Trainer):
    def __init__(
        self,
        objective: Objective,
        arguments: TrainingArguments,
        packs: Packs,
        validation: tuple[Packs, list[int]],
        tracker: Tracker | None,
        pad_to: int,
    ) -> None:
        per_step = arguments.gradient_accumulation_steps * arguments.world_size
        super().__init__(
            model=objective,
            args=arguments,
            train_dataset=Schedule(packs, arguments.max_steps * per_step, arguments.seed),
            data_collator=lambda trees: as_batch(trees[0], pad_to),
        )
        self.remove_callback(PrinterCallback)
        self.objective: Objective = objective
        self.root = Path(str(arguments.output_dir))
        self._validation, self._tracker, self._pad_to = validation, tracker, pad_to
        # Any normaliser that depends on the batch would make a row's weight depend on its pack.
        self._normaliser = packs.stats.label_weight / len(packs)
        self._progress = Progress("Training step", arguments.max_steps)

    def whiten(self, packs: Packs) -> None:
        chosen = packs.sample(whitening.SAMPLE_TOKENS)
        with self.accelerator.autocast():
            whitening.whiten(self.objective, (self._batch(packs[index]) for index in chosen))

    def _batch(self, tree: Pack) -> Batch:
        return {k: v.to(self.args.device) for k, v in as_batch(tree, self._pad_to).items()}

    def resume(self) -> None:
        """Train to the last step, from the newest whole checkpoint if there is one."""
        newest = checkpoints.whole(self.root)[-1:]
        step = newest[0].step if newest else 0
        if self._tracker:
            self._tracker.rewind(step)
        if step:
            log.info("Resuming from step %d of %d", step, self.args.max_steps)
        self._progress = Progress("Training step", self.args.max_steps, step)
        if step < self.args.max_steps:
            self.train(resume_from_checkpoint=str(newest[0].folder(self.root)) if step else None)

    def compute_loss(self, model: Any, inputs: Batch, *_: Any, **__: Any) -> Tensor:
        # The Trainer then takes the mean over the step's packs, across accumulation and ranks.
        loss: Tensor = model(inputs).loss / self._normaliser
        return loss

    def _validate(self) -> dict[str, float]:
        """The weighted loss on the label alone, since that is all that a score depends on."""
        packs, chosen = self._validation
        mine = chosen[self.args.process_index :: self.args.world_size]
        rows = []
        self.objective.eval()
        with torch.no_grad(), self.accelerator.autocast():
            for index in mine:
                each = self.objective(self._batch(packs[index]))
                rows.append(torch.stack([each.margins, each.labels, each.weights]).cpu())
        if not (rows := gather_object(rows)):
            return {}
        margins, labels, weights = torch.cat(rows, dim=1)
        loss = F.binary_cross_entropy_with_logits(margins, labels, weights, reduction="sum")
        self._require_finite("validation loss", float(loss))
        metrics = {"validation_loss": float(loss / weights.sum())}
        if 0 < labels.sum() < len(labels):
            metrics["validation_gate_auroc"] = float(roc_auc_score(labels, margins))
        return metrics

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        """Called after every step, with the mean over all ranks, before any checkpoint."""
        self.control.should_log = False
        if "loss" in logs:
            for name in ("loss", "grad_norm"):
                self._require_finite(name, logs[name])
            self._progress.advance(note=f", loss {logs['loss']:.3f}")
            if self._tracker:
                self._tracker.log(self.state.global_step, logs)

    def _require_finite(self, name: str, value: float) -> None:
        if not torch.tensor(value).isfinite():
            raise ForestallError(
                f"the {name} is {value} at step {self.state.global_step}. {self._kept()} "
                "Lower train.learning_rate under a new name."
            )

    def _kept(self) -> str:
        whole = checkpoints.whole(self.root)
        return f"{whole[-1].folder(self.root)} is intact." if whole else "No checkpoint was saved."

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        step, metrics = self.state.global_step, self._validate()
        try:
            super()._save_checkpoint(model, trial)
            self.accelerator.wait_for_everyone()
            if self._tracker:
                if metrics:
                    self._tracker.log(step, metrics)
                    said = ", ".join(f"{k.replace('_', ' ')} {v:.3f}" for k, v in metrics.items())
                    log.info("Step %d: %s", step, said)
                checkpoints.seal(self.root, Checkpoint(step=step, **metrics))
        except (OSError, RuntimeError, SafetensorError) as error:  # torch.save's is a RuntimeError
            raise ForestallError(
                f"could not write the checkpoint of step {step}; is the disk full? {self._kept()} "
                f"The same command resumes. ({error})"
            ) from error

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        folder = Path(str(output_dir))
        folder.mkdir(parents=True, exist_ok=True)
        if self.args.should_save:
            save_file(self.objective.learned(), folder / WEIGHTS)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        self.load(Path(resume_from_checkpoint))

    def load(self, folder: Path) -> None:
        stored = load_file(folder / WEIGHTS)
        for name, tensor in self.objective.learned().items():
            tensor.copy_(stored[name])
