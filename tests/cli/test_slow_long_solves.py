import os
import shutil
import signal
import subprocess
import unittest

from support import DEDUCE, PATIENCE, CommandTest, Terminal

SOLVE = "mastermind solve --threads 1"  # its optimum is 5625
ENDLESS = "mastermind solve --threads 1 --length 5"


class LongSolves(CommandTest):
    def line_count(self, name):
        path = self.folder / name
        return path.read_bytes().count(b"\n") if path.exists() else 0

    def test_progress_and_control_c(self):
        terminal = Terminal(self, ENDLESS + " --tree so-far.json")
        self.assertIn("% done", terminal.expect("best so far"))
        terminal.press("\x03")
        self.assertRegex(terminal.finish(130), r"total \d+(.|\n)*Not proven \(stopped early\)")
        self.assertTrue(self.report("mastermind verify so-far.json --length 5")["valid"])

    def test_resume_after_kill(self):
        whole = self.report(SOLVE + " --tree whole.json")
        process = self.start(SOLVE + " --checkpoint log")
        self.wait_until(lambda: self.line_count("log") >= 3)
        process.kill()
        process.wait(PATIENCE)
        with open(self.folder / "log", "a") as log:
            log.write("12")  # a record torn in the middle

        resumed = self.report(SOLVE + " --checkpoint log --tree resumed.json")
        self.assertEqual((resumed["total"], resumed["proven"]), (5625, True))
        self.assertLess(resumed["nodes"], whole["nodes"])
        self.assertEqual(
            (self.folder / "resumed.json").read_text(), (self.folder / "whole.json").read_text()
        )
        self.assert_refused(SOLVE + " --checkpoint log --colors 5", "log")

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_shards_through_gnu_parallel_with_one_killed(self):
        # The first time, shard 2 waits for its list on a named pipe, so it is caught running.
        os.mkfifo(self.folder / "gate")
        job = (
            "if [ {} = 2 ] && [ -p gate ]; then echo $$ > pid; hold='--answers gate'; fi; "
            f"exec '{DEDUCE}' {SOLVE} --shard {{}}/3 --checkpoint shard{{}} $hold"
        )
        batch = ["parallel", "--will-cite", "--joblog", "jobs", "--resume-failed", job]
        batch += [":::", "1", "2", "3"]
        options = {
            "cwd": self.folder,
            "env": {**os.environ, "PARALLEL_SHELL": "/bin/sh", "PARALLEL_HOME": str(self.folder)},
            "stdout": subprocess.DEVNULL,
        }
        with subprocess.Popen(batch, **options) as first_run:
            self.wait_until(lambda: self.line_count("pid") == 1)
            os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)
            self.assertEqual(first_run.wait(PATIENCE), 1)

        partial = self.report(SOLVE + " --merge shard1 --merge shard3")
        self.assertFalse(partial["proven"])
        self.assertRegex(" ".join(partial["notes"]), r"(?i)shards? 2\b")

        (self.folder / "gate").unlink()
        subprocess.run(batch, check=True, timeout=PATIENCE, **options)
        self.assertEqual(self.line_count("jobs"), 5)  # a header, three jobs and one rerun
        merged = self.report(SOLVE + " --merge shard1 --merge shard2 --merge shard3")
        self.assertEqual((merged["total"], merged["proven"]), (5625, True))
