"""A pretrained encoder that decides at the token before each sentence, and a head that adds the linear model."""

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from .examples import Examples
from .layer import REACH, Layer, sentence_distances
from .stream import Vocabulary
from .vocabulary import prune

SUMMARY_SIZE = 128
VOICE_SIZE = 64


class TurnModel(nn.Module):
    table: Tensor
    scales: Tensor
    sharpness: Tensor

    def __init__(self, name: str, kept_tokens: list[int], input_names: list[str], layers: int, frozen: int) -> None:
        super().__init__()
        # One pass over the examples cannot overfit, and dropout is slow.
        pretrained = AutoModel.from_pretrained(
            name, dtype=torch.float32, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        width = pretrained.config.hidden_size
        self.opens_column, self.linear_column = input_names.index("sentence"), input_names.index("linear")

        # Frozen word vectors keep unseen languages in line with the trained ones, and can be 8-bit from the start.
        vectors = pretrained.get_input_embeddings().weight.detach()[kept_tokens]
        scales = vectors.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("table", (vectors / scales).round().to(torch.int8), persistent=False)
        self.register_buffer("scales", scales, persistent=False)
        pretrained.set_input_embeddings(None)
        self.embeddings = pretrained.embeddings.requires_grad_(False)
        self.layers = nn.ModuleList(Layer(layer) for layer in pretrained.encoder.layer[:layers])
        self.frozen = frozen
        self.layers[:frozen].requires_grad_(False)

        self.read_inputs = nn.Sequential(nn.Linear(len(input_names), SUMMARY_SIZE), nn.GELU())
        self.embed_inputs = nn.Linear(SUMMARY_SIZE, width)
        self.summarise = nn.Linear(width, SUMMARY_SIZE)
        self.mix = nn.Sequential(nn.Linear(width + 4 * SUMMARY_SIZE, SUMMARY_SIZE), nn.GELU())
        self.alone = nn.Linear(SUMMARY_SIZE, 1)
        self.correct = nn.Sequential(
            nn.Linear(2 * SUMMARY_SIZE + 2, SUMMARY_SIZE), nn.GELU(), nn.Linear(SUMMARY_SIZE, 1)
        )
        self.register_buffer("sharpness", torch.ones(()))
        # Only for training: telling who else in the window is the same speaker teaches the model to follow voices.
        self.voice = nn.Linear(width + SUMMARY_SIZE, 2 * VOICE_SIZE)

    def linear_odds(self, inputs: Tensor) -> Tensor:
        return 2 * inputs[..., self.linear_column]

    def read(self, tokens: Tensor, inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """At each token: the log-odds of a new turn, those without the linear model, and the sentence's state."""
        # Shown the linear model's answer, the layers would have too little left to learn from.
        context = self.read_inputs(inputs * (torch.arange(inputs.size(-1)) != self.linear_column))
        opens_sentence = inputs[..., self.opens_column]
        distances = sentence_distances(opens_sentence).to(context.dtype)
        states = self.embeddings(inputs_embeds=self.table[tokens].float() * self.scales[tokens]).to(context.dtype)
        for depth, layer in enumerate(self.layers):
            # Added above the frozen layers, which then need no backward pass.
            if depth == self.frozen:
                states = states + opens_sentence[..., None].to(context.dtype) * self.embed_inputs(context)
            states = layer(states, distances)
        summaries = self.summarise(states)
        before, own = (
            members @ summaries / members.sum(-1, keepdim=True).clamp(min=1)
            for members in (distances[:, REACH - 1], distances[:, REACH])
        )
        boundary = self.mix(torch.cat([states, before, own, before * own, context], dim=-1))
        alone, linear = self.alone(boundary).float(), self.linear_odds(inputs)[..., None]
        together = (alone + linear) / 2 + self.correct(torch.cat([boundary, context, alone, linear], dim=-1))
        return together[..., 0], alone[..., 0], torch.cat([states, own], dim=-1)

    def forward(self, tokens: Tensor, inputs: Tensor) -> Tensor:
        return self.sharpness * self.read(tokens, inputs)[0]

    def same_speaker(self, sentences: Tensor) -> Tensor:
        """For each two tokens, the log-odds that their sentences have one speaker."""
        queries, keys = self.voice(sentences).chunk(2, dim=-1)
        return (queries @ keys.transpose(1, 2)).float() / VOICE_SIZE**0.5


def load_vocabulary(name: str, examples: Examples, size: int) -> tuple[Vocabulary, list[int]]:
    """The pruned vocabulary, and the pretrained model's id for each of its tokens."""
    wrapper = AutoTokenizer.from_pretrained(name)
    tokenizer = wrapper.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer, kept = prune(tokenizer, examples.documents, size)
    return Vocabulary(tokenizer, kept.index(wrapper.cls_token_id), kept.index(wrapper.sep_token_id)), kept
