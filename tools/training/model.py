"""The evaluation in floating point, and the integers that the engine reads.

It needs only NumPy. `logits` uses nothing but arrays' own operations, so JAX can differentiate it too.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games import HIDDEN, SYMMETRIES, TERMS, Game

Array = Any
"""NumPy's or JAX's."""
Model = dict[str, Array]
Samples = NDArray[np.void]

FILTERS = HIDDEN // SYMMETRIES
# Terms run up to dozens, so their weights must move in smaller steps than the network's.
TERM_SCALE = 0.25
STAGE_SCALE = 0.1
ALWAYS_ONE = np.eye(TERMS, dtype=np.float32)[-1]

# The engine's fixed-point scales.
UNITS_A_LOGIT = 2048
HIDDEN_ONE = 256
OUTPUT_ONE = 64
OUTPUT_LIMIT = 127 / OUTPUT_ONE
POLICY_ONE = 256


def untrained(game: Game, network: bool) -> Model:
    """A model that knows only that a lead is good. Without `network` it stays linear."""
    to_go = np.arange(game.most_to_go)
    lead = np.zeros(game.stages)
    lead[: to_go.size**2] = (to_go[None, :] - to_go[:, None]).ravel()
    model: Model = {"terms": np.zeros(TERMS), "by_stage": np.zeros((game.stages, TERMS)), "lead": lead}
    if network:
        model["inputs"] = 0.08 * np.random.default_rng(0).normal(size=(game.inputs, FILTERS))
        model["bias"] = np.full(FILTERS, 0.2)
        model["output"] = np.resize([0.1, -0.1], FILTERS)
    return model


def term_weights(model: Model) -> Array:
    """Rare stages lean on what all stages share. The last term is always 1."""
    return TERM_SCALE * model["terms"] + STAGE_SCALE * model["by_stage"] + model["lead"][:, None] * ALWAYS_ONE


def hidden_layer(model: Model, symmetries: NDArray[np.int64]) -> tuple[Array, Array, Array]:
    """Each filter serves in all 12 orientations, so one sample teaches as much as its 12 images."""
    inputs = model["inputs"][symmetries.T].reshape(-1, HIDDEN)
    filter_of_unit = np.arange(HIDDEN) % FILTERS
    output = model["output"].clip(-OUTPUT_LIMIT, OUTPUT_LIMIT)
    return inputs, model["bias"][filter_of_unit], output[filter_of_unit]


def batch_of(samples: Samples) -> Model:
    batch = {name: np.ascontiguousarray(samples[name]) for name in ("terms", "stage", "target")}
    return batch | {"planes": np.unpackbits(samples["planes"], axis=1, bitorder="little")}


def logits(symmetries: NDArray[np.int64], model: Model, batch: Model) -> Array:
    """The logarithm of the mover's odds of winning."""
    total = (term_weights(model)[batch["stage"]] * batch["terms"]).sum(axis=1)
    if "inputs" in model:
        inputs, bias, output = hidden_layer(model, symmetries)
        total += (batch["planes"].astype(np.float32) @ inputs + bias).clip(0, 1) ** 2 @ output
    return total


def quantised(game: Game, model: Model, policy: Array) -> bytes:
    """The file that `src/engine/eval/weights.rs` reads."""
    parts = [term_weights(model) * UNITS_A_LOGIT]
    if "inputs" in model:
        inputs, bias, output = hidden_layer(model, game.symmetries())
        parts += [output * OUTPUT_ONE, bias * HIDDEN_ONE, inputs * HIDDEN_ONE]
    else:
        parts.append(np.zeros((2 + game.inputs, HIDDEN)))
    numbers = np.concatenate([np.asarray(part).ravel() for part in [*parts, policy * POLICY_ONE]])
    return bytes(numbers.round().clip(-32767, 32767).astype("<i2").tobytes())


def dequantised(game: Game, file: bytes) -> tuple[Model, Array]:
    """The model and the policy that a file holds. Its first filters are in the board's own orientation."""
    ends = np.cumsum([game.stages * TERMS, HIDDEN, HIDDEN, game.inputs * HIDDEN])
    terms, output, bias, inputs, policy = np.split(np.frombuffer(file, "<i2").astype(np.float64), ends)
    terms = terms.reshape(game.stages, TERMS) / UNITS_A_LOGIT
    lead, counted = terms[:, -1], terms * (1 - ALWAYS_ONE)
    shared = counted.mean(axis=0)
    model = {
        "terms": shared / TERM_SCALE,
        "by_stage": (counted - shared) / STAGE_SCALE,
        "lead": lead,
        "inputs": inputs.reshape(game.inputs, HIDDEN)[:, :FILTERS] / HIDDEN_ONE,
        "bias": bias[:FILTERS] / HIDDEN_ONE,
        "output": output[:FILTERS] / OUTPUT_ONE,
    }
    return model, policy / POLICY_ONE
