"""Holds the Python model and the engine to the same scores. ABALONE names the program to compare with."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

import policy
from games import BUILT_IN, GAMES, Game
from model import batch_of, dequantised, logits, quantised, untrained

POINTS_A_LOGIT = 100


def selfplay(game: Game, *options: str, games: bytes | None = None) -> bytes:
    command = [os.environ["ABALONE"], "selfplay", "--game", game.name, *options]
    return subprocess.run(command, input=games, stdout=subprocess.PIPE, check=True).stdout


def built_in(game: Game) -> bytes:
    return (BUILT_IN / game.name / "network.weights").read_bytes()


class ModelTest(unittest.TestCase):
    def assert_scores_agree(self, game: Game, file: bytes) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "weights"
            path.write_bytes(file)
            games = selfplay(game, "--games=4", "--nodes=100")
            samples = np.frombuffer(selfplay(game, "--samples", f"--weights={path}", games=games), game.sample)
        scores = POINTS_A_LOGIT * logits(game.symmetries(), dequantised(game, file)[0], batch_of(samples))
        self.assertGreater(len(samples), 100)
        self.assertGreater(scores.std(), 10)
        self.assertLess(abs(scores - samples["score"]).max(), 1.1)

    def test_the_engine_gives_the_models_score_to_a_point(self) -> None:
        for game in GAMES.values():
            self.assert_scores_agree(game, built_in(game))
            self.assert_scores_agree(game, quantised(game, untrained(game, True), np.zeros(game.policy)))

    def test_the_built_in_weights_are_read_back_without_loss(self) -> None:
        for game in GAMES.values():
            self.assertEqual(quantised(game, *dequantised(game, built_in(game))), built_in(game))

    def test_the_built_in_policy_gives_the_searchs_move_twice_an_even_chance(self) -> None:
        for game in GAMES.values():
            samples = selfplay(game, "--policy-samples", games=selfplay(game, "--games=4", "--nodes=500"))
            weights = dequantised(game, built_in(game))[1]
            words = np.frombuffer(samples, "<u2")
            self.assertLess(policy.loss(weights, words), policy.loss(0 * weights, words) - np.log(2))


if __name__ == "__main__":
    unittest.main()
