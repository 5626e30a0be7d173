"""Trains the evaluation from nothing: plays games, fits to them, and plays again with what it has learned."""

import argparse
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from games import GAMES, Game
from model import Samples, fit, quantised, untrained

BUILT_IN = Path(__file__).resolve().parents[2] / "src" / "engine" / "eval"
# The first games are too poor for a network to be worth its time.
LINEAR_GENERATIONS = 2
# A fit sees the games of this many last generations.
WINDOW = 4
EPOCHS = 4
GAMES_A_JOB = 50


@dataclass(frozen=True)
class Trainer:
    game: Game
    binary: Path
    folder: Path
    games: int
    nodes: int

    def selfplay(self, *options: str, games: bytes | None = None) -> bytes:
        command = [str(self.binary), "selfplay", "--game", self.game.name, *options]
        return subprocess.run(command, input=games, stdout=subprocess.PIPE, check=True).stdout

    def play(self, generation: int, weights: Path) -> Samples:
        """Plays one generation's games on all cores."""

        def job(first: int) -> bytes:
            count, seed = min(GAMES_A_JOB, self.games - first), generation * self.games + first
            games = self.selfplay(
                f"--games={count}", f"--nodes={self.nodes}", f"--seed={seed}", f"--weights={weights}"
            )
            return self.selfplay("--samples", games=games)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.frombuffer(b"".join(pool.map(job, range(0, self.games, GAMES_A_JOB))), self.game.sample)

    def train(self, generations: int, linear: bool) -> Path:
        """Returns the last generation's file of weights."""
        model = untrained(self.game, network=False)
        weights = self.folder / f"{self.game.name}-0.weights"
        weights.write_bytes(quantised(self.game, model))
        recent: list[Samples] = []
        for generation in range(1, generations + 1):
            recent = [*recent, self.play(generation, weights)][-WINDOW:]
            if generation == LINEAR_GENERATIONS + 1 and not linear:
                model = untrained(self.game, network=True) | model
            samples = np.concatenate(recent)
            model, loss = fit(self.game, model, samples, EPOCHS)
            weights = self.folder / f"{self.game.name}-{generation}.weights"
            weights.write_bytes(quantised(self.game, model))
            print(f"{weights}: {len(samples)} positions, loss {loss:.4f}", flush=True)
        return weights


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/train", description=__doc__)
    parser.add_argument("--target", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--game", choices=GAMES, help="train only this game")
    parser.add_argument(
        "--generations", type=positive, default=12, help="rounds of play and fit (%(default)s)"
    )
    parser.add_argument("--games", type=positive, default=3000, help="games a generation (%(default)s)")
    parser.add_argument(
        "--nodes", type=positive, default=1500, help="positions searched a move (%(default)s)"
    )
    parser.add_argument("--linear", action="store_true", help="fit the terms alone, with no network")
    parser.add_argument(
        "--output", type=Path, default=BUILT_IN, help="folder for the result (src/engine/eval)"
    )
    options = parser.parse_args()

    binary, folder = options.target / "release" / "abalone", options.target / "training"
    options.output.mkdir(parents=True, exist_ok=True)
    for game in [GAMES[options.game]] if options.game else GAMES.values():
        weights = Trainer(game, binary, folder, options.games, options.nodes).train(
            options.generations, options.linear
        )
        (options.output / f"{game.name}.weights").write_bytes(weights.read_bytes())
    print(f"The weights are in {options.output}.")


if __name__ == "__main__":
    main()
