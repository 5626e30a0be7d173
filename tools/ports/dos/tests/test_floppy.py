"""The floppy has room for saves, the program plays from it, and nothing is lost when it is full."""

import math

from dosbox import DosBox, wait_until
from floppy import CLUSTER_BYTES, ROOT_ENTRIES, Floppy
from twins import FIRST_MOVE, TARGET, DosTest, abalone

FILES = ["ABALONE.EXE", "LISEZMOI.TXT", "README.TXT"]
TWO_PLAYERS = "--white human --lang en"
FIRST_GAME_LISTED = "ABALONE 0-0, in progress"


class OnAFloppy(DosTest):
    def setUp(self) -> None:
        super().setUp()
        self.zipped = {file.name: file.read_bytes() for file in self.drive.path.iterdir()}
        self.floppy = Floppy(self.drive)

    def press(self, box: DosBox, keys: str, until: str) -> None:
        """Presses keys, and waits for a line at the foot of the screen to begin with that text."""
        for word in keys.split():
            box.press(word)
        self.assertTrue(wait_until(lambda: any(box.picture().shows(until, row) for row in [22, 23])), until)

    def save_a_game(self) -> None:
        with self.drive.started(TWO_PLAYERS) as box:
            self.press(box, f"1 {FIRST_MOVE} f2", until="Game saved")
            box.quit_from_a_game()

    def moves_in(self, name: str) -> list[str]:
        return list(abalone("replay", self.floppy.copy_of(name))["moves"])

    def fill_the_root(self) -> None:
        # The label has an entry too.
        free_entries = ROOT_ENTRIES - 1 - len(self.floppy.names())
        self.floppy.add({f"F{number}.BAT": b"" for number in range(free_entries)})

    def assert_a_new_game_is_printed_and_the_disk_is_untouched(self) -> None:
        before = self.floppy.image.read_bytes()
        with self.drive.started(TWO_PLAYERS) as box:
            self.press(box, "1 : a 1 b 2 enter f2", until="Cannot save: the disk is full.")
            box.quit_from_a_game()
        self.assertIn("a1b2", self.drive.text("OUT.TXT"))
        self.assertTrue(self.floppy.image.read_bytes() == before)

    def test_it_has_the_files_of_the_zip_and_200_kib_free(self) -> None:
        self.assertEqual(self.floppy.image.stat().st_size, 1440 * 1024)
        self.assertEqual(self.floppy.names(), FILES)
        self.assertTrue({name: self.floppy.copy_of(name).read_bytes() for name in FILES} == self.zipped)
        self.assertGreaterEqual(self.floppy.free_clusters() * CLUSTER_BYTES, 200 * 1024)

    def test_a_game_is_played_from_it_and_saved_on_it_with_no_cluster_lost(self) -> None:
        free_before = self.floppy.free_clusters()
        with self.drive.twins("--level easy", TARGET) as twins:
            twins.play(f"1 {FIRST_MOVE}")
            twins.play(": a 1 b 2 enter")
            twins.press("f2")
            twins.box.quit_from_a_game()
        saves = ["ABA001.SAV", "AUTOSAVE.SAV"]
        self.assertEqual(self.floppy.names(), sorted(FILES + saves))
        for name in saves:
            self.assertEqual(self.moves_in(name), twins.report["moves"])
        clusters = sum(math.ceil(self.floppy.copy_of(name).stat().st_size / CLUSTER_BYTES) for name in saves)
        self.assertEqual(self.floppy.free_clusters(), free_before - clusters)

    def test_menu_5_goes_on_with_the_game_of_the_last_run(self) -> None:
        self.save_a_game()
        with self.drive.started(TWO_PLAYERS) as box:
            self.press(box, "5", until=FIRST_GAME_LISTED)
            self.press(box, "enter : i 5 h 5 enter f2", until="Game saved")
            box.quit_from_a_game()
        self.assertEqual(self.moves_in("AUTOSAVE.SAV"), ["c4d5", "i5h5"])

    def test_with_no_free_cluster_the_disk_is_said_to_be_full(self) -> None:
        self.floppy.add({"BIG.BAT": bytes(self.floppy.free_clusters() * CLUSTER_BYTES)})
        self.assert_a_new_game_is_printed_and_the_disk_is_untouched()

    def test_with_no_free_root_entry_the_disk_is_said_to_be_full(self) -> None:
        self.save_a_game()
        # The autosave is now the game's only copy, so it may not make way for the next.
        self.floppy.mtools("mdel", "::ABA001.SAV")
        self.fill_the_root()
        self.assert_a_new_game_is_printed_and_the_disk_is_untouched()

    def test_a_game_can_be_erased_from_a_full_root(self) -> None:
        self.save_a_game()
        self.fill_the_root()
        with self.drive.started(TWO_PLAYERS) as box:
            self.press(box, "5", until=FIRST_GAME_LISTED)
            # DOSBox wants a free entry even to rename a file, so a second question offers to erase it.
            self.press(box, "backspace y y", until="It is erased for good.")
            box.press("esc")
            box.press("7")
            box.wait_for_the_end()
        self.assertEqual([name for name in self.floppy.names() if name.endswith(".SAV")], ["ABA001.SAV"])
