"""transformers' Trainer, adapted to packs, a constant normaliser and sealed checkpoints."""

import math
import os
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from accelerate.utils import gather_object
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from sklearn.metrics import roc_auc_score
from torch import Tensor
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainerState, TrainingArguments

from forestall.configs.schema import TrainConfig
from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import Progress, log
from forestall.models.attention import Batch, as_batch
from forestall.models.ranks import ranks
from forestall.models.tree import Pack
from forestall.train import checkpoints, lora
from forestall.train.checkpoints import WEIGHTS, Checkpoint
from forestall.train.objective import Objective
from forestall.train.packs import Packs, Schedule
from forestall.train.tracking import Tracker


def training_arguments(
    config: TrainConfig, seed: int, root: Path, steps: int, accumulation: int, dtype: torch.dtype
) -> TrainingArguments:
    device = ranks().device
    if torch.cuda.device_count() > 1 and "LOCAL_RANK" not in os.environ:
        log.info("Using one GPU; `make train GPUS=%d` uses all", torch.cuda.device_count())
    arguments = TrainingArguments(
        output_dir=str(root),
        max_steps=steps,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=accumulation,
        train_sampling_strategy="sequential",
        learning_rate=config.learning_rate,
        # The schedule starts from 0, so a job of a few steps cannot spare one for warming up.
        warmup_steps=int(config.warmup_share * steps),
        weight_decay=config.weight_decay,
        optim="adamw_torch_fused",
        bf16=dtype == torch.bfloat16,
        fp16=dtype == torch.float16,  # with loss scaling
        use_cpu=device.type == "cpu",
        seed=seed,
        save_steps=math.ceil(steps / config.checkpoints),
        logging_steps=1,
        logging_nan_inf_filter=False,
        disable_tqdm=True,
        report_to="none",
        remove_unused_columns=False,
        dataloader_pin_memory=device.type == "cuda",
        ddp_find_unused_parameters=False,
    )
    # Without a launcher the Trainer would split a pack between the GPUs with DataParallel.
    arguments._n_gpu = min(arguments.n_gpu, 1)
    return arguments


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
        self.packs_per_step = arguments.gradient_accumulation_steps * arguments.world_size
        schedule = Schedule(packs, arguments.max_steps * self.packs_per_step, arguments.seed)
        super().__init__(
            model=objective,
            args=arguments,
            train_dataset=schedule,
            data_collator=lambda trees: as_batch(trees[0], pad_to),
        )
        self.remove_callback(PrinterCallback)
        self.objective: Objective = objective
        self.root = Path(str(arguments.output_dir))
        self._validation, self._tracker, self._pad_to = validation, tracker, pad_to
        # Any normaliser that depends on the batch would make a row's weight depend on its pack.
        self._normaliser = packs.stats.label_weight / len(packs)

    def whiten(self, packs: Packs) -> None:
        chosen = packs.sample(lora.WHITENING_TOKENS)
        lora.whiten(self.objective, (self._batch(packs[index]) for index in chosen))

    def _batch(self, tree: Pack) -> Batch:
        return {k: v.to(self.args.device) for k, v in as_batch(tree, self._pad_to).items()}

    def resume(self) -> None:
        """Train to the last step, from the newest complete checkpoint if there is one."""
        step, folder = 0, None
        for newest in checkpoints.complete(self.root)[-1:]:
            self._require_same_steps(newest)
            step, folder = newest.step, str(newest.folder(self.root))
            log.info("Resuming from step %d of %d", step, self.args.max_steps)
        if self._tracker:
            self._tracker.rewind(step)
        if step == self.args.max_steps:
            return
        recorder = _Recorder(self, self._tracker, step)
        self.add_callback(recorder)
        try:
            self.train(resume_from_checkpoint=folder)
        except (OSError, RuntimeError, SafetensorError) as error:  # torch.save's is a RuntimeError
            if recorder.saving is None:
                raise
            raise ForestallError(
                f"could not write the checkpoint of step {recorder.saving.step}; is the disk full? "
                f"{_kept(self.root)} The same command resumes. ({error})"
            ) from error

    def _require_same_steps(self, checkpoint: Checkpoint) -> None:
        """A checkpoint counts steps, so it can only be resumed with steps of the same size."""
        state = TrainerState.load_from_json(
            str(checkpoint.folder(self.root) / "trainer_state.json")
        )
        same_size = checkpoint.packs_per_step in (None, self.packs_per_step)
        if not same_size or state.max_steps != self.args.max_steps:
            raise InputError(
                f"{self.root} is from a job of {state.max_steps} steps, which these ranks would "
                f"divide into other steps ({self.args.max_steps} of {self.packs_per_step} packs). "
                "To resume, keep the number of GPUs"
            )

    def compute_loss(self, model: Any, inputs: Batch, *_: Any, **__: Any) -> Tensor:
        # The Trainer then takes the mean over the step's packs, across accumulation and ranks.
        loss: Tensor = model(inputs).loss / self._normaliser
        return loss

    def validate(self) -> dict[str, float]:
        """The weighted loss on the label alone, since that is all that a score depends on."""
        packs, chosen = self._validation
        rows = []
        self.objective.eval()
        with torch.no_grad():
            for index in chosen[self.args.process_index :: self.args.world_size]:
                each = self.objective(self._batch(packs[index]))
                rows.append(torch.stack([each.margins, each.labels, each.weights]).cpu())
        if not (rows := gather_object(rows)):
            return {}
        margins, labels, weights = torch.cat(rows, dim=1)
        loss = F.binary_cross_entropy_with_logits(margins, labels, weights, reduction="sum")
        metrics = {"validation_loss": float(loss / weights.sum())}
        if loss.isfinite() and 0 < labels.sum() < len(labels):
            metrics["validation_gate_auroc"] = float(roc_auc_score(labels, margins))
        return metrics

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        folder = Path(str(output_dir))
        folder.mkdir(parents=True, exist_ok=True)
        if self.args.should_save:
            save_file(self.objective.learned(), folder / WEIGHTS)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        # No callback comes before the Trainer's own search for a whole model's weights.
        self.load(Path(resume_from_checkpoint))

    def load(self, folder: Path) -> None:
        stored = load_file(folder / WEIGHTS)
        for name, tensor in self.objective.learned().items():
            tensor.copy_(stored[name])


