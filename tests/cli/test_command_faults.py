"""Where the command once lost data, gave up or kept silent."""

import ctypes
import fcntl
import json
import os
import re
import struct
import subprocess
import termios
from pathlib import Path

from support import PATIENCE, ROOT, CommandTest

SOLVE = "mastermind solve --length 2 --colors 3"


class Streams(CommandTest):
    def test_a_tree_sent_to_a_stream_is_added_to_it(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        for target, stream in [
            ("/dev/stdout", "stdout"),
            ("/dev/fd/1", "stdout"),
            ("link", "stdout"),
            ("log", "stdout"),
            ("/dev/stderr", "stderr"),
            ("/dev/fd/{}", None),
        ]:
            self.write("log", "yesterday\n")
            with self.subTest(target), open(self.folder / "log", "a") as log:
                options = {stream: log} if stream else {"pass_fds": [log.fileno()]}
                process = self.start(f"{SOLVE} --tree {target.format(log.fileno())}", **options)
                self.assertEqual(process.wait(PATIENCE), 0)
                text = (self.folder / "log").read_text()
                self.assertTrue(text.startswith('yesterday\n{\n"format"'), text)
                self.assertEqual("Proven optimal" in text, stream == "stdout")

    def test_a_tree_never_replaces_standard_input(self):
        self.write("turns", "11:1A0B\n")
        with open(self.folder / "turns") as turns:
            process = self.start(f"{SOLVE} - --tree /dev/stdin", stdin=turns)
            self.assertEqual(process.wait(PATIENCE), 2)
        self.assertEqual((self.folder / "turns").read_text(), "11:1A0B\n")

    def test_a_full_pipe_that_does_not_block_is_waited_for(self):
        reading, writing = os.pipe()
        room = fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 4096)
        os.set_blocking(writing, False)
        process = self.start("mastermind filter --length 6", stdin=subprocess.DEVNULL,
                             stdout=writing)
        os.close(writing)
        with open(reading, "rb") as pipe:
            waiting = struct.pack("i", room)
            self.wait_until(lambda: fcntl.ioctl(pipe, termios.FIONREAD, b"    ") == waiting)
            self.assertEqual(pipe.read().count(b"\n"), 6**6)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_an_empty_pipe_that_does_not_block_is_waited_for(self):
        reading, writing = os.pipe()
        os.set_blocking(reading, False)
        process = self.start("bulls filter --count", stdin=reading)
        os.close(reading)
        state = Path(f"/proc/{process.pid}/stat")
        self.wait_until(lambda: state.read_text().split()[2] in "SZ")
        with open(writing, "w") as pipe:
            pipe.write("4089 0A0B\n")
        self.assertEqual(process.communicate(timeout=PATIENCE)[0], b"360\n")

    def test_a_checkpoint_is_read_through_its_one_descriptor(self):
        closed_after_writing, closed_after_reading = 0x8, 0x10  # inotify's events
        self.output(f"{SOLVE} --checkpoint log")
        system = ctypes.CDLL(None)
        with open(system.inotify_init(), "rb", buffering=0) as watcher:
            mask = closed_after_writing | closed_after_reading
            system.inotify_add_watch(watcher.fileno(), bytes(self.folder / "log"), mask)
            self.output(f"{SOLVE} --checkpoint log")
            events = [event[1] for event in struct.iter_unpack("iIII", watcher.read(4096))]
        self.assertEqual(events, [closed_after_writing])


class IdleOptions(CommandTest):
    def test_each_gets_one_note_and_changes_nothing(self):
        small = "--length 2 --colors 3"
        for arguments, idle in [
            (f"mastermind simulate {small}", "--games 5"),
            (f"mastermind simulate {small}", "--seed 5"),
            ("wordle hint rigor:bgggg", "--keep-letters ñ"),
            (f"{SOLVE} --first 12", "--top 3"),
            ("wordle filter crane:bygbb --count", "--limit 3"),
            ("anagram listen --count", "--limit 3"),
            ("wordle score crane moist", "--hard"),
            (f"{SOLVE} IDLE --first 12", "--first 11"),
            ("wordle filter crane:bygbb --why shirt", "--sort alpha"),
            ("wordle answer crane:bygbb", "--max-guesses 3"),
            ("wordle play --secret point", "--seed 3"),
            ("bulls filter 1234:0A4B", "--fold-accents"),
            ("bulls filter 1234:0A4B", "--leading-zero"),
            ("riddle nwes", "--threads 2"),
            ("anagram listen --partial", "--max-words 2"),
            (f"{SOLVE} --adversarial", "--objective worst"),
        ]:
            with self.subTest(arguments=arguments, idle=idle):
                plain = self.run_deduce(arguments.replace("IDLE", ""))
                template = arguments if "IDLE" in arguments else arguments + " IDLE"
                noted = self.run_deduce(template.replace("IDLE", idle))
                self.assertEqual(noted.stdout, plain.stdout)
                self.assertNotIn("no effect", plain.stderr)
                self.assertEqual(noted.stderr.count("no effect"), 1)
                self.assertIn(f"deduce: {idle.split()[0]} ", noted.stderr)

    def test_a_report_has_the_note_too(self):
        self.assertIn("--hard", self.report("wordle score crane moist --hard")["notes"][0])


