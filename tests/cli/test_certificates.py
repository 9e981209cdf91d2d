"""solve --certificate, and deduce-check."""

import json
import subprocess
from pathlib import Path

from support import DEDUCE, ROOT, CommandTest

GAME = "mastermind solve --length 3"


class Certificates(CommandTest):
    def check(self, *arguments, code=0, stdin=b""):
        done = subprocess.run(
            [Path(DEDUCE).with_name("deduce-check"), *arguments],
            input=stdin,
            capture_output=True,
            cwd=self.folder,
        )
        self.assertEqual(done.returncode, code, done)
        return done.stdout.decode()

    def test_a_certificate_is_accepted_until_it_is_changed(self):
        self.output(f"{GAME} --certificate proof.txt")
        self.assertRegex(self.check("proof.txt"), r"^Proven: with pegs, .* total is 854 .*\.\n$")
        text = (self.folder / "proof.txt").read_bytes()
        report = json.loads(self.check("--json", "-", stdin=text.replace(b"\n", b"\r\n")))
        self.assertEqual((report["valid"], report["total"]), (True, 854))
        forged = text.replace(b"total 854", b"total 853")
        report = json.loads(self.check("--json", "-", stdin=forged, code=1))
        self.assertEqual((report["valid"], report["total"]), (False, None))

    def test_it_is_written_after_a_merge(self):
        for shard in (1, 2):
            self.output(f"{GAME} --shard {shard}/2 --checkpoint {shard}.log")
        self.output(f"{GAME} --merge 1.log --merge 2.log --certificate proof.txt")
        self.assertIn("total is 854", self.check("proof.txt"))

    def test_no_strategy(self):
        self.output(f"{GAME} --max-guesses 4 --certificate proof.txt", code=1)
        self.assertIn("no strategy always wins", self.check("proof.txt"))

    def test_positions_of_the_lexicon(self):
        for options in ("", "--weighted", "--hard", "--vocabulary common"):
            report = self.report(f"wordle solve crane:bygbb {options} --certificate proof.txt")
            sentence = self.check("proof.txt")
            self.assertIn(f"after crane:bygbb, for the listed {report['remaining']} ", sentence)
            self.assertIn(f"mean {report['cost']:.6f}", sentence)

    def test_a_result_that_is_not_proven_gets_none(self):
        report = self.report(f"{GAME} --width 1 --certificate proof.txt")
        self.assertIn("not proven", " ".join(report["notes"]))
        self.assertFalse((self.folder / "proof.txt").exists())

    def test_refusals(self):
        self.assert_refused(f"{GAME} --objective worst --certificate p", "--max-guesses")
        self.assert_refused(f"{GAME} --adversarial --certificate p", "--certificate")
        self.assert_refused(f"{GAME} --first 123,_ --certificate p", "--first")
        self.assert_refused(f"{GAME} --tree p --certificate p", "one file")
        for arguments in ([], ["absent"], ["--memory", "much", "-"], ["a", "b"]):
            self.check(*arguments, code=2)

    def test_the_checker_is_short_and_stands_alone(self):
        sources = list((ROOT / "check").glob("*pp"))
        lines = [line for source in sources for line in source.read_text().splitlines()]
        self.assertLessEqual(len(lines), 700)
        own = "|".join(source.name for source in sources)
        for line in lines:
            if line.startswith("#include"):
                self.assertRegex(line, rf'^#include (<[a-z_]+>|"({own})")$')
