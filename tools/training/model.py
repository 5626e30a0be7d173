"""The evaluation in floating point, how it is fitted, and the integers that the engine reads."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from games import HIDDEN, SYMMETRIES, TERMS, Game

Model = dict[str, jax.Array]
Samples = NDArray[np.void]

FILTERS = HIDDEN // SYMMETRIES
BATCH = 1024
LEARNING_RATE = 0.006
WEIGHT_DECAY = 0.02
# Terms run up to dozens, so their weights must move in smaller steps than the network's.
TERM_SCALE = 0.25
STAGE_SCALE = 0.1

# The engine's fixed-point scales.
UNITS_A_LOGIT = 2048
HIDDEN_ONE = 256
OUTPUT_ONE = 64
OUTPUT_LIMIT = 127 / OUTPUT_ONE


def untrained(game: Game, network: bool) -> Model:
    """A model that knows only that a lead is good. Without `network` it stays linear."""
    to_go = np.arange(game.most_to_go)
    lead = np.zeros(game.stages)
    lead[: to_go.size**2] = (to_go[None, :] - to_go[:, None]).ravel()
    model = {"terms": jnp.zeros(TERMS), "by_stage": jnp.zeros((game.stages, TERMS)), "lead": jnp.array(lead)}
    if network:
        model["inputs"] = 0.08 * jax.random.normal(jax.random.key(0), (game.inputs, FILTERS))
        model["bias"] = jnp.full(FILTERS, 0.2)
        model["output"] = jnp.resize(jnp.array([0.1, -0.1]), (FILTERS,))
    return model


def term_weights(model: Model) -> jax.Array:
    """Rare stages lean on what all stages share. The last term is always 1."""
    return (TERM_SCALE * model["terms"] + STAGE_SCALE * model["by_stage"]).at[:, -1].add(model["lead"])


def hidden_layer(model: Model, symmetries: NDArray[np.int64]) -> tuple[jax.Array, jax.Array, jax.Array]:
    """Each filter serves in all 12 orientations, so one sample teaches as much as its 12 images."""
    inputs = model["inputs"][symmetries.T].reshape(-1, HIDDEN)
    output = jnp.clip(model["output"], -OUTPUT_LIMIT, OUTPUT_LIMIT)
    return inputs, jnp.tile(model["bias"], SYMMETRIES), jnp.tile(output, SYMMETRIES)


def loss(symmetries: NDArray[np.int64], model: Model, batch: Model) -> jax.Array:
    """The cross-entropy between the model's chance of winning and the target."""
    logits = (term_weights(model)[batch["stage"]] * batch["terms"]).sum(axis=1)
    if "inputs" in model:
        inputs, bias, output = hidden_layer(model, symmetries)
        logits += jnp.clip(batch["planes"].astype(jnp.float32) @ inputs + bias, 0, 1) ** 2 @ output
    return jnp.mean(optax.sigmoid_binary_cross_entropy(logits, batch["target"]))


def batch_of(samples: Samples) -> dict[str, NDArray[np.generic]]:
    batch = {name: np.ascontiguousarray(samples[name]) for name in ("terms", "stage", "target")}
    return batch | {"planes": np.unpackbits(samples["planes"], axis=1, bitorder="little")}


def fit(game: Game, model: Model, samples: Samples, epochs: int) -> tuple[Model, float]:
    """Returns the fitted model, and its loss on the last fiftieth of the samples, which it never saw."""
    learned, held_out = np.split(samples, [len(samples) * 49 // 50])
    steps = max(epochs * len(learned) // BATCH, 1)
    schedule = optax.cosine_decay_schedule(LEARNING_RATE, steps, alpha=0.01)
    optimiser = optax.adamw(schedule, weight_decay=WEIGHT_DECAY)
    game_loss = partial(loss, game.symmetries())

    def step(model: Model, state: optax.OptState, batch: Model) -> tuple[Model, optax.OptState]:
        updates, state = optimiser.update(jax.grad(game_loss)(model, batch), state, model)
        return optax.apply_updates(model, updates), state

    state, random, take_step = optimiser.init(model), np.random.default_rng(0), jax.jit(step)
    for _ in range(steps):
        batch = batch_of(learned.take(random.integers(len(learned), size=BATCH)))
        model, state = take_step(model, state, batch)
    return model, float(jax.jit(game_loss)(model, batch_of(held_out)))


def quantised(game: Game, model: Model) -> bytes:
    """The file that `src/engine/eval/weights.rs` reads."""
    parts = [term_weights(model) * UNITS_A_LOGIT]
    if "inputs" in model:
        inputs, bias, output = hidden_layer(model, game.symmetries())
        parts += [output * OUTPUT_ONE, bias * HIDDEN_ONE, inputs * HIDDEN_ONE]
    else:
        parts.append(jnp.zeros((2 + game.inputs, HIDDEN)))
    numbers = np.concatenate([np.asarray(part).ravel() for part in parts])
    return bytes(numbers.round().clip(-32767, 32767).astype("<i2").tobytes())