class Verifying(CommandTest):
    def test_the_records_need_no_options(self):
        for name in ["mm-4-8", "mm-6-4"]:
            self.assertTrue(self.report(f"mastermind verify '{ROOT}/records/{name}.json'")["valid"])

    def test_a_new_file_holds_every_rule(self):
        for game, options in [
            ("mastermind", "--length 2 --symbols RGBY --no-repeats --ban RG --consistent"),
            ("number", "--length 2 --leading-zero --max-guesses 9 12:0A1B"),
            ("wordle", "--hard --fold-accents crâne:bygbb --ban start"),
        ]:
            with self.subTest(options):
                total = self.report(f"{game} solve {options} --tree best.json")["total"]
                self.assertEqual(self.report(f"{game} verify best.json")["total"], total)

    def test_options_that_are_given_still_count(self):
        self.output(f"{SOLVE} --tree best.json")
        for option in ["--colors 4", "--max-guesses 2"]:
            self.assertIn("other", self.output(f"mastermind verify best.json {option}", code=1))

    def test_the_format_is_told_from_the_text(self):
        for name, renamed in [("best.tree", "best.txt"), ("best.json", "json.tree")]:
            self.output(f"{SOLVE} --tree {name}")
            text = (self.folder / name).read_text()
            self.write(renamed, "\ufeff" + text)
            for source in [renamed, "-"]:
                verdict = self.report(f"mastermind verify {source} --length 2 --colors 3", text)
                self.assertTrue(verdict["valid"])


class Guidance(CommandTest):
    def test_a_near_miss_gets_a_suggestion(self):
        for arguments, meant in [
            ("quordle", "wordle --boards 4"),
            ("octordle hint", "wordle --boards 8"),
            ("mastermnid hint", "mastermind"),
            ("anagrams listen", "anagram"),
            ("wordle hnit", "hint"),
            ("wordle hint --hrad", "--hard"),
            ("wordle hint -hard", "--hard"),
            ("wordle hint --max_guesses 3", "--max-guesses"),
            ("mastermind hint --colours 4", "--colors"),
        ]:
            self.assert_refused(arguments, f"Did you mean {meant}?")
        self.assertNotIn("Did you mean", self.run_deduce("wordle hint --zebra", code=2).stderr)

    def test_help_lists_the_options_that_have_an_effect(self):
        def flags(arguments):
            return re.findall(r"^  (--[a-z-]+)", self.output(arguments + " --help"), re.MULTILINE)

        self.assertEqual(
            flags("wordle score"),
            ["--length", "--fold-accents", "--keep-letters", "--language", "--json", "--details"],
        )
        self.assertEqual(flags("bulls score")[:-2], ["--length", "--colors", "--symbols"])

    def test_filter_says_when_every_board_is_solved(self):
        done = self.run_deduce("wordle filter --boards 2 crane:ggggg,bbbbb moist:,ggggg")
        self.assertEqual(done.stdout, "")
        self.assertIn("Every board is solved", done.stderr)

    def test_with_json_an_error_is_all_of_standard_error(self):
        self.write("list.txt", "crane\nan\n")
        done = self.run_deduce("wordle hint crane:bbbbb mois:bbbbb --answers list.txt --json",
                               code=2)
        error = json.loads(done.stderr)["error"]
        self.assertEqual(done.stdout, "")
        self.assertEqual((error["code"], error["turn"], error["word"]), ("wrong_length", 2, "mois"))

    def test_the_slurm_recipe_takes_the_job_without_its_cluster(self):
        manual = (ROOT / "docs/long-solves.md").read_text()
        recipe = re.search(r"shards=\$\(sbatch[^`]*", manual)[0]
        sbatch = 'sbatch() { if [ "$1" = --parsable ]; then echo "42;east"; else echo "$1"; fi; }\n'
        queued = subprocess.check_output(["bash", "-c", sbatch + recipe], encoding="utf-8")
        self.assertEqual(queued, "--dependency=afterany:42\n")
