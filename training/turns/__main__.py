"""Fine-tunes the turn encoder on exported examples, calibrates it, and writes the folder that `--model` opens."""

import argparse
import os
from pathlib import Path

import torch

from .examples import Examples, read_examples
from .export import export
from .fit import Schedule, fit
from .model import TurnModel, load_vocabulary
from .predict import accuracies, best_temperature, predict
from .sampling import choose_windows
from .stream import Stream

# Enough to fit one temperature on.
DEV_DOCUMENTS = 50


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.turns", description=__doc__)
    parser.add_argument("train", type=Path, help="exported examples to learn from")
    parser.add_argument("dev", type=Path, help="exported examples to report and calibrate on")
    parser.add_argument("--out", type=Path, required=True, help="the model folder to write")
    parser.add_argument("--checkpoint", type=Path, required=True, help="a file from which a second run goes on")
    parser.add_argument("--encoder", default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    parser.add_argument("--layers", type=int, default=10, help="how many of its layers to keep")
    parser.add_argument("--frozen", type=int, default=3, help="how many of the lowest stay as they are")
    parser.add_argument("--vocabulary", type=int, default=64_000, help="how many tokens to keep")
    parser.add_argument("--windows", type=int, default=140_000, help="how many windows to train on")
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--rate", type=float, default=1.5e-4, help="the pretrained layers' learning rate")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    # Threads that were started before a fork would hang the workers.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    examples = read_examples(arguments.train)
    vocabulary, kept = load_vocabulary(arguments.encoder, examples, arguments.vocabulary)
    model = TurnModel(arguments.encoder, kept, examples.input_names, arguments.layers, arguments.frozen)
    train = Stream(examples, vocabulary)
    starts = choose_windows(train, arguments.windows, seed=0)
    fit(model, train, Schedule(starts, arguments.rate, arguments.batch_size, arguments.workers), arguments.checkpoint)

    torch.set_num_threads(arguments.workers)
    documents = read_examples(arguments.dev).documents
    dev = Stream(Examples(examples.input_names, documents[:: 1 + len(documents) // DEV_DOCUMENTS]), vocabulary)
    with torch.autocast("cpu", torch.bfloat16):
        logits = predict(model, dev)
    temperature = best_temperature(logits, dev)
    print(f"temperature {temperature:.2f}, {accuracies(logits, dev)}", flush=True)
    model.sharpness /= temperature
    export(model, vocabulary, examples.input_names, arguments.out)


if __name__ == "__main__":
    main()
