# Checks that pysubs2, ffmpeg, ConvoKit and Hugging Face datasets read back what subturn writes.
#   python bench/consumers.py [SUBTITLES...]        (pip install pysubs2 convokit datasets)
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import datasets
import pysubs2
from convokit import Corpus

ROOT = Path(__file__).parent.parent
AWKWARD = """1
00:00:01,001 --> 00:00:03,337
- O'DELL: Is 3 < 4 & 5 > 2?
- <i>=SUM(A1), "they" said.</i>

2
00:00:03,400 --> 00:00:05,999
ÉLODIE: Type C:\\temp --> there,
then wait.

3
01:00:06,000 --> 01:00:08,000
- 船来了。
- [gasps] هل أنت جاهز؟
"""

TEXT, WHOLE, NUMBER = (datasets.Value(kind) for kind in ("string", "int64", "float64"))
TURN = datasets.Features(
    dict.fromkeys(["source", "speaker", "text", "lang", "model"], TEXT)
    | dict.fromkeys(["start", "end", "confidence"], NUMBER)
    | {"turn": WHOLE, "sentences": [TEXT], "film": {"imdb": TEXT, "year": WHOLE, "genre": [TEXT]}}
)

Times = set[tuple[int, int]]


def node(*arguments: str | Path) -> str:
    return subprocess.run(["node", *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT).stdout


def write(inputs: list[Path], kind: str, out: Path, *options: str) -> Path:
    node("dist/src/cli/main.js", "segment", *inputs, "--format", kind, "--out", out, *options)
    return out


def records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def times_of_speech(source: Path) -> Times:
    """The times of the input's cues that hold speech, in milliseconds."""
    script = """
    const { cues, sentences } = await (await import('subturn')).readDocument(process.argv[1]);
    console.log(JSON.stringify(sentences.flatMap(({ spans }) => spans.map(({ cue }) => cues[cue]))));
    """
    cues = json.loads(node("--input-type=module", "-e", script, source))
    timed = [cue for cue in cues if None not in (cue["start"], cue["end"])]
    return {(round(1000 * cue["start"]), round(1000 * cue["end"])) for cue in timed}


def check_events(path: Path, times: Times, words: set[str], tolerance: int) -> None:
    events = pysubs2.load(str(path), "utf-8-sig").events
    shifts = range(-tolerance, tolerance + 1)
    found = {(event.start + a, event.end + b) for event in events for a in shifts for b in shifts}
    assert times <= found, f"{path} lacks the times {sorted(times - found)[:3]}"
    text = letters("".join(event.plaintext for event in events))
    missing = [word for word in words if word not in text]
    assert not missing, f"{path} lacks the words {missing[:3]}"


def check_subtitles(source: Path, folder: Path) -> None:
    turns = records(write([source], "jsonl", folder / "turns.jsonl"))
    words = {word for turn in turns for word in re.findall(r"[^\W_]+", turn["text"])}
    times = times_of_speech(source)
    for kind in ("srt", "vtt", "ass"):
        path = write([source], kind, folder / f"out.{kind}")
        # ASS counts hundredths of a second.
        tolerance = 5 if kind == "ass" else 0
        check_events(path, times, words, tolerance)
        converted = folder / f"ffmpeg-{kind}.{'ass' if kind == 'ass' else 'vtt'}"
        command = ["ffmpeg", "-v", "error", "-y", "-i", str(path), str(converted)]
        ffmpeg = subprocess.run(command, capture_output=True, text=True, check=False)
        assert ffmpeg.returncode == 0 and not ffmpeg.stderr, ffmpeg.stderr
        check_events(converted, {(start, end) for start, end in times if end > start}, words, tolerance)
    names = {event.name for event in pysubs2.load(str(folder / "out.ass"), "utf-8-sig").events}
    assert names >= {turn["speaker"].replace(",", ";") for turn in turns if turn["speaker"]}
    print(f"pysubs2, ffmpeg: srt, vtt and ass of {source.name}, {len(times)} cues")


def check_datasets(sources: list[Path], folder: Path) -> None:
    def load(builder: str, path: Path, **options: Any) -> Any:
        return datasets.load_dataset(builder, data_files=str(path), cache_dir=str(folder / "cache"), **options)["train"]

    for kind, column in (("jsonl", "text"), ("chat", "messages"), ("pairs", "response")):
        path = write(sources, kind, folder / f"{kind}.jsonl")
        assert list(load("json", path)[column]) == [record[column] for record in records(path)]
    turns = records(folder / "jsonl.jsonl")
    # Types are guessed from the first chunk, which may name no speaker. Small chunks stand in for a large file.
    assert len(load("json", folder / "jsonl.jsonl", features=TURN, chunksize=1000)) == len(turns)
    for kind in ("chat", "pairs"):
        assert len(load("json", folder / f"{kind}.jsonl", chunksize=8000)) == len(records(folder / f"{kind}.jsonl"))
    assert len(load("json", write(sources, "json", folder / "all.json"))) == len(sources)
    rows = load("csv", write(sources, "csv", folder / "all.csv"))
    assert list(rows["turn"]) == [turn["turn"] for turn in turns] and rows.column_names[0] == "source"
    print(f"datasets: jsonl, json, csv, chat and pairs, {len(turns)} turns")


def check_convokit(sources: list[Path], folder: Path) -> None:
    path = write(sources, "convokit", folder / "corpus")
    corpus = Corpus(filename=str(path))
    written = records(path / "utterances.jsonl")
    assert [utterance.text for utterance in corpus.iter_utterances()] == [record["text"] for record in written]
    for conversation in corpus.iter_conversations():
        assert conversation.check_integrity(verbose=False) and conversation.meta["source"]
        order = [utterance.id for utterance in conversation.get_chronological_utterance_list()]
        assert order == [utterance.id for utterance in conversation.get_longest_paths()[0]]
    assert len(corpus.get_utterances_dataframe()) == len(written)
    corpus.dump("copy", base_path=str(folder))
    assert len(Corpus(filename=str(folder / "copy")).get_utterance_ids()) == len(written)
    print(f"ConvoKit: {len(written)} utterances in {len(corpus.get_conversation_ids())} conversations")


def main() -> None:
    datasets.disable_progress_bars()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        awkward = folder / "awkward.srt"
        awkward.write_text(AWKWARD, "utf-8")
        sources = [ROOT / "examples/ferry.srt", awkward, *(Path(path).resolve() for path in sys.argv[1:])]
        for source in sources:
            check_subtitles(source, folder)
        check_datasets(sources, folder)
        check_convokit(sources, folder)


if __name__ == "__main__":
    main()
