"""Earlier answers, and hints in words that people know."""

import json

from support import CommandTest

PAST = ["cigar", "march", "today"]


class Past(CommandTest):
    def read(self, past, game="wordle"):
        asked = {"game": game, "verb": "rules", "options": {"past": past}}
        return json.loads(self.output("batch", json.dumps(asked)))

    def test_the_forms_in_which_lists_are_published(self):
        for text in [
            "cigar\nmarch\ntoday\ncigar\n",
            "\ufeffCIGAR\r\nMARCH\r\n\r\nTODAY",
            "CIGAR | MARCH | TODAY",
            "Cigar,\u00a0march • today.",
            '["cigar","march","today"]',
            " ".join(f"{number}. {word}" for number, word in enumerate(PAST * 3, 1)),
            "CIGAR #0 06/19/21\nMARCH #12 07/01/21\nTODAY #13 07/02/21",
            "id,date,words\n0,2021-06-19,cigar\n1,2021-06-20,march\n2,2021-06-21,today",
            "Every past answer, in order\ncigar 0\nmarch 500\ntoday 501",
            "April 2024\nApril 3, 2024: cigar\nMarch 3rd (#988) march\nWordle 989, 4 April: today",
            "Today, Wordle 1,234: cigar\nOur answer was MARCH, which rhymes\n7\tTODAY\tabout now",
            "March 3\ncigar\nMarch 2\nmarch\nMarch 1\ntoday",
        ]:
            with self.subTest(text):
                self.write("past.txt", text)
                self.assertEqual(self.read("past.txt")["past"], PAST)
                self.assertEqual(self.read(text.splitlines())["past"], PAST)
        self.assertEqual(self.read(["#7 12+35=47 2022-01-20"], "nerdle")["past"], ["12+35=47"])

    def test_what_is_left_out_is_said(self):
        self.assertEqual(self.read([])["notes"], [])
        self.assertIn("skipped 1 line", self.read(["cigar", "cigars"])["notes"][0])
        self.write("past.txt", "cigar\n".encode("utf-16"))
        self.assert_refused("wordle filter --past past.txt -", "past.txt", "UTF-8")
        self.assert_refused("wordle hint --past absent.txt", "absent.txt", "--past")

    def test_a_file_without_an_answer_is_an_error(self):
        for text in ["", "[]", "planet\nrocket\n"]:
            self.write("past.txt", text)
            self.assert_refused("wordle hint --past past.txt", "past.txt")
        self.assertEqual(self.read(["planet"])["past"], [])

    def test_a_review_uses_the_list_as_it_was_before_the_game(self):
        self.write("words.txt", "bills fills hills kills mills")

        def review(past):
            self.write("past.txt", past)
            return self.report("wordle review bills fills --dictionary words.txt --past past.txt")

        self.assertEqual(review("mills 1\nfills 2\nhills 3\n"), review("mills\n"))
        self.assertEqual(review("mills\nfills\nhills\n"), review("mills\nhills\n"))
        self.assertNotEqual(review("mills\n"), review("mills\nhills\n"))

    def test_a_past_answer_is_less_likely_but_possible_and_legal(self):
        self.write("two.txt", "fight\nlight\n")
        self.write("past.txt", "FIGHT 1234\n")
        lists = "--dictionary two.txt --past past.txt"
        secrets = self.report(f"wordle filter - {lists}")["secrets"]
        self.assertEqual([each["secret"] for each in secrets], ["light", "fight"])
        self.assertAlmostEqual(secrets[1]["probability"] / secrets[0]["probability"], 0.06)
        self.assertEqual(self.report(f"wordle hint {lists}")["suggestions"][0]["guess"], "light")
        self.assertTrue(self.report(f"wordle play {lists} --secret fight", "fight\n")["won"])

    def test_a_past_code_breaks_the_symmetry_of_a_peg_game(self):
        self.write("past.txt", "11 12 13 21 22 23 31 33".replace(" ", "\n"))
        hint = self.report("mastermind hint --length 2 --colors 3 --past past.txt")
        self.assertEqual(hint["suggestions"][0]["guess"], "32")


class Vocabulary(CommandTest):
    def guesses(self, arguments):
        return [each["guess"] for each in self.report(f"wordle hint {arguments}")["suggestions"]]

    def test_a_rare_word_is_not_suggested_even_if_it_fits(self):
        self.write("words.txt", "doilt\ntoils\nmoist\n")
        for more in ["", "--max-guesses 1", "--hard", "--boards 2", "--effort max"]:
            with self.subTest(more):
                hint = f"--dictionary words.txt {more}"
                self.assertIn("doilt", self.guesses(hint))
                self.assertCountEqual(self.guesses(f"{hint} --vocabulary common"),
                                      ["toils", "moist"])

    def test_a_rare_word_is_suggested_if_no_everyday_one_is_as_likely(self):
        self.write("words.txt", "doilt\ntoils\nmoist\n")
        self.write("weighted.txt", "doilt 100\ntoils 1\nmoist 1\n")
        for hint in ["--dictionary words.txt toils:ygggb", "--dictionary weighted.txt"]:
            self.assertEqual(self.guesses(f"{hint} --vocabulary common --top 1"), ["doilt"])

    def test_every_player_finds_a_rare_secret(self):
        self.write("words.txt", "bight dight hight kight pight wight about other which moist crane"
                   .replace(" ", "\n"))
        for strategy in ["best", "entropy"]:
            played = self.report("wordle simulate --dictionary words.txt --vocabulary common "
                                 f"--strategy {strategy}")
            self.assertEqual(played["games"], 11)

    def test_assist_leads_with_a_rare_word_where_it_matters(self):
        self.write("answers.txt", "bills\nfills\nhills\nmills\n")
        self.write("guesses.txt", "about\nother\nwhich\nbumfs\n")
        assist = "wordle assist --answers answers.txt --guesses guesses.txt"
        self.assertRegex(self.output(assist),
                         r"wins now\nbumfs +2\.000.*\nbills +2\.500"
                         r"(?s:.*)rare word, but it is quicker")
        self.assertIn("bumfs is a rare word, but it is safer",
                      self.output(assist + " --max-guesses 2"))
        self.assertRegex(self.output(assist + " --vocabulary all"), r"wins now\nbumfs +2\.000")

    def test_a_proof_names_the_vocabulary_and_its_checkpoint_holds_for_no_other(self):
        solve = "wordle solve crane:bygbb --checkpoint log"
        conditions = self.report(f"{solve} --vocabulary common")["conditions"]
        self.assertIn("everyday", " ".join(conditions))
        self.assert_refused(solve, "another search")

    def test_a_foreign_list_has_no_everyday_words(self):
        self.write("words.txt", "война\nвоина\nabout\n")
        hint = "wordle hint --dictionary words.txt"
        noted = self.run_deduce(f"{hint} --vocabulary common")
        self.assertEqual(noted.stdout, self.output(hint))
        self.assertIn("--vocabulary has no effect", noted.stderr)
        unasked = self.run_deduce("wordle assist --dictionary words.txt")
        self.assertNotIn("no effect", unasked.stderr)
