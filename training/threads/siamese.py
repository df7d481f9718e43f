"""The paper's encoder baseline (equations 2 to 5), with soft attention (6 to 10) and the thread loss (14 to 16)."""

import random

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from training.threads.encoder import POOL, SELF, Encoder
from training.threads.examples import Scene
from training.threads.model import LinkModel, Prepared

NEGATIVES = 5
FEATURE_WIDTH = 250
THREAD_LOSS_WEIGHT = 0.1
LINE_TOKENS, CONTEXT_TOKENS = 48, 32

Pair = tuple[int, int, int]
"""A scene of the batch, a line of that scene, and a candidate for its parent."""


class SoftAlignment(nn.Module):
    """Yu & Joty's alignment of two lines, token by token, pooled by mean and maximum."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.width = 16 * width

    def forward(self, tokens: Tensor, mask: Tensor, lines: Tensor, candidates: Tensor) -> Tensor:
        packed = pack_padded_sequence(tokens, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        states, _ = pad_packed_sequence(self.lstm(packed)[0], batch_first=True, total_length=tokens.size(1))
        line, candidate = (states[lines], mask[lines]), (states[candidates], mask[candidates])
        return torch.cat([self.attend(*line, *candidate), self.attend(*candidate, *line)], dim=-1)

    @staticmethod
    def attend(own: Tensor, own_mask: Tensor, other: Tensor, other_mask: Tensor) -> Tensor:
        weights = (own @ other.transpose(1, 2)).masked_fill(~other_mask[:, None, :], -torch.inf).softmax(-1)
        attended = weights @ other
        enhanced = torch.cat([own, attended, own - attended, own * attended], dim=-1)
        padding = ~own_mask[..., None]
        mean = enhanced.masked_fill(padding, 0).sum(1) / own_mask.sum(1, keepdim=True)
        return torch.cat([mean, enhanced.masked_fill(padding, -torch.inf).amax(1)], dim=-1)


class Siamese(LinkModel):
    """Encodes a line, a candidate and the candidate's context apart, and scores each pair on its own."""

    def __init__(self, encoder: Encoder, *, attention: bool = False, thread_loss: bool = False) -> None:
        super().__init__(encoder)
        self.alignment = SoftAlignment(encoder.width) if attention else None
        self.same_speaker = nn.Embedding(2, FEATURE_WIDTH)
        self.same_turn = nn.Embedding(2, FEATURE_WIDTH)
        self.distance = nn.Embedding(POOL + 1, FEATURE_WIDTH)
        width = encoder.width + (self.alignment.width if self.alignment else 4 * encoder.width) + 3 * FEATURE_WIDTH
        self.link = nn.Sequential(nn.Linear(width, encoder.width), nn.Tanh(), nn.Linear(encoder.width, 1))
        self.thread = nn.Linear(width, 1) if thread_loss else None
        self.self_link = encoder.tokenize([SELF], limit=LINE_TOKENS)

    def prepare(self, scene: Scene) -> Prepared:
        spelled = [self.encoder.spell(line) for line in scene.lines]
        contexts, so_far = [], scene.heading.split()
        for line, text in zip(scene.lines, spelled, strict=True):
            so_far += " ".join(line.directions).split()
            contexts.append(" ".join(so_far[-CONTEXT_TOKENS:]))
            so_far += text.split()
        return Prepared(
            scene,
            {
                "lines": self.encoder.tokenize(spelled, limit=LINE_TOKENS),
                "contexts": self.encoder.tokenize(contexts, limit=CONTEXT_TOKENS, cut="left"),
            },
        )

    def loss(self, batch: list[Prepared]) -> Tensor:
        pairs: list[Pair] = []
        for s, prepared in enumerate(batch):
            for i, parent in enumerate(prepared.scene.parents):
                others = [j for j in range(i + 1) if j != parent]
                pairs += [(s, i, j) for j in [parent, *random.sample(others, min(NEGATIVES, len(others)))]]
        vectors = self.represent(batch, pairs)
        linked = [batch[s].scene.parents[i] == j for s, i, j in pairs]
        loss = binary_cross_entropy_with_logits(self.link(vectors)[:, 0], vectors.new_tensor(linked))
        if self.thread is None:
            return loss
        together = [batch[s].scene.threads[i] == batch[s].scene.threads[j] for s, i, j in pairs]
        thread_loss = binary_cross_entropy_with_logits(self.thread(vectors)[:, 0], vectors.new_tensor(together))
        return loss + THREAD_LOSS_WEIGHT * thread_loss

    def scores(self, batch: list[Prepared]) -> Tensor:
        slots = [(s, i, i - d) for s, one in enumerate(batch) for i in range(len(one.scene.lines)) for d in range(POOL)]
        scores = self.link(self.represent(batch, [(s, i, max(j, 0)) for s, i, j in slots]))[:, 0]
        before_scene = torch.tensor([j < 0 for _, _, j in slots], device=scores.device)
        return scores.masked_fill(before_scene, -torch.inf).view(-1, POOL)

    def represent(self, batch: list[Prepared], pairs: list[Pair]) -> Tensor:
        """Equation 3, or 10. Each text is encoded once, however many pairs it is in."""
        tokens, mask = self.encoder([text for one in batch for text in one.texts["lines"]] + self.self_link)
        contexts, _ = self.encoder([text for one in batch for text in one.texts["contexts"]])
        offsets = [0]
        for one in batch:
            offsets.append(offsets[-1] + len(one.scene.lines))
        rows = []
        for s, i, j in pairs:
            line, other = batch[s].scene.lines[i], batch[s].scene.lines[j]
            texts = [offsets[s] + i, offsets[-1] if i == j else offsets[s] + j, offsets[s] + j]
            rows.append([*texts, line.speaker == other.speaker, line.turn == other.turn, min(abs(i - j), POOL)])
        lines, candidates, context, same_speaker, same_turn, distance = torch.tensor(rows, device=tokens.device).T
        if self.alignment:
            both = self.alignment(tokens, mask, lines, candidates)
        else:
            own, candidate = tokens[lines, 0], tokens[candidates, 0]
            both = torch.cat([candidate, own, own - candidate, own * candidate], dim=-1)
        features = [self.same_speaker(same_speaker), self.same_turn(same_turn), self.distance(distance)]
        return torch.cat([contexts[context, 0], both, *features], dim=-1)