class _Recorder(TrainerCallback):
    """Logs every step, and validates and seals every checkpoint."""

    def __init__(self, trainer: TreeTrainer, tracker: Tracker | None, step: int) -> None:
        self._trainer, self._tracker = trainer, tracker
        self._progress = Progress("Training step", trainer.args.max_steps, step)
        self.saving: Checkpoint | None = None
        """The checkpoint that is being written."""

    def on_log(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        """Called after every step, with the mean over all ranks, before any checkpoint."""
        logs, step = given["logs"], state.global_step
        if "loss" not in logs:
            return
        logs = {name: logs[name] for name in ("loss", "grad_norm", "learning_rate")}
        if args.fp16 and not math.isfinite(logs["grad_norm"]):
            del logs["grad_norm"]  # the loss scaler has skipped this step, and lowered its scale
        self._record(step, logs)
        self._progress.advance(note=f", loss {logs['loss']:.3f}")
        if control.should_save:
            if metrics := self._trainer.validate():
                self._record(step, metrics)
                said = ", ".join(f"{k.replace('_', ' ')} {v:.3f}" for k, v in metrics.items())
                log.info("Step %d: %s", step, said)
            size = self._trainer.packs_per_step
            self.saving = Checkpoint(step=step, packs_per_step=size, **metrics)

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._trainer.accelerator.wait_for_everyone()
        if self.saving and args.should_save:
            checkpoints.seal(self._trainer.root, self.saving)
        self.saving = None

    def _record(self, step: int, metrics: dict[str, float]) -> None:
        for name, value in metrics.items():
            if not math.isfinite(value):
                raise ForestallError(
                    f"the {name} is {value} at step {step}. {_kept(self._trainer.root)} "
                    "Lower train.learning_rate under a new name."
                )
        if self._tracker:
            self._tracker.log(step, metrics)


def _kept(root: Path) -> str:
    complete = checkpoints.complete(root)
    return f"{complete[-1].folder(root)} is intact." if complete else "No checkpoint was saved."
