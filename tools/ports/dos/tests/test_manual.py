"""The two manuals suit a screen of DOS, and their keys and options are the program's."""

import re

from twins import DosTest, abalone

MANUALS = {"LISEZMOI.TXT": "fr", "README.TXT": "en"}
# The screens whose keys a manual lists, in its order, by the script that leads to each.
SCREENS = ["", "do:play"]
KEY_ROW = re.compile(r"^  (\S.*) \.{3,} (.*)$", re.MULTILINE)


def key_in_a_script(key: str) -> str:
    if len(key) == 1 and not key.isalpha():
        return f"kp{key}"
    return "enter" if key == "Entrée" else key.lower()


class Manual(DosTest):
    def manual(self, name: str) -> str:
        return self.drive.text(name).replace("\r\n", "\n")

    def test_dos_types_each_in_code_page_437_and_80_columns(self) -> None:
        self.drive.run([f"type {name} > {language}.OUT" for name, language in MANUALS.items()])
        for language in MANUALS.values():
            typed = self.drive.text(f"{language.upper()}.OUT")
            self.assertIn("Laurent Lévi", typed)
            self.assertIn("MIT License", typed)
            for line in typed.split("\r\n"):
                self.assertTrue(len(line) < 80 and line.isprintable(), line)

    def test_each_key_does_what_is_written_beside_it(self) -> None:
        for name, language in MANUALS.items():
            tables = [rows for block in self.manual(name).split("\n\n") if (rows := KEY_ROW.findall(block))]
            for way, rows in zip(SCREENS, tables, strict=True):
                actions = abalone("script", "--lang", language, "--keys", way)["actions"]
                label_of = {key: action["label"] for action in actions for key in action["keys"]}
                for label, keys in rows:
                    for key in keys.split():
                        self.assertEqual(label_of.get(key_in_a_script(key)), label, f"{key} in {name}")

    def test_the_program_takes_the_options_that_each_shows(self) -> None:
        for name in MANUALS:
            examples = re.findall(r"^  ABALONE (--.*?)  ", self.manual(name), re.MULTILINE)
            self.assertTrue(examples)
            with self.drive.started(" ".join(examples)) as box:
                box.press("7")
                box.wait_for_the_end()
            self.assertIn("shareware", self.drive.text("OUT.TXT"))
