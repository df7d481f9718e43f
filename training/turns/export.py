"""Writes the folder that `--model` opens: 8-bit ONNX weights, the tokenizer and the settings."""

import json
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from .model import TurnModel
from .stream import STRIDE, WINDOW, Vocabulary


def export(model: TurnModel, vocabulary: Vocabulary, input_names: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sample = (torch.zeros(1, 16, dtype=torch.long), torch.zeros(1, 16, len(input_names)))
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / "exact.onnx"
        torch.onnx.export(
            model,
            sample,
            exact,
            input_names=["tokens", "inputs"],
            output_names=["logits"],
            dynamic_axes={name: {1: "length"} for name in ("tokens", "inputs", "logits")},
            opset_version=17,
            dynamo=False,
        )
        # The small layers at either end stay exact: they cost nothing, and rounding there goes straight to the result.
        layers = [node.name for node in onnx.load(exact).graph.node if "/layers." in node.name]
        quantize_dynamic(
            exact,
            folder / "model.onnx",
            op_types_to_quantize=["MatMul"],
            nodes_to_quantize=layers,
            per_channel=True,
            # Seven bits, or the sums overflow on processors without VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    vocabulary.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    settings = {
        "format": "subturn-encoder",
        "version": 1,
        "inputs": input_names,
        "window": WINDOW,
        "stride": STRIDE,
        "startToken": vocabulary.start_token,
        "sentenceToken": vocabulary.sentence_token,
    }
    (folder / "encoder.json").write_text(json.dumps(settings) + "\n")
