"""Scoring, filtering, repairs, hints and reviews where solvers commonly go wrong."""

from support import PUBLISHED, CommandTest, needs_reference_data


class Scoring(CommandTest):
    def test_feedback(self):
        for arguments, feedback in [
            ("wordle score sease essay", "yyyyb"),
            ("wordle score geese those", "bbbgg"),
            ("wordle score error elder", "gbbbg"),
            ("wordle score added dread", "yybyg"),
            ("wordle score banana bandit", "gggbbb"),
            ("wordle score tölli kolme", "bbgbb"),
            ("wordle score to\u0308lli kolme", "bbgbb"),
            ("wordle score tölli kolme --fold-accents", "bggbb"),
            ("nerdle score 12x4=048 12*4=048", "gggggggg"),
            ("number score 1122 1234", "1A1B"),
            ("number score 1234 4321", "0A4B"),
            ("number score 0111 1123", "1A1B"),
        ]:
            with self.subTest(arguments):
                self.assertEqual(self.output(arguments), feedback + "\n")
                self.assertEqual(self.report(arguments), {"feedback": feedback})


class Filtering(CommandTest):
    def test_a_grey_copy_rules_out_its_place(self):
        words = self.words("wordle filter limit:bybbg")
        self.assertIn("input", words)
        self.assertNotIn("unfit", words)
        why = self.report("wordle filter limit:bybbg --why unfit")["why"]
        self.assertEqual((why["fits"], why["turn"]), (False, 1))
        self.assertIn("fits", self.output("wordle filter limit:bybbg --why input"))

    @needs_reference_data
    def test_counts_across_turns(self):
        words = self.words(f"wordle filter slate:bybbb broil:bbyby lolly:bgggg {PUBLISHED}")
        self.assertEqual(words, ["dolly", "folly", "golly", "holly", "jolly"])

    def test_words_outside_the_usual_lists(self):
        self.assertIn("emoji", self.words("wordle filter salet:bbbyb mound:yybbb biome:bygyy"))
        self.assertIn("mound", self.words("wordle filter tarse:bbbbb"))

    def test_excluded_digits_stay_out(self):
        self.assertEqual(self.output("bulls filter 4089:0A0B --count"), "360\n")

    def test_every_notation_and_source_agree(self):
        expected = self.words("wordle filter crane:bygbb")
        for turn in ["CRANE:.YG-X", "crane:01200", "crane:⬜🟨🟩⬛⬛", "'crane bygbb'"]:
            self.assertEqual(self.words("wordle filter " + turn), expected)
        self.assertEqual(self.words("wordle filter", "crane bygbb\n"), expected)
        self.assertEqual(self.words("wordle filter - crane", "Wordle 9 X/6\n⬜🟨🟩⬜⬜\n"), expected)
        self.assertEqual(self.words("wordle filter crane:bygbb --sort alpha"), sorted(expected))
        self.assertEqual(self.words("--limit 2 wordle filter crane:bygbb"), expected[:2])
        secrets = self.report("wordle filter crane:bygbb")["secrets"]
        self.assertEqual([each["secret"] for each in secrets], expected)
        self.assertAlmostEqual(sum(each["probability"] for each in secrets), 1)

    def test_several_boards(self):
        report = self.report("wordle filter --boards 2 crane:ggggg,bbbbb moist:,bgggg")
        self.assertEqual([board["solved"] for board in report["boards"]], [True, False])
        self.assertIn("hoist", [each["secret"] for each in report["secrets"]])
        self.assertEqual({each["board"] for each in report["secrets"]}, {2})
        self.assertEqual(self.output("wordle answer --boards 2 crane:ggggg,bbbbb"), "crane,NA\n")


class Repairs(CommandTest):
    def repairs(self, arguments):
        report = self.report(arguments, code=1)
        return [(each["turn"], each["feedback"], each["remaining"]) for each in report["repairs"]]

    def complaint(self, arguments):
        done = self.run_deduce(arguments, code=1)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_one_wrong_tile(self):
        for verb in ["filter", "hint", "solve", "simulate", "review"]:
            self.assertIn((1, "bgggg", 1), self.repairs(f"wordle {verb} rigor:ygggg"))
            self.assertIn("vigor", self.complaint(f"wordle {verb} rigor:ygggg"))

    def test_a_count_spoils_nothing(self):
        for flag in ["", "--json"]:
            done = self.run_deduce("wordle filter rigor:ygggg --count " + flag, code=1)
            self.assertNotIn("vigor", done.stdout + done.stderr)

    def test_one_wrong_peg(self):
        repairs = self.repairs("mastermind hint --length 5 --symbols RGBYOP BYGPR:0A5B PRBGY:1A0B")
        self.assertIn((2, "1A4B", 18), repairs)
        self.assertEqual({repair[0] for repair in repairs}, {1, 2})

    def test_causes(self):
        wrong_game = self.complaint("bulls filter 1234:0A0B 5678:0A1B 7890:1A2B")
        self.assertRegex(wrong_game, "20 .*--repeats|--repeats.* 20 ")
        self.assertRegex(self.complaint("number filter 1234:3A1B"), "(?i)no code")


class Reviews(CommandTest):
    def test_guesses_and_turns_give_the_same_review(self):
        review = self.report("wordle review crane moist point")
        turns = " ".join(f"{turn['guess']}:{turn['feedback']}" for turn in review["turns"])
        self.assertTrue(review["won"])
        self.assertEqual(turns, "crane:bbbgb moist:bggbg point:ggggg")
        self.assertEqual(self.report("wordle review " + turns), review)
        self.assertFalse(self.report("wordle review crane moist --secret point")["won"])

    def test_equal_guesses_have_equal_skill(self):
        self.write("two.txt", "fight\nlight\n")
        hit, miss = (
            self.report(f"wordle review {guess} --secret light --dictionary two.txt")["turns"][0]
            for guess in ["light", "fight"]
        )
        self.assertEqual(hit["skill"], miss["skill"])

    def test_a_guess_that_hard_mode_forbids_is_flagged(self):
        turns = self.report("wordle review crane moist shirt --hard")["turns"]
        self.assertIn("must contain 'r'", turns[1]["ignored_clue"])

    def test_share_text_in_light_and_dark_squares(self):
        review = self.report("wordle review - crane crane", "Wordle 1,010 X/6\n⬜🟩🟨⬜⬜\n⬛🟩🟨⬛⬛\n")
        self.assertFalse(review["won"])
        self.assertEqual([turn["feedback"] for turn in review["turns"]], ["bgybb", "bgybb"])
