"""Runs the real program, as a script or a person at a terminal would."""

import fcntl
import json
import os
import pty
import select
import shlex
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DEDUCE = os.environ.get("DEDUCE", str(ROOT / "build/release/bin/deduce"))
REFERENCE = ROOT / os.environ.get("DEDUCE_REFERENCE_DATA", "../shared/data")
PUBLISHED = shlex.join(
    ["--answers", f"{REFERENCE}/answers-2315.txt", "--guesses", f"{REFERENCE}/guesses-12972.txt"]
)
PATIENCE = 300  # seconds; it only keeps a hang from blocking the run

needs_reference_data = unittest.skipUnless(
    (REFERENCE / "answers-2315.txt").exists(), "set DEDUCE_REFERENCE_DATA to the published lists"
)


def command(arguments):
    return [DEDUCE, *shlex.split(arguments)]


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def run_deduce(self, arguments, stdin="", code=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            command(arguments),
            input=stdin,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder,
            timeout=PATIENCE,
            **options,
        )
        self.assertEqual(done.returncode, code, f"{arguments}: {done.stderr}")
        return done

    def output(self, arguments, stdin="", code=0):
        return self.run_deduce(arguments, stdin, code).stdout

    def words(self, arguments, stdin=""):
        return self.output(arguments, stdin).split()

    def report(self, arguments, stdin="", code=0):
        return json.loads(self.output(arguments + " --json", stdin, code))

    def assert_refused(self, arguments, *mentions, stdin="", **options):
        done = self.run_deduce(arguments, stdin, code=2, **options)
        self.assertFalse(done.stdout)
        for mention in mentions:
            self.assertIn(mention.lower(), done.stderr.lower())

    def start(self, arguments, **options):
        for stream in ("stdin", "stdout", "stderr"):
            options.setdefault(stream, subprocess.PIPE)
        process = subprocess.Popen(command(arguments), cwd=self.folder, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.002)


class Terminal:
    """The program on a pseudo-terminal that is its controlling terminal."""

    def __init__(self, test, arguments, **environment):
        self.master, slave = pty.openpty()
        test.addCleanup(os.close, self.master)
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 100, 0, 0))
        self.process = test.start(
            arguments,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)
        self.test = test
        self.unread = b""

    def read_more(self):
        self.test.assertTrue(select.select([self.master], [], [], PATIENCE)[0], self.unread)
        try:
            chunk = os.read(self.master, 65536)
        except OSError:  # the program has closed its side
            return False
        self.unread += chunk
        return bool(chunk)

    def expect(self, text):
        """Everything up to and including the text."""
        while text.encode() not in self.unread:
            self.test.assertTrue(self.read_more(), f"no {text!r} in {self.unread!r}")
        before, found, self.unread = self.unread.partition(text.encode())
        return (before + found).decode()

    def prompt(self):
        """Everything up to the next prompt, once the line editor has taken the keyboard."""
        shown = self.expect("\n> ")
        self.test.wait_until(lambda: not termios.tcgetattr(self.master)[3] & termios.ICANON)
        return shown

    def press(self, keys):
        os.write(self.master, keys.encode())

    def enter(self, line):
        self.press(line + "\r")
        return self.prompt()

    def finish(self, code=0):
        while self.read_more():
            pass
        self.test.assertEqual(self.process.wait(PATIENCE), code, self.unread)
        return self.unread.decode()
