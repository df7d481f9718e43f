"""The paper's 6-way classifier (equations 11 to 13), after Ma, Zhang & Zhao (2022)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from training.threads.encoder import POOL, Encoder
from training.threads.examples import Scene
from training.threads.model import LinkModel, Prepared

PAIR_TOKENS = 64
HEADS = 4
OUT_OF_REACH = -100


class SynLstm(nn.Module):
    """One direction of Xu et al.'s LSTM, whose second input gate lets in a second, structural input."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.from_plain = nn.Linear(width, 4 * hidden)
        self.from_structure = nn.Linear(width, 4 * hidden)
        self.from_state = nn.Linear(hidden, 6 * hidden, bias=False)

    def forward(self, plain: Tensor, structure: Tensor, present: Tensor) -> Tensor:
        state = cell = plain.new_zeros(plain.size(0), self.hidden)
        states = []
        inputs = self.from_plain(plain).unbind(1), self.from_structure(structure).unbind(1), present.unbind(1)
        for of_plain, of_structure, here in zip(*inputs, strict=True):
            x, g, h = of_plain.chunk(4, -1), of_structure.chunk(4, -1), self.from_state(state).chunk(6, -1)
            forget, output = (x[0] + g[0] + h[0]).sigmoid(), (x[1] + g[1] + h[1]).sigmoid()
            written = (x[2] + h[2]).sigmoid() * (x[3] + h[3]).tanh() + (g[2] + h[4]).sigmoid() * (g[3] + h[5]).tanh()
            cell = (forget * cell + written) * here[:, None]
            state = output * cell.tanh()
            states.append(state)
        return torch.stack(states, dim=1)


class SixWay(LinkModel):
    """Encodes a line together with each candidate, and picks one of the six."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        width = encoder.width
        self.speaker_attention = nn.MultiheadAttention(width, HEADS, batch_first=True)
        self.backwards, self.forwards = SynLstm(width, width // 2), SynLstm(width, width // 2)
        self.head = nn.Sequential(nn.Linear(4 * width, width), nn.Tanh(), nn.Linear(width, 1))

    def prepare(self, scene: Scene) -> Prepared:
        spelled = [self.encoder.spell(line) for line in scene.lines]
        pairs = [(spelled[i - d], spelled[i]) for i in range(len(spelled)) for d in range(min(POOL, i + 1))]
        candidates, lines = map(list, zip(*pairs, strict=True))
        return Prepared(scene, {"pairs": self.encoder.tokenize(candidates, lines, limit=PAIR_TOKENS)})

    def loss(self, batch: list[Prepared]) -> Tensor:
        distances = [i - parent for one in batch for i, parent in enumerate(one.scene.parents)]
        targets = torch.tensor([d if 0 <= d < POOL else OUT_OF_REACH for d in distances], device=self.encoder.device)
        return cross_entropy(self.scores(batch), targets, ignore_index=OUT_OF_REACH)

    def scores(self, batch: list[Prepared]) -> Tensor:
        tokens, _ = self.encoder([text for one in batch for text in one.texts["pairs"]])
        speakers = self.candidate_speakers(batch)
        present = speakers >= 0
        pairs = tokens.new_zeros(*present.shape, tokens.size(-1))
        pairs[present] = tokens[:, 0]
        other_speaker = (speakers[:, :, None] != speakers[:, None, :]).repeat_interleave(HEADS, dim=0)
        structure, _ = self.speaker_attention(pairs, pairs, pairs, attn_mask=other_speaker)
        backwards = self.backwards(pairs, structure, present)
        forwards = self.forwards(pairs.flip(1), structure.flip(1), present.flip(1)).flip(1)
        each = torch.cat([backwards, forwards], dim=-1)
        own = each[:, :1].expand_as(each)
        scores = self.head(torch.cat([own, each, own * each, own - each], dim=-1))[..., 0]
        return scores.masked_fill(~present, -torch.inf)

    def candidate_speakers(self, batch: list[Prepared]) -> Tensor:
        """For each line, a number for the speaker at each distance, or -1 before the scene."""
        rows = []
        for one in batch:
            names = [line.speaker for line in one.scene.lines]
            rows += [[names.index(names[i - d]) if d <= i else -1 for d in range(POOL)] for i in range(len(names))]
        return torch.tensor(rows, device=self.encoder.device)
