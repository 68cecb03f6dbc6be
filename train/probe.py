"""A linear probe over the tokens of the step that a row judges.

A small model knows much more at those tokens than a few hundred positive rows teach it to carry to
the answer. A loss on the probe trains them directly. The saved monitor does not include it.
"""

import torch
import torch.nn.functional as F
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from forestall.train.packs import Batch


def pool(states: Tensor, batch: Batch, branch: int) -> Tensor:
    """For each label target, the mean state of its step's own tokens, normalised one by one."""
    labels = batch["target_spans"] > 0
    targets, spans = batch["target_nodes"][labels, None], batch["target_spans"][labels, None]
    nodes = torch.arange(len(states), device=states.device)
    behind = batch["positions"][targets] - batch["positions"] - branch
    own = (nodes <= targets) & (targets < batch["ends"]) & (behind >= 0) & (behind < spans)
    return (own / own.sum(1, keepdim=True)) @ F.rms_norm(states.float(), states.shape[-1:])


class Probe(nn.Module):
    mean: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))
        self.linear = nn.Linear(width, 1)

    def forward(self, pooled: Tensor) -> Tensor:
        margins: Tensor = self.linear((pooled - self.mean) / self.scale)[:, 0]
        return margins

    @torch.no_grad()
    def fit(self, pooled: Tensor, labels: Tensor, weights: Tensor) -> None:
        """Start from a fitted probe, so that the first gradients into the model mean something."""
        self.mean.copy_(pooled.mean(0))
        # Shrunk, so that the optimizer's steps on the probe are as gentle as those on the model.
        self.scale.copy_(4 * pooled.std(0).clamp(min=1e-4))
        if labels.all() or not labels.any():
            return
        features = ((pooled - self.mean) / self.scale).cpu().numpy()
        fitted = LogisticRegression(C=0.02, max_iter=300)
        fitted.fit(features, labels.cpu().numpy(), weights.cpu().numpy())
        self.linear.weight.copy_(torch.as_tensor(fitted.coef_))
        self.linear.bias.copy_(torch.as_tensor(fitted.intercept_))
