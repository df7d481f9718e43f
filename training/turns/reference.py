"""Prints the training code's probabilities for exported examples, to check the TypeScript path against."""

import argparse
import json
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from tokenizers import Tokenizer

from .examples import read_examples
from .predict import predict
from .stream import Stream, Vocabulary


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.turns.reference", description=__doc__)
    parser.add_argument("model", type=Path, help="the model folder")
    parser.add_argument("examples", type=Path)
    arguments = parser.parse_args()

    settings = json.loads((arguments.model / "encoder.json").read_text())
    tokenizer = Tokenizer.from_file(str(arguments.model / "tokenizer.json"))
    vocabulary = Vocabulary(tokenizer, settings["startToken"], settings["sentenceToken"])
    stream = Stream(read_examples(arguments.examples), vocabulary)
    # The kernels that subturn runs: with 8-bit values, the least difference in rounding grows.
    session = onnxruntime.InferenceSession(arguments.model / "model.onnx", disabled_optimizers=["SkipLayerNormFusion"])

    def network(tokens: torch.Tensor, inputs: torch.Tensor) -> torch.Tensor:
        return torch.from_numpy(session.run(None, {"tokens": tokens.numpy(), "inputs": inputs.numpy()})[0])

    probabilities = 1 / (1 + np.exp(-predict(network, stream, batch_size=1).astype(float)))
    print(json.dumps([own.round(4).tolist() for own in stream.by_document(probabilities)]))


if __name__ == "__main__":
    main()
