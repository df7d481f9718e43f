"""A pretrained encoder that reads timing and layout beside the words, and decides every boundary of a window."""

import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

from .examples import Examples
from .stream import Vocabulary
from .vocabulary import prune

VOICE_SIZE = 64


class TurnModel(nn.Module):
    table: torch.Tensor
    scales: torch.Tensor

    def __init__(self, pretrained: str, kept_tokens: list[int], input_count: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(pretrained, add_pooling_layer=False, dtype=torch.float32)
        width = self.encoder.config.hidden_size

        # Frozen word vectors keep unseen languages in line with the trained ones, and can be 8-bit from the start.
        vectors = self.encoder.get_input_embeddings().weight.detach()[kept_tokens]
        scales = vectors.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("table", (vectors / scales).round().to(torch.int8), persistent=False)
        self.register_buffer("scales", scales, persistent=False)
        self.encoder.set_input_embeddings(None)

        self.read_inputs = nn.Sequential(nn.Linear(input_count, 128), nn.GELU())
        self.embed_inputs = nn.Linear(128, width)
        nn.init.normal_(self.embed_inputs.weight, std=0.01)
        nn.init.zeros_(self.embed_inputs.bias)
        self.mix = nn.Sequential(nn.Linear(width + 128, 128), nn.GELU())
        self.decide = nn.Linear(128, 1)
        # Only for training: telling who else in the window is the same speaker teaches the model to follow voices.
        self.voice = nn.Linear(width, 2 * VOICE_SIZE)

    def read(self, tokens: torch.Tensor, inputs: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The log-odds of a new turn at each token, and the encoder's state there."""
        context = self.read_inputs(inputs)
        opens_sentence = inputs[..., :1]
        words = self.table[tokens].float() * self.scales[tokens]
        states = self.encoder(inputs_embeds=words + opens_sentence * self.embed_inputs(context)).last_hidden_state
        return self.decide(self.mix(torch.cat([states, context], dim=-1))).squeeze(-1).float(), states

    def forward(self, tokens: torch.Tensor, inputs: torch.Tensor) -> torch.Tensor:
        return self.read(tokens, inputs)[0]

    def same_speaker(self, states: torch.Tensor) -> torch.Tensor:
        """For each two tokens, the log-odds that their sentences have one speaker."""
        queries, keys = self.voice(states).chunk(2, dim=-1)
        return (queries @ keys.transpose(1, 2)).float() / VOICE_SIZE**0.5


def load_pretrained(name: str, examples: Examples, vocabulary_size: int | None) -> tuple[TurnModel, Vocabulary]:
    wrapper = AutoTokenizer.from_pretrained(name)
    tokenizer = wrapper.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    kept = list(range(tokenizer.get_vocab_size()))
    if vocabulary_size:
        tokenizer, kept = prune(tokenizer, examples.documents, vocabulary_size)
    vocabulary = Vocabulary(tokenizer, kept.index(wrapper.cls_token_id), kept.index(wrapper.sep_token_id))
    return TurnModel(name, kept, len(examples.input_names)), vocabulary
