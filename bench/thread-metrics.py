"""Checks the thread metrics against scikit-learn and scipy, on the default model's links and on spoiled ones.

python bench/thread-metrics.py DATA
"""

import csv
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import entropy
from sklearn.metrics import accuracy_score, adjusted_rand_score, mutual_info_score
from sklearn.metrics.cluster import contingency_matrix

COMMAND = Path(__file__).parent.parent / "dist/src/cli/main.js"


def subturn(*arguments: str | Path) -> str:
    return subprocess.run(["node", COMMAND, *arguments], check=True, capture_output=True, text=True).stdout


def scores(gold: list[int], found: list[int]) -> dict[str, float]:
    size = len(gold)
    graphs = (coo_array((np.ones(size), (range(size), parents)), shape=(size, size)) for parents in (gold, found))
    truth, guess = (connected_components(graph, directed=False)[1] for graph in graphs)
    shared = contingency_matrix(truth, guess)
    true_sizes, found_sizes = shared.sum(1), shared.sum(0)
    f1 = 2 * shared / np.add.outer(true_sizes, found_sizes)
    variation = entropy(true_sizes) + entropy(found_sizes) - 2 * mutual_info_score(truth, guess)
    return {
        "link": accuracy_score(gold, found),
        "ari": adjusted_rand_score(truth, guess),
        "oneMinusVi": 1 - variation / np.log(size),
        "shenF1": true_sizes @ f1.max(1) / size,
        "oneToOne": shared[linear_sum_assignment(shared, maximize=True)].sum() / size,
        "exactF1": 2 * (f1 == 1).sum() / sum(shared.shape),
    }


def spoil(links: list[dict[str, Any]], share: float) -> list[dict[str, Any]]:
    """Points that share of the lines at any line of their scene, so that threads interleave."""
    scenes: dict[tuple[str, str], list[str]] = {}
    for link in links:
        scenes.setdefault((link["document"], link["scene"]), []).append(link["id"])
    return [
        {**link, "parent": random.choice(scenes[link["document"], link["scene"]])} if random.random() < share else link
        for link in links
    ]


def main(data: str) -> None:
    random.seed(1)
    annotations = Path(data) / "threads/dev.tsv"
    with annotations.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        speech = [row for row in rows if row["new_line_no"].startswith("D")]
    index = {(row["filename"], row["new_line_no"]): i for i, row in enumerate(speech)}
    gold = [index.get((row["filename"], row["anno"]), i) for i, row in enumerate(speech)]
    links = [json.loads(line) for line in subturn("threads", annotations, "--format", "jsonl").splitlines()]
    systems = {f"spoiled-{share}": spoil(links, share / 100) for share in (0, 10, 50)}

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"{name}.jsonl" for name in systems]
        for path, own in zip(paths, systems.values(), strict=True):
            path.write_text("".join(json.dumps(link) + "\n" for link in own), encoding="utf-8")
        table = json.loads(subturn("eval", "--task", "threads", annotations, "--json", "--links", *paths))
    ours = {row["name"]: row["scores"] for row in table["rows"]}

    print("| links | largest difference over the six metrics |\n|---|---|")
    for name, own in systems.items():
        found = [index[link["document"], link["parent"] or link["id"]] for link in own]
        gap = max(abs(value - ours[name][metric]["value"]) for metric, value in scores(gold, found).items())
        print(f"| {name} | {gap:.1e} |")


if __name__ == "__main__":
    main(sys.argv[1])
