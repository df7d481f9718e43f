"""Predictions over whole documents, and how good they are."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
import torch

from .stream import Stream

Network = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


@torch.no_grad()
def predict(network: Network, stream: Stream, batch_size: int = 8) -> np.ndarray:
    """The log-odds of a new turn at each sentence: a mean over its windows, weighted by the distance to their edges."""
    sums, weights = torch.zeros(2, len(stream.new_turn))
    for length, starts in stream.reading_windows().items():
        weight = torch.minimum(torch.arange(length + 1), torch.arange(length + 1, 0, -1)).float()
        for batch in torch.tensor(starts).split(batch_size):
            windows = stream.cut(batch, length)
            sums.index_put_((windows.sentences,), weight * network(windows.tokens, windows.inputs), accumulate=True)
            weights.index_put_((windows.sentences,), weight, accumulate=True)
    return (sums / weights)[1:].numpy()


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
