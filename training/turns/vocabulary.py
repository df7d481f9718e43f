"""Cuts a pretrained vocabulary down to what subtitles need: it is most of a small model's size."""

import json
from collections import Counter, defaultdict

import numpy as np
from tokenizers import Tokenizer

from .examples import Document

SENTENCES_PER_LANGUAGE = 300_000
SPECIAL_TOKENS = 4
# The vocabulary is sorted by frequency over a hundred languages, so its head serves those with no examples.
COMMON_TOKENS = 20_000
RAREST_CHARACTER = 247_000


def prune(tokenizer: Tokenizer, documents: list[Document], size: int) -> tuple[Tokenizer, list[int]]:
    """A smaller SentencePiece tokenizer, and the old id of each of its tokens. Others are kept whole."""
    spec = json.loads(tokenizer.to_str())
    if spec["model"]["type"] != "Unigram":
        return tokenizer, list(range(tokenizer.get_vocab_size()))
    pieces = spec["model"]["vocab"]

    texts: dict[str, list[str]] = defaultdict(list)
    for document in documents:
        texts[document.lang].extend(document.texts)
    # Each language counts alike, however few its examples.
    worth = np.zeros(len(pieces))
    for sentences in texts.values():
        sample = sentences[:: 1 + len(sentences) // SENTENCES_PER_LANGUAGE]
        encodings = tokenizer.encode_batch_fast(sample, add_special_tokens=False)
        counts = Counter(token for encoding in encodings for token in encoding.ids)
        worth[list(counts)] += np.array(list(counts.values())) / np.sqrt(counts.total())
    worth[: SPECIAL_TOKENS + COMMON_TOKENS] = np.inf
    worth[[i for i, (piece, _) in enumerate(pieces[:RAREST_CHARACTER]) if len(piece) == 1]] = np.inf
    kept = sorted(np.argsort(-worth, kind="stable")[:size].tolist())

    spec["model"]["vocab"] = [[pieces[i][0], round(pieces[i][1], 3)] for i in kept]
    # Plain NFKC is the one normaliser that the JavaScript tokenizer reproduces exactly.
    spec.update(normalizer={"type": "NFKC"}, added_tokens=[], post_processor=None, decoder=None)
    return Tokenizer.from_str(json.dumps(spec)), kept
