"""Trains the evaluation and the policy: plays games, fits to them, and plays again with what it has learned.

It starts from the built-in weights, or with --from-nothing from weights that know only the score. Games and
weights are kept in target/training, so a run that was stopped goes on where it was, and a larger
--generations adds to a finished one. Delete a game's folder there to start again.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import fitting
import policy
from games import BUILT_IN, GAMES, Game
from model import dequantised, quantised, untrained

# The first games are too poor for a network. Each of these generations has half the games of the next.
LINEAR_GENERATIONS = 3
# A fit sees the games of this many last generations.
WINDOW = 6
EPOCHS = 6
POLICY_EPOCHS = 3
GAMES_A_JOB = 50


def write_whole(path: Path, contents: bytes) -> None:
    """A run that is stopped leaves no half of a file for the next to trust."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(contents)
    draft.replace(path)


@dataclass(frozen=True)
class Trainer:
    game: Game
    binary: Path
    folder: Path
    games: int
    nodes: int
    jobs: int
    from_nothing: bool

    def selfplay(self, *options: str, games: bytes | None = None) -> bytes:
        command = [str(self.binary), "selfplay", "--game", self.game.name, *options]
        return subprocess.run(command, input=games, stdout=subprocess.PIPE, check=True).stdout

    def is_linear(self, generation: int) -> bool:
        return self.from_nothing and generation < LINEAR_GENERATIONS

    def games_of(self, generation: int) -> bytes:
        """The games, a line each, that the weights of the generation before play. Each job has a file."""
        weights = self.weights(generation - 1, network=not self.is_linear(generation - 1))
        halvings = max(LINEAR_GENERATIONS + 1 - generation, 0) if self.from_nothing else 0
        total = max(self.games >> halvings, 1)

        def job(first: int) -> bytes:
            count, seed = min(GAMES_A_JOB, total - first), generation << 32 | first
            path = self.folder / f"{generation}.{first}+{count}.games"
            if not path.exists():
                options = [f"--games={count}", f"--nodes={self.nodes}", f"--seed={seed}"]
                write_whole(path, self.selfplay(*options, f"--weights={weights}"))
            return path.read_bytes()

        with ThreadPoolExecutor(self.jobs) as pool:
            return b"".join(pool.map(job, range(0, total, GAMES_A_JOB)))

    def weights(self, generation: int, network: bool) -> Path:
        """The file of weights fitted to the games up to `generation`. Generation 0 is the start."""
        path = self.folder / f"{generation}.{'network' if network else 'linear'}"
        if not path.exists():
            write_whole(path, self.fitted(generation, network) if generation else self.start())
        return path

    def start(self) -> bytes:
        if self.from_nothing:
            return quantised(self.game, untrained(self.game, network=False), np.zeros(self.game.policy))
        return (BUILT_IN / self.game.name / "network.weights").read_bytes()

    def fitted(self, generation: int, network: bool) -> bytes:
        last = self.weights(generation - 1, network=not self.is_linear(generation - 1))
        print(f"{self.game.name}: playing generation {generation}", flush=True)
        window = [self.games_of(each) for each in range(1, generation + 1)[-WINDOW:]]
        model, priors = dequantised(self.game, last.read_bytes())
        rate = fitting.REFINING_RATE
        if self.from_nothing or not network:
            model, rate = untrained(self.game, network), fitting.FRESH_RATE
        samples = np.frombuffer(self.selfplay("--samples", games=b"".join(window)), self.game.sample)
        model, loss = fitting.fit(self.game, model, samples, EPOCHS, rate)
        # Its samples are large, and it needs far fewer.
        moves = self.selfplay("--policy-samples", games=window[-1])
        priors, policy_loss = policy.fit(priors, moves, POLICY_EPOCHS)
        print(f"{len(samples)} positions, loss {loss:.4f}, policy loss {policy_loss:.3f}", flush=True)
        return quantised(self.game, model, priors)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/train", description=__doc__)
    parser.add_argument("--target", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--game", choices=GAMES, help="train only this game")
    parser.add_argument("--generations", type=positive, help="rounds of play and fit (2; from nothing, 11+)")
    parser.add_argument("--from-nothing", action="store_true", help="do not start from the built-in weights")
    parser.add_argument("--games", type=positive, default=8000, help="games a generation (%(default)s)")
    parser.add_argument("--nodes", type=positive, default=1500, help="positions a move (%(default)s)")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, help="games at a time")
    parser.add_argument("--linear", action="store_true", help="leave the network out of the last fit")
    parser.add_argument("--output", type=Path, default=BUILT_IN, help="where to (src/engine/games)")
    options = parser.parse_args()

    binary = options.target / "release" / "abalone"
    for game in [GAMES[options.game]] if options.game else GAMES.values():
        folder = options.target / "training" / game.name / ("fresh" if options.from_nothing else "on")
        folder.mkdir(parents=True, exist_ok=True)
        trainer = Trainer(
            game, binary, folder, options.games, options.nodes, options.jobs, options.from_nothing
        )
        generations = options.generations or (game.generations if options.from_nothing else 2)
        weights = trainer.weights(generations, network=not options.linear)
        (options.output / game.name).mkdir(parents=True, exist_ok=True)
        (options.output / game.name / "network.weights").write_bytes(weights.read_bytes())
    print(f"The weights are in {options.output}.")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, subprocess.CalledProcessError):
        sys.exit("Stopped. The same command goes on from here.")
