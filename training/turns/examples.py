"""The examples that `subturn train --export encoder` writes."""

import base64
import gzip
import json
import random
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

LABELS = {"0": 0.0, "1": 1.0, "?": np.nan}
PUNCTUATION = re.compile(r"[^\w\s']")


@dataclass(frozen=True)
class Document:
    source: str
    lang: str
    origin: str
    timed: bool
    texts: list[str]
    inputs: np.ndarray  # a row for each sentence
    new_turn: np.ndarray  # NaN where unknown
    speakers: np.ndarray  # 0 where unknown


@dataclass(frozen=True)
class Examples:
    groups: dict[str, list[str]]
    documents: list[Document]

    @property
    def input_names(self) -> list[str]:
        return [name for names in self.groups.values() for name in names]


def read_examples(path: Path) -> Examples:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        header = json.loads(next(lines))
        examples = Examples(header["groups"], [])
        names = examples.input_names
        for line in lines:
            row = json.loads(line)
            columns = np.frombuffer(base64.b64decode(row["inputs"]), dtype=np.int8).reshape(len(names), -1)
            document = Document(
                source=row["source"],
                lang=row["lang"],
                origin=row["origin"],
                timed=bool(columns[names.index("timed")].any()),
                texts=row["texts"],
                inputs=(columns.T / header["scale"]).astype(np.float16),
                new_turn=np.array([LABELS[label] for label in row["newTurn"]], dtype=np.float32),
                speakers=np.array(row["speakers"], dtype=np.int32),
            )
            examples.documents.append(document)
    return examples


def with_plainer_copies(examples: Examples, seed: int) -> Examples:
    """Adds copies of a few documents in lower case, some without punctuation too, as captions often are."""
    chance = random.Random(seed)
    copies = []
    for document in examples.documents:
        draw = chance.random()
        if document.timed and draw < 0.08:
            texts = [PUNCTUATION.sub("", text) if draw < 0.02 else text for text in document.texts]
            copies.append(replace(document, texts=[text.lower() for text in texts]))
    return Examples(examples.groups, examples.documents + copies)
