"""ABALONE.EXE shows, sounds and saves what the desktop's program does."""

import shutil
import time
from contextlib import suppress

import sound
from dosbox import Pc, Picture, wait_until
from twins import FAST, FIRST_MOVE, TARGET, DosTest, Twins, abalone


class Play(DosTest):
    def assert_same_game(self, twins: Twins) -> None:
        ours, theirs = (
            abalone("replay", save)
            for save in [self.drive.path / "AUTOSAVE.SAV", twins.desktop_files / "autosave.sav"]
        )
        self.assertTrue(theirs["moves"])
        for field in ["game", "start", "moves", "position", "result", "win"]:
            self.assertEqual(ours[field], theirs[field])

    def test_abalone_and_its_dialogs_are_the_same_in_both_looks(self) -> None:
        with self.drive.twins("--level easy", TARGET) as twins:
            for keys in ["f5", "esc kp1", "kp2 kp2 enter", "kpenter", "kp9", "f9", "left up enter", "f10"]:
                twins.play(keys)
            for keys in ["esc f7", "f9", "f7 f3", "kp+", "tab"]:
                twins.play(keys)
            self.assert_same_game(twins)

    def test_the_keypad_does_the_same_without_num_lock(self) -> None:
        with self.drive.started("") as box:
            twins = Twins(box, "--seed 0", self.drive.folder, self.id())
            twins.keys = ["numlock"]
            for keys in ["kp1", "1 kp5 kp7", "kp."]:
                twins.play(keys)

    def test_the_tutorial_is_the_same_in_both_looks(self) -> None:
        with self.drive.twins("--lang en") as twins:
            for keys in ["6", "enter", "f9", "enter"]:
                twins.play(keys)

    def test_yinsh_and_its_tutor_are_the_same_in_both_looks(self) -> None:
        # DOSBox misplaces the text cursor on a screen of 720 dots, so the tutor's prompt is seen with round pieces.
        with self.drive.twins("--game yinsh --level easy --pieces round") as twins:
            for keys in ["6", "@ e", "enter", "esc", "1", "enter", "f9", "kp8 kp8"]:
                twins.play(keys)
            self.assert_same_game(twins)

    def test_a_whole_game_is_the_same_with_no_xms_on_a_386(self) -> None:
        options = "--game yinsh --level easy --black computer --cpu host --win 1"
        with self.drive.twins(options, FAST._replace(xms=False, cputype="386")) as twins:
            twins.play("1")
            self.assert_same_game(twins)
            self.assertIsNotNone(twins.report["result"])

    def test_the_modern_engine_plays_the_desktops_move_in_abalone(self) -> None:
        with self.drive.twins("--level expert --cpu host") as twins:
            twins.play(f"1 {FIRST_MOVE}")
            self.assert_same_game(twins)

    def test_the_modern_engine_plays_the_desktops_move_in_yinsh(self) -> None:
        with self.drive.twins("--game yinsh --level expert --cpu host") as twins:
            twins.play("1")
            self.assert_same_game(twins)

    def test_a_faster_pc_thinks_as_long_as_the_desktop(self) -> None:
        with self.drive.twins() as twins:
            twins.play(f"1 {FIRST_MOVE}")
            expected_ms = abalone("think", "--level", "normal", "--moves", twins.report["moves"][0])[
                "emulated_ms"
            ]
            twins.box.quit_from_a_game()
        [lasted_ms] = self.drive.timings("think")
        self.assertAlmostEqual(lasted_ms, expected_ms, delta=expected_ms / 20)

    def test_a_save_of_the_desktop_goes_on_under_dos_and_back(self) -> None:
        data = self.drive.folder / "first"
        abalone("script", "--level", "easy", "--keys", f"1 {FIRST_MOVE}", "--data-dir", data)
        shutil.copy(data / "autosave.sav", self.drive.path / "GAME.SAV")
        with self.drive.twins("--load GAME.SAV") as twins:
            twins.play(": a 1 b 2 enter")
            self.assert_same_game(twins)
            self.assertEqual(len(twins.report["moves"]), 4)
            twins.press("f2")
            self.assertTrue(wait_until((self.drive.path / "ABA001.SAV").exists))
        self.assertEqual(abalone("replay", self.drive.path / "ABA001.SAV")["moves"], twins.report["moves"])

    def test_a_library_too_large_for_the_memory_is_explored_and_a_game_still_starts(self) -> None:
        games = self.drive.folder / "games.txt"
        abalone("match", "--a", "random", "--b", "random", "--games", "300", "--max-plies", "200", "--out", games)
        for number, record in enumerate(games.read_text().split("[Event")[1:]):
            (self.drive.path / f"G{number}.TXT").write_text(f"[Event{record}")
        with self.drive.started("--lang en --level expert", Pc(cycles=100_000)) as box:

            def is_still() -> bool:
                before = box.picture(720)
                time.sleep(1)
                return box.picture(720) == before

            # A search, the explorer by the options, and the games of its first move.
            for keys in ["5", "r a n", "f10 home down kp2 down kp2 enter", "enter g", "esc", "kp0", "esc", "kp0", "esc"]:
                for key in keys.split():
                    box.press(key)
                self.assertTrue(wait_until(is_still))
            for key in f"numlock 1 {FIRST_MOVE}".split():
                box.press(key)
            save = self.drive.path / "AUTOSAVE.SAV"
            self.assertTrue(wait_until(lambda: save.exists() and len(abalone("replay", save)["moves"]) == 2))

    def test_each_result_is_added_to_the_progress(self) -> None:
        with self.drive.twins("--level easy") as twins:
            for _ in range(2):
                for keys in [f"1 {FIRST_MOVE}", "f10 kp2 enter enter", "f2 esc"]:
                    twins.play(keys)
        data = self.drive.folder / "copied"
        data.mkdir()
        shutil.copy(self.drive.path / "PROGRESS.A94", data / "progress.a94")
        report = abalone("script", "--lang", "en", "--keys", "do:progress", "--data-dir", data)
        self.assertRegex("\n".join(report["screen"]), r"Rated games +2 ")

    def test_the_review_of_a_486_makes_a_puzzle_of_a_marble_that_is_given_away(self) -> None:
        board = "...../.www../...www./..www.../...www.../..b.ww../bbbbbbb/..b.bb/b.bb. b 0 0"
        data = self.drive.folder / "copied"
        data.mkdir()

        def has_the_puzzle() -> bool:
            with suppress(FileNotFoundError):
                shutil.copy(self.drive.path / "PROGRESS.A94", data / "progress.a94")
            report = abalone("script", "--lang", "en", "--keys", "do:progress do:retry", "--data-dir", data)
            return "In the game, b5a5 was played." in "".join(report["screen"])

        with self.drive.twins(f'--position "{board}"', TARGET) as twins:
            twins.play("1 : b 5 a 5 enter")
            self.assertFalse(has_the_puzzle())
            twins.press("f6")
            self.assertTrue(wait_until(has_the_puzzle))

    def test_a_screenshot_is_the_desktops_picture(self) -> None:
        with self.drive.twins("--pieces round") as twins:
            twins.play("1")
            twins.box.press("f12")
            self.assertTrue(wait_until((self.drive.path / "SCR001.PNG").exists))
        self.assertTrue(Picture.load(self.drive.path / "SCR001.PNG") == twins.run_desktop())

    def test_the_mouse_clicks_the_same_cells(self) -> None:
        with self.drive.twins("--lang en") as twins:
            twins.click("YINSH")
            twins.click("Options")

    def test_the_speaker_plays_the_same_tones(self) -> None:
        board = "...../....../......./......../......bbw/......../......./....../w.... b 0 0"
        with self.drive.twins(f'--win 1 --position "{board}"') as twins:
            recording = twins.box.recording()
            for keys in ["1 enter", ": e 7 e 8 enter"]:
                twins.play(keys)
                twins.box.wait(3)
                twins.keys.append("wait:3s")
        heard, tones = sound.notes(recording), twins.report["tones"]
        self.assertGreater(len(tones), 5)
        self.assertEqual(len(heard), len(tones), heard)
        for note, tone in zip(heard, tones):
            self.assertAlmostEqual(note.hz, tone["hz"], delta=tone["hz"] / 100)
            # A period may be lost at each end, and DOSBox's speaker takes 30 ms to wake after a silence.
            waking_ms = 35 if tone["at_ms"] % 3000 == 0 else 0
            self.assertAlmostEqual(note.ms, tone["ms"], delta=4 + 3000 / tone["hz"] + waking_ms)
