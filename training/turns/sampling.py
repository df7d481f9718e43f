"""Chooses the windows to train on, since there is time for only a part of the examples."""

import numpy as np

from .stream import WINDOW, Stream

FEWEST_LABELS = 6
# A language's share grows more slowly than its examples do.
LANGUAGE_EXPONENT = 0.8
UNTIMED_WEIGHT = 0.06


def choose_windows(stream: Stream, count: int, seed: int) -> np.ndarray:
    """The starts of about so many windows, shuffled. None is repeated before all of its language are used."""
    chance = np.random.default_rng(seed)
    starts = np.arange(0, len(stream.tokens) - 2 * WINDOW, WINDOW)
    known = np.concatenate([[0], (~stream.new_turn[1:].isnan()).numpy().cumsum()])
    labels = known[stream.positions.searchsorted(starts + WINDOW)] - known[stream.positions.searchsorted(starts)]
    starts = starts[labels >= FEWEST_LABELS]

    kinds = sorted({(document.lang, document.timed) for document in stream.examples.documents})
    kind_of_document = np.array([kinds.index((d.lang, d.timed)) for d in stream.examples.documents])
    kind_of_start = kind_of_document[stream.document_starts.searchsorted(starts, side="right") - 1]
    pools = [starts[kind_of_start == kind] for kind in range(len(kinds))]
    weights = np.array([len(pool) ** LANGUAGE_EXPONENT for pool in pools])
    weights *= [1 if timed else UNTIMED_WEIGHT for _, timed in kinds]
    shares = (count * weights / weights.sum()).round().astype(int)
    chosen = [np.resize(chance.permutation(pool), share) for pool, share in zip(pools, shares, strict=True)]
    return chance.permutation(np.concatenate(chosen))
