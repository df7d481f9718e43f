"""A pretrained transformer layer whose attention also knows how many sentences apart two tokens are."""

from typing import Any

import torch
from torch import Tensor, nn

REACH = 4
"""Sentences farther apart than this are all alike."""


def sentence_distances(opens_sentence: Tensor) -> Tensor:
    """One-hot, by window, distance from -REACH to REACH, and two tokens: how far the second's sentence is ahead."""
    sentence = opens_sentence.cumsum(1)
    ahead = (sentence[:, None, None, :] - sentence[:, None, :, None]).clamp(-REACH, REACH)
    return (ahead == torch.arange(-REACH, REACH + 1)[:, None, None]).float()


class Layer(nn.Module):
    def __init__(self, pretrained: Any) -> None:
        super().__init__()
        attention = pretrained.attention.self
        self.heads, self.head_size = attention.num_attention_heads, attention.attention_head_size
        self.query, self.key, self.value = attention.query, attention.key, attention.value
        self.attended, self.expand, self.contract = (
            pretrained.attention.output,
            pretrained.intermediate,
            pretrained.output,
        )
        # Pretrained on single sentences, it would blur a window into one: so heads start out more or less near-sighted.
        slopes = torch.logspace(-1, 2, self.heads, base=2)
        self.nearness = nn.Parameter(-slopes[:, None] * torch.arange(-REACH, REACH + 1).abs().sqrt())

    def forward(self, states: Tensor, distances: Tensor) -> Tensor:
        windows, length, _ = states.shape
        query, key, value = (
            project(states).view(windows, length, self.heads, self.head_size).transpose(1, 2)
            for project in (self.query, self.key, self.value)
        )
        bias = torch.bmm(self.nearness.expand(windows, -1, -1), distances.flatten(2)).view(windows, -1, length, length)
        weights = ((query * self.head_size**-0.5) @ key.transpose(2, 3) + bias).softmax(-1)
        states = self.attended((weights @ value).transpose(1, 2).flatten(2), states)
        return self.contract(self.expand(states), states)
