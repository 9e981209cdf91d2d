"""Each number says what it is, in the cases where numbers once misled."""

import random

from support import PUBLISHED, REFERENCE, CommandTest, needs_reference_data

FAMILY = "bills 1\nfills 1\nhills 1\nkills 1\nmills 1000\n"


class Hints(CommandTest):
    def suggestions(self, arguments):
        return self.report(arguments)["suggestions"]

    def guesses(self, arguments):
        return [each["guess"] for each in self.suggestions(arguments)]

    def test_a_long_ranking_has_its_own_values_in_order(self):
        costs = [each["cost"] for each in self.suggestions("wordle hint crane:bbbbb --top 30")]
        self.assertEqual(costs, sorted(costs))
        self.assertEqual(len(set(costs)), 30)

    def test_a_longer_list_begins_with_the_shorter_one(self):
        hint = "wordle hint --hard crane:bygbb --top"
        self.assertEqual(self.guesses(f"{hint} 10")[:3], self.guesses(f"{hint} 3"))

    def test_a_hopeless_game_shows_no_safety(self):
        for each in self.suggestions("nerdle hint --max-guesses 1"):
            self.assertTrue(each["risk"] > 0.99 or not each["risk_known"])

    def test_an_estimate_is_marked_and_has_its_error(self):
        generator = random.Random(1)
        words = {"".join(generator.choices("абвгдежзиклмнопрстуф", k=5)) for _ in range(60_000)}
        self.write("foreign.txt", "\n".join(sorted(words)))
        hint = "wordle hint --dictionary foreign.txt --top 1"
        self.assertTrue(self.suggestions(hint)[0]["estimate"])
        self.assertRegex(self.output(hint), r" ~\d+\.\d\d .* estimate, ±\d\.\d\d\n")

    def test_a_bound_shows_its_gap_and_more_effort_closes_it(self):
        hint = "mastermind hint --length 3 --colors 7 --top 1 --effort"
        rough, exact = self.report(f"{hint} 0.0001"), self.report(f"{hint} max")
        best = exact["suggestions"][0]
        self.assertEqual((best["proven"], best["cost"]), (True, exact["lower_bound"]))
        self.assertLess(rough["lower_bound"], best["cost"])
        self.assertRegex(self.output(f"{hint} 0.0001"), r"upper bound, gap \d\.\d{3}\n|estimate, ±")
        self.assertIn("  proven\n", self.output(f"{hint} max"))
        for effort in ["0", "-1", "nan", "1,5", "much"]:
            self.assert_refused(f"{hint}={effort}", "--effort", "max")

    def test_banning_a_rare_word_keeps_the_opener(self):
        self.assertEqual(self.guesses("wordle hint --ban zymic")[0], self.guesses("wordle hint")[0])

    def test_no_guess_tells_nothing_and_the_last_one_can_win(self):
        self.write("two.txt", "fight\nlight\n")
        for guess in self.guesses("wordle hint --answers two.txt"):
            self.assertNotEqual(*(self.output(f"wordle score {guess} {secret}")
                                  for secret in ["fight", "light"]))
        last = self.suggestions("wordle hint light:bgggg --max-guesses 2 --top 30")
        self.assertTrue(last and all(each["probability"] > 0 for each in last))

    @needs_reference_data
    def test_a_hard_family_stays_within_the_budget(self):
        words = f"--dictionary '{REFERENCE}/guesses-14855.txt'"
        self.assertTrue(self.guesses(f"wordle hint zaxes:bgbgg --hard --max-guesses none {words}"))


class Ratings(CommandTest):
    def test_a_rating_has_the_exact_regret_and_names_no_other_word(self):
        self.write("four.txt", "fight\nlight\nmight\nsight\n")
        rate = "wordle rate --answers four.txt --guess FIGHT,zzzzz"
        report = self.report(rate)
        fight, unlisted = report["ratings"]
        self.assertEqual((report["best_cost"], fight["cost"], fight["regret"]), (2, 2.5, 0.5))
        self.assertEqual((fight["proven"], fight["parts"], fight["largest_part"]), (True, 2, 3))
        self.assertAlmostEqual(fight["entropy"], 0.8112781)
        self.assertAlmostEqual(fight["expected_remaining"], 2.5)
        self.assertEqual((unlisted["legal"], unlisted["regret"]), (False, 1))
        self.assertRegex(self.output(rate), r"zzzzz .* not in the lexicon")
        stuck = self.run_deduce("wordle rate rigor:ygggg --guess crane", code=1)
        self.assertNotIn("vigor", stuck.stderr)
        self.assert_refused("wordle rate", "--guess")

    @needs_reference_data
    def test_the_best_cost_is_that_of_the_solve(self):
        total = self.report(f"wordle solve crane:bbbbb {PUBLISHED}")["total"]
        rated = self.report(f"wordle rate crane:bbbbb --guess moist --effort max {PUBLISHED}")
        self.assertAlmostEqual(rated["best_cost"] * rated["remaining"], total)


