"""The pretrained encoder that every model fine-tunes, and the paper's way to spell a line for it."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from training.threads.examples import Line

LINE, SELF = "[LINE]", "[SELF]"
POOL = 6
"""The candidates for a line's parent: itself and the five lines before."""
GROUP = 16

Tokens = dict[str, Tensor]


class Encoder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.tokenizer.add_tokens([LINE, SELF], special_tokens=True)
        # Dropout and fused attention are both slow on a CPU, where there is time for too few epochs to overfit.
        self.network = AutoModel.from_pretrained(
            name,
            dtype=torch.float32,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.network.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)
        self.width: int = self.network.config.hidden_size

    @property
    def device(self) -> torch.device:
        return self.network.device

    def spell(self, line: Line) -> str:
        """Equation 2, less the [CLS] that the tokenizer adds."""
        return f"{line.speaker} {self.tokenizer.sep_token} {line.text} {LINE}"

    def tokenize(
        self, texts: list[str], seconds: list[str] | None = None, *, limit: int, cut: str = "right"
    ) -> list[Tokens]:
        self.tokenizer.truncation_side = cut
        columns = self.tokenizer(texts, seconds, truncation=True, max_length=limit, return_attention_mask=True)
        return [{name: torch.tensor(rows[i]) for name, rows in columns.items()} for i in range(len(texts))]

    def forward(self, texts: list[Tokens]) -> tuple[Tensor, Tensor]:
        """A vector for each token of each text, and the mask of those that are not padding."""
        lengths = torch.tensor([len(text["input_ids"]) for text in texts])
        order = lengths.argsort()
        # Texts of like length go together, or most of the work would be on padding.
        with torch.autocast(self.device.type, torch.bfloat16):
            rows = [row for group in order.split(GROUP) for row in self.encode([texts[i] for i in group])]
        states = pad_sequence([rows[i] for i in order.argsort()], batch_first=True)
        return states, (torch.arange(states.size(1)) < lengths[:, None]).to(self.device)

    def encode(self, texts: list[Tokens]) -> Tensor:
        inputs = {
            name: pad_sequence(
                [text[name] for text in texts],
                batch_first=True,
                padding_value=self.tokenizer.pad_token_id if name == "input_ids" else 0,
            ).to(self.device)
            for name in texts[0]
        }
        return self.network(**inputs).last_hidden_state.float()
