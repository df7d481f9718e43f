"""The training loop: one pass over the chosen windows, by a process for each core that share the weights."""

import time
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .model import TurnModel
from .stream import WINDOW, Stream, Windows

SPEAKER_LOSS_WEIGHT = 0.5
HEAD_RATE, NEARNESS_RATE = 1e-3, 1e-2
WARM_UP_STEPS = 100
REPORT_EVERY = 250
# Now and then the windows are short, as a clip's subtitles are.
SHORT_WINDOW, SHORT_EVERY = 31, 40


@dataclass(frozen=True)
class Schedule:
    starts: np.ndarray
    learning_rate: float
    batch_size: int
    workers: int


def masked_loss(logits: Tensor, targets: Tensor, known: Tensor) -> Tensor:
    losses = cross_entropy(logits, targets.nan_to_num(), reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1)


def losses_of(model: TurnModel, stream: Stream, windows: Windows) -> tuple[Tensor, float]:
    """The loss to lower, and by how much the turns' log loss is below the linear model's."""
    with torch.autocast("cpu", torch.bfloat16):
        logits, alone, sentences = model.read(windows.tokens, windows.inputs)
        voices = model.same_speaker(sentences)
    labels = stream.new_turn[windows.sentences]
    known = ~labels.isnan()
    speakers = stream.speakers[windows.sentences]
    pairs = ((speakers[:, :, None] > 0) & (speakers[:, None, :] > 0)).tril(-1)
    speaker_loss = masked_loss(voices, (speakers[:, :, None] == speakers[:, None, :]).float(), pairs)
    turn_loss = masked_loss(logits, labels, known)
    gain = masked_loss(model.linear_odds(windows.inputs), labels, known) - turn_loss
    return turn_loss + masked_loss(alone, labels, known) + SPEAKER_LOSS_WEIGHT * speaker_loss, gain.item()


def full_rate(name: str, schedule: Schedule) -> float:
    if name.endswith("nearness"):
        return NEARNESS_RATE
    return schedule.learning_rate if name.startswith("layers.") else HEAD_RATE


def save_checkpoint(model: TurnModel, steps: int, checkpoint: Path) -> None:
    partial = checkpoint.with_suffix(".partial")
    torch.save({"steps": steps, "model": model.state_dict()}, partial)
    partial.replace(checkpoint)


def work(model: TurnModel, train: Stream, schedule: Schedule, taken: Synchronized, checkpoint: Path) -> None:
    """Takes the next batch until none is left. Updates are not locked, so a slow core holds no other back."""
    torch.set_num_threads(1)
    learnt = {name: weights for name, weights in model.named_parameters() if weights.requires_grad}
    rates = [full_rate(name, schedule) for name in learnt]
    optimizer = torch.optim.AdamW([{"params": weights} for weights in learnt.values()], betas=(0.9, 0.98), fused=True)
    batches = torch.from_numpy(schedule.starts).split(schedule.batch_size)
    gains: list[float] = []
    while True:
        with taken.get_lock():
            step, taken.value = taken.value, taken.value + 1
        if step >= len(batches):
            return
        windows = train.cut(batches[step], WINDOW if (step + 1) % SHORT_EVERY else SHORT_WINDOW)
        loss, gain = losses_of(model, train, windows)
        gains.append(gain)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learnt.values(), 1.0)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(len(gains) / WARM_UP_STEPS, 1 - step / len(batches))
        optimizer.step()
        optimizer.zero_grad()
        if (step + 1) % REPORT_EVERY == 0:
            save_checkpoint(model, step + 1, checkpoint)
            progress = f"{time.strftime('%X')} step {step + 1} of {len(batches)}"
            print(f"{progress}: log loss {np.mean(gains[-REPORT_EVERY:]):.4f} below the linear model's", flush=True)


def fit(model: TurnModel, train: Stream, schedule: Schedule, checkpoint: Path) -> None:
    """Goes on from the checkpoint if it exists."""
    processes = get_context("fork")
    taken = processes.Value("i", 0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        taken.value = saved["steps"]
        model.load_state_dict(saved["model"])
    model.share_memory()
    arguments = (model, train, schedule, taken, checkpoint)
    workers = [processes.Process(target=work, args=arguments, daemon=True) for _ in range(schedule.workers)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        raise SystemExit("training failed")
    save_checkpoint(model, taken.value - schedule.workers, checkpoint)
