"""ABALONE.EXE plays the desktop's program through its COM port, by cable and by modem."""

import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cable import HOST, cable, free_port, null_modem
from dosbox import PATIENCE_SECONDS, DosBox, dosbox, wait_until
from twins import FAST, TARGET, DosTest, abalone

CODE = "1994"
MODEM = "modem listenport:0"
PROMPT_ROW, STATUS_ROW = 22, 24

# Black walks three marbles up the long diagonal, and pushes one off.
ABALONE_GAME = ["a1b2", "g7g8", "b2c3", "g5g4", "c3d4", "g4g3", "d4e5", "g6g5", "e5f6"]
# White lays five markers along column e, and takes them off with a ring.
YINSH_GAME = ["e2", "h4", "b2", "h5", "b3", "h6", "b4", "h7", "b5", "h8", "e2-e3", "h4-i4", "e3-e4", "h5-j5"]
YINSH_GAME += ["e4-e5", "h6-i6", "e5-e6", "h7-j7", "e6-e7", "xe2-e6xb2"]

# Prints COM1's vector, the interrupt controller's mask, and the UART's IER, IIR, LCR, MCR and divisor.
COM1_COM = bytes.fromhex(
    "b8 0c 35  cd 21  bf 00 02"  # get vector 0Ch, in ES:BX; what is printed starts at 200h
    "93  8c c3  1e 07  ab  93 ab"  # keep it
    "e4 21  aa"  # the mask
    "ba f9 03  6c 42 6c 42 6c 42 6c"  # the four registers from 3F9h
    "4a  b0 80  ee  ba f8 03  6c 42 6c"  # set DLAB, and read the divisor
    "ba fb 03  a0 07 02  ee"  # put LCR back
    "b4 40  bb 01 00  b9 0b 00  ba 00 02  cd 21  c3"  # print the eleven bytes, and end
)
# Has the BIOS set COM1 to 1,200 baud and 7E1, neither of which is ours.
SLOW_COM = bytes.fromhex("b8 9a 00  31 d2  cd 14  c3")
# Sets COM1 to interrupt for each byte, as the driver of a serial mouse does.
MOUSE_COM = bytes.fromhex("ba fc 03  b0 0b  ee  ba f9 03  b0 01  ee  c3")


def typed(moves: list[str]) -> str:
    """The keys of a script that plays them."""
    return " ".join(f"do:type-move type:{move} enter" for move in moves)


def is_listening(port: int) -> bool:
    with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
        return True
    return False


