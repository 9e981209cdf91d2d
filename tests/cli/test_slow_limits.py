import itertools
import resource
import subprocess

from support import PATIENCE, CommandTest

LARGEST = "mastermind filter --length 7 --colors 10"


def cap(megabytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))


class Limits(CommandTest):
    def test_endless_files_are_refused(self):
        for arguments in [
            "wordle hint --answers /dev/zero",
            "wordle simulate --against /dev/zero",
            "wordle verify /dev/zero",
            "anagram abc --dictionary /dev/zero",
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, "/dev/zero", "64 MiB", preexec_fn=cap(2048))

    def test_endless_standard_input_is_refused(self):
        for arguments in ["wordle filter", "number answer", "riddle", "bulls assist --json"]:
            with self.subTest(arguments), open("/dev/zero") as zeros:
                process = self.start(arguments, stdin=zeros, preexec_fn=cap(2048))
                output, complaint = process.communicate(timeout=PATIENCE)
                self.assertEqual((process.returncode, output), (2, b""))
                self.assertNotIn(b"Out of memory", complaint)

    def test_threads_that_the_system_refuses_are_done_without(self):
        solve = "mastermind solve --threads 64 --json"
        process = self.start(solve, preexec_fn=cap(1000), text=True)
        output, complaint = process.communicate(timeout=PATIENCE)
        self.assertIn(process.returncode, [0, 2], complaint)
        self.assertIn('"total":5625' if output else '"out_of_memory"', output or complaint)

    def test_ten_million_codes_stream(self):
        for flags, mark in [("", b"\n"), ("--sort alpha", b"\n"), ("--json", b"}")]:
            with self.subTest(flags):
                process = self.start(
                    f"{LARGEST} {flags}", stdin=subprocess.DEVNULL, preexec_fn=cap(700)
                )
                blocks = iter(lambda: process.stdout.read(1 << 20), b"")
                count = sum(block.count(mark) for block in blocks)
                self.assertEqual(process.wait(PATIENCE), 0, process.stderr.read())
                self.assertEqual(count, 10_000_000 + (flags == "--json"))

    def test_ten_million_solutions_of_riddles_stream(self):
        words = itertools.islice(itertools.permutations("abcdefg"), 3100)
        self.write("riddles.txt", (",".join(map("".join, words)) + "\n") * 2)
        for flags, mark, marks in [("", b",", 3100**2 - 1), ("--json", b"}", 3100**2 + 3101)]:
            with self.subTest(flags), open(self.folder / "riddles.txt") as riddles:
                process = self.start(f"riddle {flags}", stdin=riddles, preexec_fn=cap(100))
                blocks = iter(lambda: process.stdout.read(1 << 20), b"")
                self.assertEqual(sum(block.count(mark) for block in blocks), marks)
                self.assertEqual(process.wait(PATIENCE), 0, process.stderr.read())
