"""The table of first guesses, ties, and strategies as a leaderboard takes them."""

import csv

from support import CommandTest

GAME = "mastermind solve --length 3 --colors 4"
WORDS = "batch catch hatch latch match patch watch climb whelp crane"


class Table(CommandTest):
    def rows(self, arguments, code=0):
        self.output(arguments + " --table table.csv", code=code)
        with open(self.folder / "table.csv", newline="") as file:
            return list(csv.DictReader(file))

    def test_every_first_guess_has_its_total(self):
        rows = self.rows(GAME + " --top all")
        self.assertEqual(list(rows[0]), ["guess", "total", "average", "proven", "lower_bound"])
        self.assertEqual(len({row["guess"] for row in rows}), 64)
        for row in rows[::9]:
            total = self.report(f"{GAME} --first {row['guess']}")["total"]
            self.assertEqual((row["total"], row["lower_bound"]), (str(total), str(total)))
            self.assertAlmostEqual(float(row["average"]), total / 64, 5)
            self.assertEqual(row["proven"], "true")

    def test_rows_beyond_the_top_are_bounded(self):
        exact = {row["guess"]: int(row["total"]) for row in self.rows(GAME + " --top all")}
        rows = self.rows(GAME)
        self.assertEqual({row["proven"] for row in rows}, {"true", "false"})
        for row in rows:
            self.assertLessEqual(int(row["lower_bound"]), exact[row["guess"]])

    def test_shards_share_the_work_and_merge_into_the_same_table(self):
        self.write("words.txt", WORDS.replace(" ", "\n"))
        game = "wordle solve --dictionary words.txt --top all"
        for shard in (1, 2):
            rows = self.rows(f"{game} --shard {shard}/2 --checkpoint {shard}.log")
            self.assertEqual(sum(row["proven"] == "true" for row in rows), 5)
        self.assertEqual(self.rows(game + " --merge 1.log --merge 2.log"), self.rows(game))

    def test_a_guess_that_must_lose_has_no_total(self):
        self.write("words.txt", WORDS.replace(" ", "\n"))
        rows = self.rows("wordle solve --dictionary words.txt --hard --top all")
        batch = next(row for row in rows if row["guess"] == "batch")
        self.assertEqual(list(batch.values()), ["batch", "", "", "true", ""])

    def test_a_guess_is_never_a_formula(self):
        self.write("sums.txt", "-1+9=8\n1+9=10\n")
        rows = self.rows("nerdle solve --length 6 --dictionary sums.txt --top all")
        self.assertEqual({row["guess"] for row in rows}, {"'-1+9=8", "1+9=10"})

    def test_other_searches_have_no_table(self):
        self.assert_refused(GAME + " --objective worst --table t.csv", "--table", "--objective")


class Ties(CommandTest):
    def test_symmetric_guesses_all_tie(self):
        ties = self.report("mastermind hint --length 3 --colors 4 --ties")["suggestions"]
        self.assertEqual(len({row["guess"] for row in ties}), len(ties))
        self.assertEqual({(row["cost"], row["proven"]) for row in ties}, {(206 / 64, True)})
        self.assertGreaterEqual(len(ties), 24)

    def test_a_longer_list_has_no_further_tie(self):
        hint = "wordle hint crane:bbbbb moist:bgybb"
        ties = self.report(hint + " --ties")["suggestions"]
        rows = self.report(f"{hint} --top {len(ties) + 1}")["suggestions"]
        self.assertEqual([row["guess"] for row in rows[:-1]], [row["guess"] for row in ties])
        self.assertGreater(rows[-1]["cost"], ties[0]["cost"])


class Leaderboard(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("words.txt", WORDS.replace(" ", "\n"))
        self.total = self.report("wordle solve --dictionary words.txt --tree best.csv")["total"]
        self.lines = (self.folder / "best.csv").read_text().splitlines()

    def verdict(self, lines, code=0):
        self.write("edited.csv", "\r\n".join(lines))
        return self.report("wordle verify edited.csv --dictionary words.txt", code=code)

    def test_each_secret_has_a_line_that_ends_in_it(self):
        self.assertEqual([line.split(",")[-1] for line in self.lines], WORDS.split())
        self.assertEqual(sum(len(line.split(",")) for line in self.lines), self.total)

    def test_it_verifies_as_a_spreadsheet_saves_it(self):
        padded = [line.upper().replace(",", ";") + ";;" for line in self.lines]
        for lines in (self.lines, padded, ["\ufeffguess 1,guess 2", *self.lines[::-1], ",,"]):
            self.assertEqual(self.verdict(lines)["total"], self.total)

    def test_a_line_cannot_peek_at_its_secret(self):
        first = self.lines[0].split(",")[0]
        peeking = [f"{first},{word}" if word != first else word for word in WORDS.split()]
        self.assertIn("same feedback", self.verdict(peeking, code=1)["problems"][0])

    def test_a_missing_line_is_found(self):
        for gone in range(len(self.lines)):
            self.assertFalse(self.verdict(self.lines[:gone] + self.lines[gone + 1:], 1)["valid"])

    def test_other_games_go_there_and_back(self):
        for game in ("bulls {} --length 2", "mathler {} --length 5 --target 9"):
            total = self.report(game.format("solve --tree other.csv"))["total"]
            self.assertEqual(self.report(game.format("verify other.csv"))["total"], total)

    def test_an_ending_that_means_no_format_is_refused(self):
        self.assert_refused(GAME + " --tree best.txt", "best.txt", ".json", ".csv")
        self.assertFalse((self.folder / "best.txt").exists())
