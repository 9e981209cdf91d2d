"""An answer that the list lacks is not the player's mistake."""

from support import CommandTest

TURNS = "crane:bbbbb sloth:bggbb flown:ggggb"  # of flowy, which the lexicon lacks


class Unlisted(CommandTest):
    def test_a_newer_word_is_listed(self):
        self.assertTrue(self.report("wordle review crane moist mochi")["won"])
        hint = self.report("wordle hint crane:ybbbb moist:ggybb mocha:ggggb")
        self.assertEqual(hint["suggestions"][0]["guess"], "mochi")

    def test_review_takes_it_as_a_rare_word(self):
        for game in ["crane moist flowy", TURNS + " flowy:ggggg", "crane moist --secret flowy"]:
            review = self.report("wordle review " + game)
            self.assertEqual(review["deduce_turns"][-1]["guess"], "flowy")
            self.assertEqual(review["won"], "--secret" not in game)
            self.assertIn("not in the list", review["notes"][0])
        self.assert_refused("wordle review crane:gbbbb --secret flowy", "rules out flowy")
        self.assert_refused("wordle review crane moist --ban moist", "banned")

    def test_play_hosts_it_and_does_not_name_it(self):
        done = self.run_deduce("wordle play --secret flowy", "crane\nflowy\n")
        self.assertIn("You won", done.stdout)
        self.assertIn("not in the list", done.stderr)
        self.assertNotIn("flowy", done.stderr)

    def test_rate_values_the_word_that_the_player_thought_of(self):
        ratings = self.report(f"wordle rate {TURNS} --guess flowy,slate")["ratings"]
        self.assertEqual([rating["cost"] for rating in ratings], [1, 2])
        self.assertEqual(self.report(f"wordle rate {TURNS} --guess slate", code=1)["ratings"], [])

    def test_rate_grades_a_guess_that_the_lexicon_lacks(self):
        command = "wordle rate crane:bbbbb sloth:bggbb --guess flowy,flood --ban flood"
        lacking, banned = self.report(command)["ratings"]
        self.assertEqual((lacking["unlisted"], banned["unlisted"]), (True, False))
        self.assertEqual(banned["skill"], 0)
        self.assertGreater(lacking["skill"], 0)
        self.assertRegex(self.output(command), "flowy .* not in the lexicon")

    def test_simulate_counts_it_apart(self):
        self.write("list", "crane\ncrate\n")
        self.write("against", "crate\ncraze\ncat\n")
        command = "wordle simulate --dictionary list --against against"
        played = self.report(command)
        self.assertEqual((played["games"], played["total"]), (1, 2))
        self.assertEqual(played["unlisted"], [{"secret": "craze", "guesses": 3}])
        self.assertIn("not played (1): cat", self.output(command))

    def test_nothing_fits_shows_what_is_known(self):
        shown = self.run_deduce("wordle hint " + TURNS, code=1).stderr
        self.assertIn("flow_", shown)
        self.assertNotIn("probably wrong", shown)
        cause = self.report("wordle hint " + TURNS, code=1)["cause_details"][0]
        self.assertEqual(cause["known"]["pattern"], ["f", "l", "o", "w", None])

    def test_a_board_that_an_unlisted_word_solved_stops_no_advice(self):
        turns = "--boards 2 qxzzy:ggggg,bbbbb crane:,bygbb"
        self.assertTrue(self.report(f"wordle hint {turns}")["suggestions"])
        self.assertTrue(self.report(f"wordle nudge {turns} --level 3")["nudges"])
        self.assertTrue(self.report(f"wordle rate {turns} --guess moist")["ratings"])
