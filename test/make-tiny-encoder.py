"""Remakes test/fixtures/encoder: a toy model from the real recipe, and the training code's probabilities for it.

From the repository's root, after `npm run build`: python test/make-tiny-encoder.py
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

OUT = Path("test/fixtures/encoder")
SPECIAL = {"cls_token": "<s>", "pad_token": "<pad>", "sep_token": "</s>", "unk_token": "<unk>"}


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def export_ferry(work):
    title = work / "titles/ferry"
    title.mkdir(parents=True)
    for name, copy in {"ferry.srt": "en.srt", "ferry.fr.srt": "fr.srt", "ferry.fountain": "script.fountain"}.items():
        shutil.copy(f"examples/{name}", title / copy)
    subturn = ["node", "dist/src/cli/main.js"]
    run(*subturn, "project-speakers", title.parent, "--out", work / "corpus.jsonl")
    run(*subturn, "train", work / "corpus.jsonl", "--export", "encoder", "--out", work / "examples.jsonl")
    return work / "examples.jsonl"


def save_untrained(examples, folder):
    texts = [text for line in examples.read_text().splitlines()[1:] for text in json.loads(line)["texts"]]
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.NFKC(), pre_tokenizers.Metaspace()
    trainer = trainers.UnigramTrainer(vocab_size=200, special_tokens=list(SPECIAL.values()), unk_token="<unk>")
    tokenizer.train_from_iterator(texts, trainer)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL).save_pretrained(folder)
    size = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    # Large weights, so that a wrong token or window shows in the result.
    BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size(), initializer_range=0.3, **size)).save_pretrained(folder)


with tempfile.TemporaryDirectory() as scratch:
    work = Path(scratch)
    examples = export_ferry(work)
    untrained = work / "untrained"
    save_untrained(examples, untrained)
    recipe = [sys.executable, "-m", "training.turns", examples, examples, "--checkpoint", work / "toy.pt"]
    run(*recipe, "--out", OUT, "--encoder", untrained, "--frozen", 1, "--windows", 800, "--workers", 1)
    (OUT / "reference.json").write_text(run(sys.executable, "-m", "training.turns.reference", OUT, examples))
