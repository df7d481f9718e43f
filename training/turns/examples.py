"""The examples that `subturn train --export encoder` writes."""

import base64
import gzip
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

LABELS = {"0": 0.0, "1": 1.0, "?": np.nan}


@dataclass(frozen=True)
class Document:
    lang: str
    origin: str
    timed: bool
    texts: list[str]
    inputs: np.ndarray  # a row for each sentence
    new_turn: np.ndarray  # NaN where unknown
    speakers: np.ndarray  # 0 where unknown


@dataclass(frozen=True)
class Examples:
    input_names: list[str]
    documents: list[Document]


def read_examples(path: Path) -> Examples:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        header = json.loads(next(lines))
        examples = Examples(header["inputs"], [])
        names = examples.input_names
        for line in lines:
            row = json.loads(line)
            columns = np.frombuffer(base64.b64decode(row["inputs"]), dtype=np.int8).reshape(len(names), -1)
            document = Document(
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