class Proofs(CommandTest):
    def test_weights_are_used_or_said_to_be_ignored(self):
        self.write("family.txt", FAMILY)
        plain = self.run_deduce("wordle solve --answers family.txt")
        self.assertIn("weights were ignored", plain.stderr)
        self.assertRegex(plain.stdout, "Proven optimal.*equally likely")
        weighted = self.output("wordle solve --answers family.txt --weighted")
        self.assertRegex(weighted, r"^mills: cost 1\.0.*\nProven optimal without \d+ doubtful")

    def test_a_weighted_strategy_verifies_with_its_cost_and_risk(self):
        self.write("family.txt", FAMILY)
        lists = "--answers family.txt --guesses family.txt"
        for name, again in [("best.json", ""), ("best.tree", "--weighted --max-guesses 3")]:
            solved = self.report(f"wordle solve {lists} --weighted --max-guesses 3 --tree {name}")
            verdict = self.report(f"wordle verify {name} {lists} {again}")
            self.assertAlmostEqual(verdict["risk"], 2 / 1004)
            for field in ["cost", "risk", "total"]:
                self.assertAlmostEqual(verdict[field], solved[field], places=5)
        self.write("family.txt", FAMILY.replace("1000", "999"))
        self.assertIn("weights differ", self.output(f"wordle verify best.json {lists}", code=1))

    def test_a_forced_guess_is_a_condition(self):
        self.assertRegex(self.output("mastermind solve --first 1111"),
                         r"total 6318 .*\nProven optimal after 1111\.")

    def test_a_family_that_no_guess_splits(self):
        self.write("family.txt", "\n".join(letter + "ight" for letter in "abcdefjklmnopqrsuvwxyz"))
        rules = "--dictionary family.txt --max-guesses none"
        self.assertEqual(self.report(f"wordle solve {rules}")["total"], 253)
        self.assertTrue(self.report(f"wordle hint {rules}")["suggestions"][0]["proven"])

    def test_a_simulation_has_the_cost_beside_the_average(self):
        self.write("family.txt", FAMILY)
        played = self.report("wordle simulate --dictionary family.txt --answers family.txt")
        self.assertEqual(played["average"], 3)
        self.assertAlmostEqual(played["cost"], 1014 / 1004, places=5)

    def test_a_merge_names_the_option_that_its_shards_lacked(self):
        solve = "mastermind solve --length 3"
        for shard in "12":
            self.output(f"{solve} --shard {shard}/2 --checkpoint {shard}.log")
        for option in ["--top 3", "--first 111", "--objective worst"]:
            with self.subTest(option):
                process = self.start(f"{solve} --merge 1.log --merge 2.log {option}", text=True)
                said = "".join(process.communicate())
                self.assertNotIn("did not finish", said)
                self.assertTrue("Proven optimal" in said or option.split()[0] in said, said)


class Reviews(CommandTest):
    def test_a_guess_that_gives_up_a_sure_win(self):
        review = "wordle review brain catch hatch match latch patch --secret watch"
        latch = self.report(review)["turns"][4]
        self.assertLess(latch["skill"], 20)
        self.assertGreater(latch["risk"], latch["best_risk"])
        self.assertIn(f"Turn 5: {latch['sentence']} {latch['warning']}", self.output(review))

    def test_an_illegal_guess_is_flagged_and_not_praised(self):
        review = "wordle review crane moist shirt --hard"
        moist = self.report(review)["turns"][1]
        self.assertEqual((moist["legal"], moist["skill"]), (False, 0))
        self.assertRegex(self.output(review), "moist .* not legal")
        shown = self.output("wordle assist --hard", "crane bybbb\nmoist bbgyg\n")
        self.assertRegex(shown, "Turn 2 is not legal.* must contain 'r'")
        self.assertNotIn("not legal", self.output("wordle assist", "crane bybbb\nmoist bbgyg\n"))
