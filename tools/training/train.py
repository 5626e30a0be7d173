"""Trains the evaluation from nothing: plays games, fits to them, and plays again with what it has learned.

Games and weights are kept in target/training, so a run that was stopped goes on where it was, and a larger
--generations adds to a finished one. Delete a game's folder there to start again.
"""

import argparse
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from games import GAMES, Game
from model import fit, quantised, untrained

BUILT_IN = Path(__file__).resolve().parents[2] / "src" / "engine" / "games"
# The first games are too poor for a network. Each of these generations has half the games of the next.
LINEAR_GENERATIONS = 3
# A fit sees the games of this many last generations.
WINDOW = 6
EPOCHS = 6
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

    def selfplay(self, *options: str, games: bytes | None = None) -> bytes:
        command = [str(self.binary), "selfplay", "--game", self.game.name, *options]
        return subprocess.run(command, input=games, stdout=subprocess.PIPE, check=True).stdout

    def games_of(self, generation: int) -> bytes:
        """The games, a line each, that the weights of the generation before play."""
        path = self.folder / f"{generation}.games"
        if path.exists():
            return path.read_bytes()
        weights = self.weights(generation - 1, network=generation - 1 >= LINEAR_GENERATIONS)
        total = max(self.games >> max(LINEAR_GENERATIONS + 1 - generation, 0), 1)

        def job(first: int) -> bytes:
            count, seed = min(GAMES_A_JOB, total - first), generation << 32 | first
            return self.selfplay(
                f"--games={count}", f"--nodes={self.nodes}", f"--seed={seed}", f"--weights={weights}"
            )

        print(f"{self.game.name}: playing the {total} games of generation {generation}", flush=True)
        with ThreadPoolExecutor(self.jobs) as pool:
            write_whole(path, b"".join(pool.map(job, range(0, total, GAMES_A_JOB))))
        return path.read_bytes()

    def weights(self, generation: int, network: bool) -> Path:
        """The file of weights fitted to the games up to `generation`. Generation 0 knows only the score."""
        path = self.folder / f"{generation}.{'network' if network else 'linear'}"
        if path.exists():
            return path
        model = untrained(self.game, network)
        if generation > 0:
            games = b"".join(map(self.games_of, range(1, generation + 1)[-WINDOW:]))
            samples = np.frombuffer(self.selfplay("--samples", games=games), self.game.sample)
            model, loss = fit(self.game, model, samples, EPOCHS)
            print(f"{path}: {len(samples)} positions, loss {loss:.4f}", flush=True)
        write_whole(path, quantised(self.game, model))
        return path


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/train", description=__doc__)
    parser.add_argument("--target", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--game", choices=GAMES, help="train only this game")
    parser.add_argument("--generations", type=positive, help="rounds of play and fit (as for the built-in ones)")
    parser.add_argument("--games", type=positive, default=8000, help="games a generation (%(default)s)")
    parser.add_argument("--nodes", type=positive, default=1500, help="positions a move (%(default)s)")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, help="games at a time")
    parser.add_argument("--linear", action="store_true", help="leave the network out of the last fit")
    parser.add_argument("--output", type=Path, default=BUILT_IN, help="where to (src/engine/games)")
    options = parser.parse_args()

    binary = options.target / "release" / "abalone"
    for game in [GAMES[options.game]] if options.game else GAMES.values():
        folder = options.target / "training" / game.name
        folder.mkdir(parents=True, exist_ok=True)
        trainer = Trainer(game, binary, folder, options.games, options.nodes, options.jobs)
        weights = trainer.weights(options.generations or game.generations, network=not options.linear)
        (options.output / game.name).mkdir(parents=True, exist_ok=True)
        (options.output / game.name / "network.weights").write_bytes(weights.read_bytes())
    print(f"The weights are in {options.output}.")


if __name__ == "__main__":
    main()
