"""Documents as one run of tokens, from which windows are cut."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from tokenizers import Tokenizer

from .examples import Examples

WINDOW = 127
STRIDE = 64


@dataclass(frozen=True)
class Vocabulary:
    tokenizer: Tokenizer
    start_token: int
    sentence_token: int


@dataclass
class Windows:
    tokens: torch.Tensor
    inputs: torch.Tensor
    sentences: torch.Tensor  # at each token, the row of the sentence that it opens, or 0


class Stream:
    """Tables with a row for each sentence start at row 1: row 0 stands for the tokens that open none."""

    def __init__(self, examples: Examples, vocabulary: Vocabulary) -> None:
        self.examples = examples
        self.start_token = vocabulary.start_token
        documents = examples.documents
        runs, lengths = [], []
        for first in range(0, len(documents), 100):
            texts = [text for document in documents[first : first + 100] for text in document.texts]
            ids = [each.ids for each in vocabulary.tokenizer.encode_batch_fast(texts, add_special_tokens=False)]
            runs.append(np.fromiter(chain.from_iterable((vocabulary.sentence_token, *own) for own in ids), np.int32))
            lengths.append(np.array([1 + len(own) for own in ids], dtype=np.int64))
        self.positions = np.concatenate([[0], np.concatenate(lengths).cumsum()])
        self.first_sentences = np.cumsum([0] + [len(document.texts) for document in documents])
        self.document_starts = self.positions[self.first_sentences]

        def table(rows: list[np.ndarray], blank: float) -> torch.Tensor:
            joined = np.concatenate(rows)
            return torch.from_numpy(np.concatenate([np.full_like(joined[:1], blank), joined]))

        self.tokens = torch.from_numpy(np.concatenate(runs))
        self.sentences = torch.zeros_like(self.tokens)
        self.sentences[self.positions[:-1]] = torch.arange(1, len(self.positions), dtype=torch.int32)
        self.inputs = table([document.inputs for document in documents], 0)
        self.new_turn = table([document.new_turn for document in documents], np.nan)
        # Numbered apart, since a training window may run from one document into the next.
        self.speakers = table([(i * 10_000 + d.speakers) * (d.speakers > 0) for i, d in enumerate(documents)], 0)

    def cut(self, starts: torch.Tensor, length: int) -> Windows:
        at = starts[:, None] + torch.arange(length)
        tokens = torch.nn.functional.pad(self.tokens[at], (1, 0), value=self.start_token).long()
        sentences = torch.nn.functional.pad(self.sentences[at], (1, 0)).long()
        return Windows(tokens, self.inputs[sentences].float(), sentences)

    def reading_windows(self) -> dict[int, list[int]]:
        """The starts of the windows that prediction reads, by their length."""
        by_length: dict[int, list[int]] = {}
        for begin, finish in zip(self.document_starts[:-1].tolist(), self.document_starts[1:].tolist(), strict=True):
            length = min(WINDOW, finish - begin)
            by_length.setdefault(length, []).extend([*range(begin, finish - length, STRIDE), finish - length])
        return by_length

    def by_document(self, values: np.ndarray) -> list[np.ndarray]:
        return np.split(values, self.first_sentences[1:-1])
