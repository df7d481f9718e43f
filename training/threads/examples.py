"""Reads the scenes that `subturn train --task threads --export` writes, and writes links for `subturn eval`."""

import json
from dataclasses import dataclass
from pathlib import Path

VERSION = 1


@dataclass(frozen=True)
class Line:
    id: str
    speaker: str
    text: str
    turn: int
    directions: list[str]


@dataclass(frozen=True)
class Scene:
    document: str
    id: str
    heading: str
    lines: list[Line]
    parents: list[int]
    """The index of each line's parent. A line that starts a thread is its own parent."""
    threads: list[int]


def read_scenes(path: Path) -> list[Scene]:
    scenes = []
    with path.open(encoding="utf-8") as file:
        for row in map(json.loads, file):
            if row.get("version") != VERSION:
                raise SystemExit(f"{path}: not version {VERSION} of the thread examples; export them again")
            lines = [
                Line(line["id"], line["speaker"] or "", line["text"], line["turn"], line["directions"])
                for line in row["lines"]
            ]
            heading = row["heading"] or ""
            scenes.append(Scene(row["document"], row["scene"], heading, lines, row["parents"], row["threads"]))
    return scenes


def write_links(path: Path, scenes: list[Scene], predicted: list[list[int]]) -> None:
    """Writes the fields of `subturn threads --format jsonl` that are scored. The file appears whole or not at all."""
    rows = (
        {
            "document": scene.document,
            "scene": scene.id,
            "id": scene.lines[i].id,
            "parent": None if parent == i else scene.lines[parent].id,
        }
        for scene, parents in zip(scenes, predicted, strict=True)
        for i, parent in enumerate(parents)
    )
    partial = path.with_suffix(".partial")
    partial.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    partial.replace(path)
