"""The training loop, for teachers and for the student."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .examples import Document
from .model import TurnModel
from .predict import accuracies, predict
from .stream import WINDOW, Stream, Windows

# How often each group of inputs is hidden, as in OPUS XML (lines) or plain text (all of them).
HIDING_CHANCES = {"lines": 0.15, "style": 0.15, "timing": 0.03, "dashes": 0.02}
SCARCE_LANGUAGES = {"ar": 1.5, "cs": 2.0, "de": 2.0, "tr": 2.0}
SPEAKER_LOSS_WEIGHT = 0.5
TEACHER_SHARE = 0.7
# Now and then the windows are short, as a clip's subtitles are.
SHORT_WINDOW, SHORT_EVERY = 47, 40


@dataclass(frozen=True)
class Schedule:
    epochs: int
    learning_rate: float
    batch_size: int


def repeats(document: Document, progress: float) -> float:
    """How often an epoch reads the document. Text with no times comes early, and subtitles have the last word."""
    return SCARCE_LANGUAGES.get(document.lang, 1.0) if document.timed else 1.0 - 0.75 * progress


def window_starts(stream: Stream, targets: torch.Tensor, progress: float, chance: np.random.Generator) -> np.ndarray:
    """One epoch's windows, shuffled. Those with nothing to learn from are left out."""
    starts = np.arange(chance.integers(WINDOW), len(stream.tokens) - WINDOW, WINDOW)
    known = np.concatenate([[0], (~targets[1:].isnan()).cpu().numpy().cumsum()])
    lessons = known[stream.positions.searchsorted(starts + WINDOW)] - known[stream.positions.searchsorted(starts)]
    starts = starts[lessons >= 3]
    weights = np.array([repeats(document, progress) for document in stream.examples.documents])
    counts = weights[stream.document_starts.searchsorted(starts, side="right") - 1] + chance.random(len(starts))
    return chance.permutation(starts.repeat(counts.astype(int)))


def masked_loss(logits: torch.Tensor, targets: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
    losses = cross_entropy(logits, targets.nan_to_num(), reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1)


def loss_of(model: TurnModel, stream: Stream, windows: Windows, targets: torch.Tensor) -> torch.Tensor:
    logits, states = model.read(windows.tokens, windows.inputs)
    own = targets[windows.sentences]
    speakers = stream.speakers[windows.sentences]
    pairs = ((speakers[:, :, None] > 0) & (speakers[:, None, :] > 0)).tril(-1)
    same = (speakers[:, :, None] == speakers[:, None, :]).float()
    speaker_loss = masked_loss(model.same_speaker(states), same, pairs)
    return masked_loss(logits, own, ~own.isnan()) + SPEAKER_LOSS_WEIGHT * speaker_loss


def fit(
    model: TurnModel, train: Stream, dev: Stream, schedule: Schedule, checkpoint: Path, taught: np.ndarray | None = None
) -> None:
    """Trains on the labels, mixed with the `taught` probabilities if any. Goes on from the checkpoint if it exists."""
    device = train.tokens.device
    on_gpu = device.type == "cuda"
    targets = train.new_turn.clone()
    if taught is not None:
        soft = torch.from_numpy(taught).to(device)
        mixed = TEACHER_SHARE * soft + (1 - TEACHER_SHARE) * targets[1:]
        targets[1:] = torch.where(mixed.isnan(), soft, mixed)

    chance = np.random.default_rng(0)
    epochs = [window_starts(train, targets, p, chance) for p in np.linspace(0, 1, schedule.epochs)]
    epoch_batches = [torch.from_numpy(starts).to(device).split(schedule.batch_size) for starts in epochs]
    steps = sum(map(len, epoch_batches))
    groups = train.examples.groups
    group_of_input = torch.tensor([g for g, names in enumerate(groups.values()) for _ in names], device=device)
    hiding = torch.tensor([HIDING_CHANCES.get(group, 0.0) for group in groups], device=device)

    fresh = [weights for name, weights in model.named_parameters() if not name.startswith("encoder.")]
    optimizer = torch.optim.AdamW(
        [{"params": model.encoder.parameters()}, {"params": fresh, "lr": 1e-3}],
        lr=schedule.learning_rate,
        betas=(0.9, 0.98),
        fused=on_gpu,
    )
    rates = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 200, 1 - step / steps))
    parts = {"model": model, "optimizer": optimizer, "rates": rates}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        done = saved["epochs"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    if on_gpu:
        for layer in model.encoder.encoder.layer:
            layer.compile(dynamic=False)

    for epoch in range(done, schedule.epochs):
        began = time.monotonic()
        model.train()
        for step, starts in enumerate(epoch_batches[epoch], 1):
            windows = train.cut(starts, WINDOW if step % SHORT_EVERY else SHORT_WINDOW)
            shown = torch.rand(len(starts), 1, len(groups), device=device) >= hiding
            windows.inputs *= shown[..., group_of_input]
            usual_shape = windows.tokens.shape == (schedule.batch_size, 1 + WINDOW)
            with (
                torch.compiler.set_stance("default" if usual_shape else "force_eager"),
                torch.autocast(device.type, torch.bfloat16),
            ):
                loss = loss_of(model, train, windows, targets)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            rates.step()
            if step % 500 == 0:
                print(f"  step {step} of {len(epoch_batches[epoch])}: loss {loss.item():.3f}", flush=True)
        model.eval()
        torch.save({"epochs": epoch + 1, **{name: part.state_dict() for name, part in parts.items()}}, checkpoint)
        scores = accuracies(predict(model, dev), dev)
        took = time.monotonic() - began
        print(f"{checkpoint.stem} epoch {epoch + 1}: {len(epochs[epoch])} windows, {took:.0f} s, {scores}", flush=True)
    model.eval()