class Friend(DosTest):
    def setUp(self) -> None:
        super().setUp()
        self.desktop_files = self.drive.folder / "desktop"
        self.saves = [self.drive.path / "AUTOSAVE.SAV", self.desktop_files / "autosave.sav"]

    @contextmanager
    def desktop(self, options: str, keys: str) -> Iterator[subprocess.Popen[bytes]]:
        """It is killed at the end, if it still runs."""
        command = [os.environ["ABALONE"], "script", *options.split(), "--code", CODE, "--keys", keys]
        command += ["--data-dir", str(self.desktop_files)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def invitation(self, options: str, keys: str) -> Iterator[int]:
        """Gives the port where the desktop listens. Its script must run to its end."""
        port = free_port()
        with self.desktop(f"--listen {HOST}:{port} {options}", keys) as process:
            self.assertTrue(wait_until(lambda: is_listening(port)))
            yield port
            self.assertEqual(process.wait(PATIENCE_SECONDS), 0)

    def wait_for(self, box: DosBox, text: str, row: int = PROMPT_ROW) -> None:
        if not wait_until(lambda: text in box.picture().line(row)):
            self.fail("\n".join([f"no {text!r} in", *map(box.picture().line, range(25))]))

    def wait_for_the_board(self, box: DosBox) -> None:
        self.wait_for(box, "Black", STATUS_ROW)

    def plies(self, save: Path) -> int:
        """It is 0 while there is no such file, as for a moment each time that it is replaced."""
        copy = self.drive.folder / "copy.sav"
        with suppress(FileNotFoundError):
            copy.write_bytes(save.read_bytes())
            return len(abalone("replay", copy)["moves"])
        return 0

    def wait_for_plies(self, count: int) -> None:
        self.assertTrue(wait_until(lambda: self.plies(self.saves[0]) >= count), f"DOS has no ply {count}")

    def press(self, box: DosBox, keys: str) -> None:
        for word in keys.split():
            box.press(word)

    def answer_on_the_keypad(self, box: DosBox, question: str, answer: str) -> None:
        """The BIOS holds only 15 keys, so each must show before the next."""
        self.wait_for(box, question)
        for count, letter in enumerate(answer, 1):
            box.press("kp*" if letter == ":" else f"kp{letter}")
            self.wait_for(box, answer[:count])
        box.press("kpenter")

    def agree(self, box: DosBox) -> None:
        self.wait_for(box, "Do you agree")
        # The program ignores a key that comes right after its question.
        box.wait(1)
        box.press("kpenter")
        self.wait_for_the_board(box)

    def type_moves(self, box: DosBox, game: list[str], plies: range) -> None:
        for ply in plies:
            self.wait_for_plies(ply)
            self.press(box, " ".join([":", *game[ply].replace("-", ""), "enter"]))
            self.wait_for_plies(ply + 1)

    def assert_both_have(self, game: list[str]) -> None:
        self.wait_for_plies(len(game))
        ours, theirs = (abalone("replay", save) for save in self.saves)
        self.assertEqual(ours["moves"], game)
        self.assertIsNotNone(ours["result"])
        for field in ["game", "start", "moves", "position", "result", "win"]:
            self.assertEqual(ours[field], theirs[field])

    def test_dos_joins_a_game_of_yinsh_by_cable_on_a_386_with_no_xms(self) -> None:
        whites = [*YINSH_GAME[::2], YINSH_GAME[-1]]
        with self.invitation("--game yinsh --win 1 --black remote", typed(whites)) as port:
            pc = FAST._replace(xms=False, cputype="386", com1=null_modem(port))
            with self.drive.started(f"--lang en --call COM1 --code {CODE}", pc) as box:
                self.agree(box)
                self.type_moves(box, YINSH_GAME, range(1, len(YINSH_GAME) - 1, 2))
                self.wait_for_plies(len(YINSH_GAME))
        self.assert_both_have(YINSH_GAME)

    def test_dos_invites_by_cable_and_goes_on_when_a_killed_desktop_calls_again(self) -> None:
        options, whites = f"--lang en --listen COM1 --code {CODE} --win 1 --clock 10min", ABALONE_GAME[1::2]
        with (
            cable() as plugs,
            self.drive.started(options, TARGET._replace(com1=null_modem(plugs.dosbox))) as box,
        ):
            call = f"--call {HOST}:{plugs.desktop}"
            with self.desktop(call, f"do:yes {typed(whites[:2])}"):
                self.wait_for_the_board(box)
                self.type_moves(box, ABALONE_GAME, range(0, 4, 2))
                self.wait_for_plies(4)
            # This move is lost on the cable.
            self.type_moves(box, ABALONE_GAME, range(4, 5))
            self.wait_for(box, "The line has gone silent.")
            with self.desktop(call, f"do:yes {typed(whites[2:])}") as process:
                self.type_moves(box, ABALONE_GAME, range(6, 9, 2))
                self.assertEqual(process.wait(PATIENCE_SECONDS), 0)
        self.assert_both_have(ABALONE_GAME)

    def test_the_keypad_alone_dials_a_modem_and_plays_a_game(self) -> None:
        with (
            self.invitation("--win 1 --black remote", typed(ABALONE_GAME[1::2])) as port,
            self.drive.started("--lang en", FAST._replace(com1=MODEM)) as box,
        ):
            self.press(box, "numlock kp. kp2 kpenter kp2 kpenter")
            self.answer_on_the_keypad(box, "COM1:number", f":{HOST}:{port}")
            self.answer_on_the_keypad(box, "The code", CODE)
            self.agree(box)
            for ply in range(0, len(ABALONE_GAME), 2):
                self.wait_for_plies(ply)
                self.wait_for(box, "Choose the head marble")
                self.press(box, "kp9" if ply else "kp1 kp1 kp1 kp1")
                self.press(box, "kpenter kp9 kp9 kpenter kp9")
                self.wait_for_plies(ply + 1)
            self.assertTrue(wait_until(lambda: self.plies(self.saves[1]) == len(ABALONE_GAME)))
        self.assert_both_have(ABALONE_GAME)

    def test_a_pc_that_is_switched_off_dials_again_and_goes_on(self) -> None:
        for first, last in [(0, 3), (3, len(ABALONE_GAME))]:
            blacks = [ABALONE_GAME[ply] for ply in range(first, last) if ply % 2 == 0]
            with self.invitation("--win 1", typed(blacks)) as port:
                options = f"--lang en --call 1:{HOST}:{port} --code {CODE}"
                with self.drive.started(options, FAST._replace(com1=MODEM)) as box:
                    self.agree(box)
                    self.type_moves(box, ABALONE_GAME, range(max(first, 1), last, 2))
                    self.wait_for_plies(last)
        self.assert_both_have(ABALONE_GAME)

    def test_the_port_is_given_back_as_it_was_found(self) -> None:
        (self.drive.path / "PORT.COM").write_bytes(COM1_COM)
        (self.drive.path / "SLOW.COM").write_bytes(SLOW_COM)
        commands = ["SLOW", "PORT > BEFORE.TXT", "ABALONE --lang en --listen COM1", "PORT > AFTER.TXT"]
        with dosbox(self.drive.path, commands, FAST) as box:
            self.wait_for(box, "Waiting for your friend")
            self.press(box, "esc 7")
            box.wait_for_the_end()
        self.assertEqual(
            (self.drive.path / "BEFORE.TXT").read_bytes()[9:], (115_200 // 1_200).to_bytes(2, "little")
        )
        self.assertEqual(self.drive.text("AFTER.TXT"), self.drive.text("BEFORE.TXT"))

    def test_a_port_that_is_missing_or_has_a_mouse_is_refused(self) -> None:
        (self.drive.path / "MOUSE.COM").write_bytes(MOUSE_COM)
        self.drive.run(["ABALONE --call 4 --code 1 > MISSING.TXT", "MOUSE", "ABALONE --listen 1 > TAKEN.TXT"])
        self.assertIn("no such address or port", self.drive.text("MISSING.TXT"))
        self.assertIn("another program is using that port", self.drive.text("TAKEN.TXT"))
