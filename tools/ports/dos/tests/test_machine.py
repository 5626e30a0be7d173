"""ABALONE.EXE says why it cannot run, copes with a disk that refuses, and leaves the PC as it found it."""

from dosbox import LEAVE_THE_GAME, Pc, Picture, dosbox, wait_until
from twins import FAST, DosTest, Twins, abalone

# Prints the timer's vector, the speaker's two bits, and the top bit of the timer's count if it is ever set.
DEVICES_COM = bytes.fromhex(
    "b8 08 35  cd 21"  # get vector 8, in ES:BX
    "89 1e 00 02  8c 06 02 02"  # keep it at 200h
    "e4 61  24 03  a2 04 02"  # the speaker's bits, at 204h
    "31 db  31 c9"  # BL gathers the count's high bytes, 65,536 times
    "b0 00  e6 43  e4 40  e4 40  08 c3  e2 f4"  # latch the count, read it, loop
    "80 e3 80  88 1e 05 02"  # its top bit, at 205h
    "b4 40  bb 01 00  b9 06 00  ba 00 02  cd 21  c3"  # print the six bytes, and end
)


class Machine(DosTest):
    def refusal(self, pc: Pc, options: str = "--lang en") -> str:
        self.drive.run([f"ABALONE {options} > OUT.TXT", "if errorlevel 1 echo failed > CODE.TXT"], pc)
        self.assertIn("failed", self.drive.text("CODE.TXT"))
        [line] = self.drive.text("OUT.TXT").splitlines()
        self.assertLess(len(line), 80)
        return line

    def test_what_the_pc_lacks_is_named_in_one_line(self) -> None:
        self.assertIn("needs a VGA", self.refusal(FAST._replace(machine="ega")))
        self.assertIn("Not enough memory", self.refusal(FAST._replace(memsize=2)))
        self.assertIn("Mémoire insuffisante", self.refusal(FAST._replace(memsize=2, xms=False), options=""))

    def assert_each_is_refused(self, programs: list[bytes]) -> None:
        commands = []
        for number, program in enumerate(programs):
            (self.drive.path / f"P{number}.EXE").write_bytes(program)
            commands.append(f"P{number} --lang en > P{number}.TXT")
            commands.append(f"if errorlevel 1 echo failed>> P{number}.TXT")
        # They share one PC, so a refusal that kept its memory would change the next one's message.
        self.drive.run(commands)
        for number in range(len(programs)):
            self.assertEqual(
                self.drive.text(f"P{number}.TXT").splitlines(),
                ["ABALONE.EXE is incomplete or damaged: copy it again.", "failed"],
            )

    def test_a_file_that_is_cut_short_is_not_run(self) -> None:
        whole = (self.drive.path / "ABALONE.EXE").read_bytes()
        self.assert_each_is_refused([whole[:end] for end in [512, 3000, 20_000, -1000, -1]])

    def test_a_file_with_one_wrong_bit_is_not_run(self) -> None:
        whole = (self.drive.path / "ABALONE.EXE").read_bytes()
        # The packed size, then code of the stub, and then the packed program.
        places = [34, 3000, 20_000, len(whole) // 2, len(whole) - 1]
        self.assert_each_is_refused([whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places])

    def test_a_file_whose_sectors_have_changed_places_is_not_run(self) -> None:
        whole = (self.drive.path / "ABALONE.EXE").read_bytes()
        first, second, rest = (sector * 512 for sector in [100, 101, 102])
        self.assert_each_is_refused([whole[:first] + whole[second:rest] + whole[first:second] + whole[rest:]])

    def test_a_bad_option_or_file_is_named(self) -> None:
        self.assertIn('win cannot be "9"', self.refusal(FAST, "/win:9"))
        self.assertIn("NONE.SAV: there is no such file", self.refusal(FAST, "--load NONE.SAV"))

    def test_a_game_too_long_for_the_memory_is_refused(self) -> None:
        (self.drive.path / "LONG.TXT").write_text("a1b2 i5h5 " * 12_000)
        self.drive.run(["ABALONE --load LONG.TXT > OUT.TXT"])
        self.assertRegex(self.drive.text("OUT.TXT"), "^ABALONE: LONG.TXT: ")

    def test_the_bench_gives_both_speeds_of_each_game(self) -> None:
        self.drive.run(["ABALONE bench > OUT.TXT"])
        self.assertRegex(
            self.drive.text("OUT.TXT"), r"abalone +[1-9]\d+ +[1-9]\d+\r\nyinsh +[1-9]\d+ +[1-9]\d+"
        )

    def test_a_game_that_the_disk_refuses_is_printed_at_the_end(self) -> None:
        options, keys = "--white human --lang en", "1 kp2 kp2 enter enter kp9"
        # DOSBox's own drive cannot be written.
        with self.drive.started(f"{options} --data-dir Z:\\") as box:
            for word in keys.split():
                box.press(word)
            box.quit_from_a_game()
        printed, record = self.drive.text("OUT.TXT"), self.drive.folder / "record.txt"
        record.write_text(printed[printed.index("[") :])
        self.assertEqual(
            abalone("replay", record)["moves"], abalone("script", *options.split(), "--keys", keys)["moves"]
        )

    def test_leaving_needs_no_further_key_and_prints_the_notice_once(self) -> None:
        with self.drive.started("--lang en") as box:
            box.press("7")
            box.wait_for_the_end()
        self.assertEqual(self.drive.text("OUT.TXT").count("shareware"), 1)

    def test_the_screen_the_font_the_timer_the_speaker_and_the_memory_are_given_back(self) -> None:
        (self.drive.path / "DEVICES.COM").write_bytes(DEVICES_COM)
        # Round pieces are loaded over the codes of these.
        (self.drive.path / "GREEK.TXT").write_bytes(
            "Γπ Σσµτ ΦΘΩδ ╡╢╖╕ ☺☻♥\r\n".encode("cp437", "ignore") * 20
        )
        commands = ["DEVICES > BEFORE.TXT", "mem >> BEFORE.TXT", "cls", "type GREEK.TXT", "echo > READY.TXT"]
        commands += ["pause > nul", "ABALONE --pieces round > OUT.TXT"]
        commands += ["DEVICES > AFTER.TXT", "mem >> AFTER.TXT", "echo > DONE.TXT", ":stay", "goto stay"]
        with dosbox(self.drive.path, commands, FAST) as box:
            self.assertTrue(wait_until((self.drive.path / "READY.TXT").exists))
            self.assertTrue(wait_until(lambda: is_grey_text(box.picture())))
            before = box.picture().without((0, 20))
            box.press("space")
            Twins(box, "--pieces round", self.drive.folder, self.id()).start()
            for word in ["1", *LEAVE_THE_GAME]:
                box.press(word)
            self.assertTrue(wait_until((self.drive.path / "DONE.TXT").exists))
            self.assertTrue(wait_until(lambda: box.picture().without((0, 20)) == before))
        self.assertEqual(self.drive.text("AFTER.TXT"), self.drive.text("BEFORE.TXT"))
        self.assertEqual((self.drive.path / "AFTER.TXT").read_bytes()[4:6], b"\x00\x80")


def is_grey_text(picture: Picture) -> bool:
    """Whether the twentieth row has been written, and nothing is in colour."""
    row_bytes = picture.width * 16 * 3
    return picture.rgb[::3] == picture.rgb[2::3] and any(picture.rgb[19 * row_bytes : 20 * row_bytes])
