"""The policy: a weight for each feature of a move, fitted so that the search's choice gets the most."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float64]

# The marks that end a move in what `abalone selfplay --policy-samples` writes.
BEST_MOVE = 0xFFFF
OTHER_MOVE = 0xFFFE
POSITIONS_A_BATCH = 512
LEARNING_RATE = 0.12
# Adagrad starts from this sum of squares, so that a rare feature does not leap at its first sight.
CAUTION = 2.0


@dataclass(frozen=True)
class Batch:
    """Some positions' moves. Each position's run of moves starts with the best."""

    words: NDArray[np.intp]
    move_lengths: NDArray[np.intp]
    best_moves: NDArray[np.intp]

    @staticmethod
    def read(words: NDArray[np.uint16]) -> "Batch":
        ends = np.flatnonzero(words >= OTHER_MOVE)
        best_moves = np.flatnonzero(words[ends] == BEST_MOVE)
        return Batch(words.astype(np.intp), np.diff(ends, prepend=-1), best_moves)

    def chances(self, weights: Weights) -> Weights:
        """Each move's chance of being the best of its position."""
        starts = np.cumsum(self.move_lengths) - self.move_lengths
        odds = np.exp(np.add.reduceat(weights[self.words], starts))
        totals = np.add.reduceat(odds, self.best_moves)
        chances: Weights = odds / np.repeat(totals, np.diff(self.best_moves, append=len(odds)))
        return chances

    def gradient(self, weights: Weights) -> Weights:
        errors = self.chances(weights)
        errors[self.best_moves] -= 1
        gradient = np.bincount(self.words, np.repeat(errors, self.move_lengths), len(weights))
        gradient[OTHER_MOVE:] = 0
        return gradient.astype(np.float64)


def batches(words: NDArray[np.uint16]) -> list[NDArray[np.uint16]]:
    """Cuts the samples between positions."""
    cuts = np.flatnonzero(words == BEST_MOVE)[POSITIONS_A_BATCH::POSITIONS_A_BATCH]
    for index, cut in enumerate(cuts):
        while words[cut - 1] < OTHER_MOVE:
            cut -= 1
        cuts[index] = cut
    return np.split(words, cuts)


def with_marks(weights: Weights) -> Weights:
    """The weights, with zeros up to the marks so that any word can be looked up."""
    return np.pad(weights, (0, BEST_MOVE + 1 - len(weights)))


def loss(weights: Weights, words: NDArray[np.uint16]) -> float:
    """The mean of minus the logarithm of the best move's chance."""
    batch = Batch.read(words)
    return float(-np.log(batch.chances(with_marks(weights))[batch.best_moves]).mean())


def fit(start: Weights, samples: bytes, epochs: int) -> tuple[Weights, float]:
    """Returns the better of `start` and the fitted weights on a fiftieth of the samples, which the fit never
    sees, and its loss there."""
    parts = batches(np.frombuffer(samples, "<u2"))
    held_out = np.concatenate(parts[::50])
    learned = [part for index, part in enumerate(parts) if index % 50]
    weights = with_marks(start)
    squares, random = np.full(len(weights), CAUTION), np.random.default_rng(0)
    for epoch in range(epochs):
        for index in random.permutation(len(learned)):
            gradient = Batch.read(learned[index]).gradient(weights)
            squares += gradient**2
            weights -= LEARNING_RATE / (1 + epoch) * gradient / np.sqrt(squares)
    judged = [(each, loss(each, held_out)) for each in (start, weights[: len(start)])]
    return min(judged, key=lambda pair: pair[1])
