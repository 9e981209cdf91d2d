"""Debian's dictionaries, as they are installed."""

from pathlib import Path

from support import CommandTest


class Languages(CommandTest):
    def check(self, name, flags, guess, secret, spelled):
        path = Path("/usr/share/dict") / name
        if not path.exists():
            self.skipTest(f"{path} is not installed")
        rules = f"--dictionary {path} {flags}"
        turn = guess + ":" + self.output(f"wordle score {guess} {secret} {flags}").strip()
        done = self.run_deduce(f"wordle filter {turn} {rules}")
        self.assertIn(spelled, done.stdout.split())
        self.assertIn("skipped", done.stderr)
        self.assertTrue(self.report(f"wordle hint {turn} {rules}")["suggestions"])

    def test_english(self):
        self.check("american-english", "", "crane", "abbey", "abbey")

    def test_spanish(self):
        self.check("spanish", "--language es", "canto", "CAÑON", "cañón")

    def test_german(self):
        self.check("ngerman", "", "grube", "Größe", "größe")

    def test_french(self):
        self.check("french", "--language fr", "table", "hotel", "hôtel")

    def test_ukrainian(self):
        self.check("ukrainian", "", "книга", "кішка", "кішка")
