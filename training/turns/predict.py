"""Predictions over whole documents, and how good they are."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
import torch

from .stream import Stream

Network = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


@torch.no_grad()
def predict(network: Network, stream: Stream, batch_size: int = 8) -> np.ndarray:
    """The log-odds of a new turn at each sentence."""
    logits = torch.zeros(len(stream.new_turn))
    for length, rows in stream.reading_windows().items():
        for batch in torch.tensor(rows).split(batch_size):
            starts, trusted_starts, trusted_ends = batch.T
            windows = stream.cut(starts, length)
            at = starts[:, None] + torch.arange(-1, length)
            trusted = (at >= trusted_starts[:, None]) & (at < trusted_ends[:, None])
            logits[windows.sentences * trusted] = network(windows.tokens, windows.inputs)
    return logits[1:].numpy()


def accuracies(logits: np.ndarray, stream: Stream) -> dict[str, float]:
    """Per cent right, by language and by where the labels came from."""
    right = defaultdict(list)
    for document, own in zip(stream.examples.documents, stream.by_document(logits), strict=True):
        known = ~np.isnan(document.new_turn)
        if known.any():
            right[f"{document.lang}/{document.origin}"].append(((own > 0) == document.new_turn)[known])
    return {name: round(100 * float(np.concatenate(right[name]).mean()), 2) for name in sorted(right)}


def best_temperature(logits: np.ndarray, stream: Stream) -> float:
    """The divisor of the log-odds with the least log loss."""
    labels = stream.new_turn[1:].numpy()
    margins = (logits * (2 * labels - 1))[~np.isnan(labels)]
    return float(min(np.arange(0.5, 3, 0.01), key=lambda temperature: np.logaddexp(0, -margins / temperature).mean()))
