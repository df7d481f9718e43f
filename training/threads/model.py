"""What the training loop asks of a model."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from torch import Tensor, nn

from training.threads.encoder import Encoder, Tokens
from training.threads.examples import Scene


@dataclass(frozen=True)
class Prepared:
    """A scene with the texts that one model reads of it, tokenized once."""

    scene: Scene
    texts: dict[str, list[Tokens]]


class LinkModel(nn.Module, ABC):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    @abstractmethod
    def prepare(self, scene: Scene) -> Prepared: ...

    @abstractmethod
    def loss(self, batch: list[Prepared]) -> Tensor: ...

    @abstractmethod
    def scores(self, batch: list[Prepared]) -> Tensor:
        """A row for each line and a column for each distance to its parent: 0 starts a thread."""
