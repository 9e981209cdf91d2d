import os

from support import PUBLISHED, REFERENCE, CommandTest, needs_reference_data

SMALL = "--length 3"  # Mastermind with three pegs, whose published optimum is 854


class Strategies(CommandTest):
    def test_a_saved_strategy_verifies_and_an_altered_one_does_not(self):
        for name in ["best.json", "best.TREE"]:
            solved = self.report(f"mastermind solve {SMALL} --tree {name}")
            self.assertEqual((solved["total"], solved["proven"]), (854, True))
            self.assertEqual(sum(solved["distribution"]), solved["remaining"])
            self.assertEqual(self.report(f"mastermind verify {name} {SMALL}")["total"], 854)
            self.write(name, (self.folder / name).read_text().replace("666", "555"))
            self.assertIn("Not valid", self.output(f"mastermind verify {name} {SMALL}", code=1))
        self.assertCountEqual(os.listdir(self.folder), ["best.json", "best.TREE"])
        self.assertRegex((self.folder / "best.TREE").read_text(), r"^\d{3} 0A0B1 ")

    def test_a_narrow_search_is_not_proven(self):
        solved = self.report("mastermind solve --width 1")
        self.assertFalse(solved["proven"])
        self.assertTrue(solved["lower_bound"] <= 5625 <= solved["total"])
        self.assertIn(str(solved["lower_bound"]), self.output("mastermind solve --width 1"))

    def test_no_strategy(self):
        self.assertIsNone(self.report(f"mastermind solve {SMALL} --max-guesses 2", code=1)["total"])

    def test_whether_it_can_always_be_won(self):
        self.write("words.txt", "batch catch hatch latch match patch watch clamp")
        solve = "wordle solve --dictionary words.txt --max-guesses"
        self.assertIn("can always be won, in at most 4 guesses", self.output(f"{solve} 4"))
        self.assertNotIn("always be won", self.output(f"{solve} none"))
        # By weight there is a best strategy even when it may lose.
        self.assertNotIn("can always be won", self.output(f"{solve} 3 --weighted"))

        lost = self.output(f"{solve} 2", code=1)
        self.assertIn("cannot always be won", lost)
        self.assertRegex(lost, r"one of these 3 secrets is lost: \watch, \watch, \watch\.")
        self.assertNotIn("atch", self.output(f"{solve} 2 --spoiler-free", code=1))
        self.assertEqual(self.report(f"{solve} 2 --spoiler-free", code=1)["forcing"], [])

    def test_solve_handles_one_board(self):
        self.assert_refused("wordle solve --boards 2", "one board")

    def test_simulate(self):
        shown = self.output("mastermind simulate --strategy worst-case")
        for part in ["total 5801", "█", "Hardest"]:
            self.assertIn(part, shown)
        self.write("some.txt", "1234\n6543\n")
        played = self.report("mastermind simulate --strategy parts --against some.txt --ban 6543")
        self.assertEqual((played["games"], played["unknown"]), (1, ["6543"]))

    def test_a_seeded_sample_on_several_boards(self):
        arguments = "nerdle simulate --length 6 --boards 2 --games 5 --seed 3"
        self.assertEqual(self.report(arguments)["games"], 5)
        self.assertEqual(self.report(arguments), self.report(arguments))

    @needs_reference_data
    def test_hard_mode_depends_on_the_path(self):
        for turn, total in [("salet:ygbyy", 18), ("slate:ybygg", 21)]:
            solved = self.report(f"wordle solve --hard --max-guesses none {turn} {PUBLISHED}")
            self.assertEqual((solved["remaining"], solved["total"]), (6, total))

    @needs_reference_data
    def test_a_published_tree(self):
        verdict = self.report(f"wordle verify '{REFERENCE}/salet-easy-2315.tree' {PUBLISHED}")
        self.assertEqual(verdict["total"], 7920)

    def test_legal_guesses_in_each_mode(self):
        self.write("words.txt", "cecum\ncandy\nclick\ntarse\npagle\nlaced\n")
        solve = "wordle solve --dictionary words.txt"
        self.assert_refused(f"{solve} --hard cecum:gbybb --first candy", "--first", "hard")
        self.assertEqual(self.report(f"{solve} --hard tarse:bgbby --first pagle")["total"], 2)
        self.assert_refused(f"{solve} --consistent tarse:bgbby --first pagle", "--first")
