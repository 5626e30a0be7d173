"""A game by post between DOS and the desktop, in files."""

import os
import subprocess

from dosbox import wait_until
from twins import DosTest, abalone


class Post(DosTest):
    def test_a_friends_file_is_opened_in_menu_5_and_the_answer_goes_to_another(self) -> None:
        desktop = self.drive.folder / "desktop"
        abalone("script", "--data-dir", desktop, "--keys", "do:friend do:side do:post do:send")
        command = [os.environ["ABALONE"], "replay", "--line", str(desktop / "autosave.sav")]
        (self.drive.path / "ANN.TXT").write_bytes(subprocess.check_output(command))
        with self.drive.started("--lang en") as box:

            def press_until(keys: str, text: str, row: int) -> None:
                for word in keys.split():
                    box.press(word)
                self.assertTrue(wait_until(lambda: text in box.picture().line(row)), text)

            press_until("5", "A line by post", 2)
            press_until("enter", "A new game by post. You play Black.", 23)
            press_until("kp2 kp2 enter kpenter kp9", "Then open the file of their answer.", 22)
            press_until("p", "The game is in the file line", 22)
        [answer] = self.drive.path.glob("LINE*.TXT")
        report = abalone("script", "--data-dir", desktop, "--load", answer)
        self.assertEqual(report["moves"], ["c4d5"])
        self.assertEqual(len(abalone("games", "--data-dir", desktop)["games"]), 1)
