"""Fine-tunes the turn encoder: larger teachers first, then the small model that ships, on their predictions."""

import argparse
import re
from pathlib import Path

import numpy as np
import torch

from .examples import Examples, read_examples, with_plainer_copies
from .export import export
from .fit import Schedule, fit
from .model import TurnModel, load_pretrained
from .predict import best_temperature, predict
from .stream import Stream, Vocabulary

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.turns", description=__doc__)
    parser.add_argument("train", type=Path, help="exported examples to learn from")
    parser.add_argument("dev", type=Path, help="exported examples to report and calibrate on")
    parser.add_argument("--out", type=Path, help="the model folder to write; without it, only the teachers train")
    parser.add_argument("--work", type=Path, required=True, help="for checkpoints, from which a second run goes on")
    parser.add_argument("--student", default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    parser.add_argument(
        "--teachers",
        nargs="*",
        default=["FacebookAI/roberta-large=en", "FacebookAI/xlm-roberta-large"],
        help="each a model, or MODEL=LANG for one that knows a single language",
    )
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--teacher-epochs", type=int, default=2)
    parser.add_argument("--batch-size", type=int, default=64)
    parser.add_argument("--vocabulary", type=int, default=64_000, help="how many tokens the student keeps")
    parser.add_argument(
        "--skip",
        default="07/[^/]+$",
        help="leave out the documents whose source matches: sibling weights can then be fitted on titles it has not seen",
    )
    return parser.parse_args()


def prepare(
    name: str, train: Examples, dev: Examples, size: int | None
) -> tuple[TurnModel, Vocabulary, Stream, Stream]:
    torch.manual_seed(0)
    model, vocabulary = load_pretrained(name, train, size)
    return model.to(DEVICE), vocabulary, Stream(train, vocabulary, DEVICE), Stream(dev, vocabulary, DEVICE)


def teach(teacher: str, train: Examples, dev: Examples, arguments: argparse.Namespace) -> np.ndarray:
    """A teacher's log-odds for each training sentence; NaN in the languages that it does not know."""
    name, _, lang = teacher.partition("=")
    lessons = arguments.work / f"{Path(name).name}.npy"
    if not lessons.exists():
        known = [Examples(e.groups, [d for d in e.documents if lang in ("", d.lang)]) for e in (train, dev)]
        model, _, train_stream, dev_stream = prepare(name, known[0], known[1], None)
        schedule = Schedule(arguments.teacher_epochs, 3e-5, arguments.batch_size)
        fit(model, train_stream, dev_stream, schedule, lessons.with_suffix(".pt"))
        in_language = np.concatenate([np.full(len(d.texts), lang in ("", d.lang)) for d in train.documents])
        logits = np.full(len(in_language), np.nan, dtype=np.float32)
        logits[in_language] = predict(model, train_stream) / best_temperature(predict(model, dev_stream), dev_stream)
        np.save(lessons, logits)
    return np.load(lessons)


def main() -> None:
    arguments = parse_arguments()
    arguments.work.mkdir(parents=True, exist_ok=True)
    everything = read_examples(arguments.train)
    kept = [document for document in everything.documents if not re.search(arguments.skip, document.source)]
    train = with_plainer_copies(Examples(everything.groups, kept), seed=0)
    dev = read_examples(arguments.dev)
    lessons = [teach(teacher, train, dev, arguments) for teacher in arguments.teachers]
    if not arguments.out:
        return
    taught = 1 / (1 + np.exp(-np.nanmean(lessons, axis=0))) if lessons else None

    model, vocabulary, train_stream, dev_stream = prepare(arguments.student, train, dev, arguments.vocabulary)
    schedule = Schedule(arguments.epochs, 2.5e-4, 2 * arguments.batch_size)
    fit(model, train_stream, dev_stream, schedule, arguments.work / "student.pt", taught)
    temperature = best_temperature(predict(model, dev_stream), dev_stream)
    print(f"temperature {temperature:.2f}", flush=True)
    with torch.no_grad():
        for weights in model.decide.parameters():
            weights /= temperature
    torch.save(model.state_dict(), arguments.work / "calibrated.pt")
    export(model, vocabulary, train.input_names, arguments.out)


if __name__ == "__main__":
    main()
