"""Fine-tunes one of Chang, Chen & Bamman's five encoder models, and writes its links for `subturn eval`.

Example: python -m training.threads.train six-way --train train.jsonl --dev dev.jsonl --test test.jsonl --out links
"""

import argparse
import math
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import torch

from training.threads.encoder import Encoder
from training.threads.examples import read_scenes, write_links
from training.threads.model import LinkModel, Prepared
from training.threads.siamese import Siamese
from training.threads.six_way import SixWay

MODELS: dict[str, Callable[[Encoder], LinkModel]] = {
    "encoder": Siamese,
    "attention": partial(Siamese, attention=True),
    "auxiliary": partial(Siamese, thread_loss=True),
    "both": partial(Siamese, attention=True, thread_loss=True),
    "six-way": SixWay,
}
TRAINING_LINES, PREDICTION_LINES = 32, 128
HEAD_RATE = 3e-4
WARM_UP_STEPS = 100
# Nine lines in ten answer the one before, so a briefly trained model starts no thread unless it is pushed.
START_BONUSES = [step / 4 for step in range(17)]


def batches(scenes: list[Prepared], lines: int) -> Iterator[list[Prepared]]:
    """Whole scenes, until they hold that many lines."""
    batch: list[Prepared] = []
    for prepared in scenes:
        batch.append(prepared)
        if sum(len(one.scene.lines) for one in batch) >= lines:
            yield batch
            batch = []
    if batch:
        yield batch


@torch.no_grad()
def score(model: LinkModel, scenes: list[Prepared]) -> torch.Tensor:
    model.eval()
    return torch.cat([model.scores(batch) for batch in batches(scenes, PREDICTION_LINES)]).cpu()


def decode(scores: torch.Tensor, scenes: list[Prepared], start_bonus: float) -> list[list[int]]:
    """Each line's best parent. The paper's decoding has no bonus."""
    distances = iter((scores + start_bonus * (torch.arange(scores.size(1)) == 0)).argmax(-1).tolist())
    return [[i - next(distances) for i in range(len(one.scene.lines))] for one in scenes]


def start_f1(scenes: list[Prepared], predicted: list[list[int]]) -> float:
    """Picks the epoch and the bonus. Link accuracy would pick a model that never starts a thread."""
    starts = [
        (one.scene.parents[i] == i, parent == i)
        for one, parents in zip(scenes, predicted, strict=True)
        for i, parent in enumerate(parents)
    ]
    return 2 * sum(gold and found for gold, found in starts) / sum(gold + found for gold, found in starts)


def epochs(model: LinkModel, scenes: list[Prepared], rate: float, count: int, deadline: float) -> Iterator[float]:
    """Trains, and yields the mean loss after each epoch. The epoch that meets the deadline is cut short."""
    head = [weights for name, weights in model.named_parameters() if not name.startswith("encoder.")]
    groups = [{"params": list(model.encoder.parameters()), "lr": rate}, {"params": head, "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1 / WARM_UP_STEPS, total_iters=WARM_UP_STEPS)
    for _ in range(count):
        model.train()
        losses = []
        for batch in batches(random.sample(scenes, len(scenes)), TRAINING_LINES):
            loss = model.loss(batch)
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            losses.append(loss.detach())
            if time.monotonic() > deadline:
                break
        yield torch.stack(losses).mean().item()
        if time.monotonic() > deadline:
            return


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", choices=MODELS)
    for split in ("train", "dev", "test"):
        parser.add_argument(f"--{split}", type=Path, required=True, help="exported examples")
    parser.add_argument("--out", type=Path, required=True, help="the folder for MODEL.dev.jsonl and MODEL.test.jsonl")
    parser.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L6-v2", help="a hub name or a folder")
    parser.add_argument("--rate", type=float, default=1e-4, help="the encoder's learning rate")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop training after this long")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    started = time.monotonic()
    options = parse_arguments()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    model = MODELS[options.model](Encoder(options.encoder)).to("cuda" if torch.cuda.is_available() else "cpu")
    train, dev, test = (
        [model.prepare(scene) for scene in read_scenes(path)] for path in (options.train, options.dev, options.test)
    )
    options.out.mkdir(parents=True, exist_ok=True)
    best = -1.0
    for epoch, loss in enumerate(epochs(model, train, options.rate, options.epochs, started + options.seconds), 1):
        on_dev = score(model, dev)
        f1_by_bonus = {bonus: start_f1(dev, decode(on_dev, dev, bonus)) for bonus in START_BONUSES}
        bonus, f1 = max(f1_by_bonus.items(), key=lambda item: item[1])
        progress = f"{options.model} epoch {epoch}, {time.monotonic() - started:.0f} s: loss {loss:.4f}"
        print(f"{progress}, dev start F1 {f1_by_bonus[0]:.4f}, and {f1:.4f} with a bonus of {bonus}", flush=True)
        if f1 > best:
            best = f1
            for split, scenes, scores in (("dev", dev, on_dev), ("test", test, score(model, test))):
                links = decode(scores, scenes, bonus)
                write_links(options.out / f"{options.model}.{split}.jsonl", [one.scene for one in scenes], links)


if __name__ == "__main__":
    main()
