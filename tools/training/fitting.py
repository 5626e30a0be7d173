"""Fitting the evaluation to samples, by gradient descent in JAX."""

from functools import partial

import jax
import numpy as np
import optax
from numpy.typing import NDArray

from games import Game
from model import Array, Model, Samples, batch_of, logits

BATCH = 1024
# For a model that knows nothing, and for one that has much to forget.
FRESH_RATE = 0.006
REFINING_RATE = 0.0004
WEIGHT_DECAY = 0.02


def loss(symmetries: NDArray[np.int64], model: Model, batch: Model) -> Array:
    """The cross-entropy between the model's chance of winning and the target."""
    return optax.sigmoid_binary_cross_entropy(logits(symmetries, model, batch), batch["target"]).mean()


def fit(game: Game, start: Model, samples: Samples, epochs: int, rate: float) -> tuple[Model, float]:
    """Returns the better of `start` and the fitted model on the last fiftieth of the samples, which the fit
    never sees, and its loss there."""
    learned, held_out = np.split(samples, [len(samples) * 49 // 50])
    steps = max(epochs * len(learned) // BATCH, 1)
    optimiser = optax.adamw(optax.cosine_decay_schedule(rate, steps, alpha=0.01), weight_decay=WEIGHT_DECAY)
    game_loss = partial(loss, game.symmetries())

    def step(model: Model, state: optax.OptState, batch: Model) -> tuple[Model, optax.OptState]:
        updates, state = optimiser.update(jax.grad(game_loss)(model, batch), state, model)
        return optax.apply_updates(model, updates), state

    model = jax.tree.map(jax.numpy.asarray, start)
    state, random, take_step = optimiser.init(model), np.random.default_rng(0), jax.jit(step)
    for _ in range(steps):
        batch = batch_of(learned.take(random.integers(len(learned), size=BATCH)))
        model, state = take_step(model, state, batch)
    judge = jax.jit(game_loss)
    judged = [(each, float(judge(each, batch_of(held_out)))) for each in (start, model)]
    return min(judged, key=lambda pair: pair[1])
