"""Each verdict is true, and says what it is about."""

import json
import random
import shutil

from support import ROOT, CommandTest

SAMPLES = ROOT / "tests/formats/samples"
AFTER_TWO = "slate:bbbbb round:bbbgb"


class Verdicts(CommandTest):
    def three_words(self):
        self.write("answers", "fight\nlight\nmight\n")
        self.write("guesses", "crane\n")
        return "wordle solve --answers answers --guesses guesses"

    def test_a_guess_that_tells_nothing_keeps_its_strategy(self):
        solve = self.three_words()
        self.output(f"{solve} --top 4 --checkpoint new")
        shutil.copy(SAMPLES / "v1-idle-guess.checkpoint", self.folder / "old")
        for name in ("new", "old"):
            merged = self.run_deduce(f"{solve} --first crane --merge {name} --json", code=1)
            self.assertFalse(json.loads(merged.stdout)["proven"])
            solved = self.report(f"{solve} --first crane --checkpoint {name}")
            self.assertEqual((solved["total"], solved["proven"]), (9, True))
            self.assertEqual(len(self.report(f"{solve} --top 4 --checkpoint {name}")["ranking"]), 3)

    def test_an_old_checkpoint_of_equal_weights_is_the_proof(self):
        merge = f"--weighted --max-guesses 2 --merge {SAMPLES}/v2-equal-weights.checkpoint"
        solved = self.report(f"{self.three_words()} {merge}")
        self.assertEqual((solved["cost"], solved["proven"]), (15, True))

    def test_files_of_the_second_edition_open(self):
        self.write("past", "shore\nchunk\n")
        for name, options in [
            ("v2-second-edition.json", ""),
            ("v2-second-edition.tree", AFTER_TWO),
            ("v2-second-edition-weighted.json", "--past past"),
        ]:
            verdict = self.report(f"wordle verify {SAMPLES / name} {options}")
            self.assertTrue(verdict["valid"])
            self.assertIn("second edition", verdict["notes"][0])
        for name, options, cost in [("v1", "", 1.8), ("v2", "--weighted --past past", 1.9704)]:
            merge = f"--merge {SAMPLES}/{name}-second-edition.checkpoint --tree again.json"
            solved = self.report(f"wordle solve {AFTER_TWO} {options} {merge}")
            self.assertTrue(solved["proven"])
            self.assertAlmostEqual(solved["cost"], cost, places=4)
            self.assertTrue(self.report(f"wordle verify again.json {options}")["valid"])

    def test_guesses_that_were_left_out_are_named(self):
        for question in ("solve --weighted", "hint", "rate --guess awdls"):
            asked = f"wordle {question} annex:bbbyb erode:ybbyg"
            self.assertRegex(self.output(asked), r"without \d+ doubtful or offensive guesses")
            self.assertIn("doubtful", self.report(asked)["conditions"][0])

    def test_a_sure_win_says_of_which_secrets(self):
        said = " ".join(self.words("wordle solve crane:bybby"))
        self.assertRegex(said, r"always be won against 131 secrets.* leaves out 501 rarer words")
        self.assertIn("It can always be won, in", self.output(self.three_words()))

    def test_a_small_risk_may_beat_a_sure_win(self):
        self.write("words", self.output("words --length 5 --limit 500"))
        game = "--dictionary words --consistent --max-guesses 4"
        sure = self.report(f"wordle solve {game}")
        hint = self.report(f"wordle hint {game} --effort max --top 2")
        first, second = hint["suggestions"]
        self.assertGreater(first["risk"], 0)
        self.assertLess(first["cost"], sure["average"])
        self.assertLessEqual(hint["lower_bound"], min(first["cost"], second["cost"]))
        self.assertEqual(self.report(f"wordle solve {game} --weighted")["cost"], first["cost"])
        rated = self.report(f"wordle rate {game} --effort max --guess {second['guess']}")
        self.assertAlmostEqual(rated["ratings"][0]["regret"], second["cost"] - first["cost"])

    def test_the_first_hint_says_how_far_off_it_may_be(self):
        self.assertRegex(self.output("wordle hint"), r"slate +3\.499 .* proven")
        said = " ".join(self.words("wordle hint --hard"))
        self.assertRegex(said, r"Better play after it saves at most 0\.07\d guesses, and no other")

    def test_a_clue_is_named_only_if_the_advice_heeds_it(self):
        turn = self.report("wordle review crane moist shirt")["turns"][1]
        self.assertEqual((turn["best"], turn["ignored_clue"]), ("shout", None))
        turn = self.report("wordle review crane shirt moist skirt --secret skirt")["turns"][2]
        self.assertIn("rules out moist", turn["ignored_clue"])

    def test_a_review_names_an_everyday_word(self):
        turn = self.report("wordle review crane fuzzy start")["turns"][1]
        self.assertEqual((turn["best"], turn["everyday"]), ("shtik", "moist"))
        self.assertIn("moist, or the rarer shtik,", turn["sentence"])
        turn = self.report("wordle review crane moist start")["turns"][1]
        self.assertEqual((turn["best"], turn["skill"]), ("moist", 99))

    def test_a_simulation_counts_the_answers_that_it_lacks(self):
        self.write("against", "start\nalarm\nqrazy\nzzarq\n")
        asked = "wordle simulate crane:bygbb --against against"
        self.assertRegex(self.output(asked).split("\n")[0], r"^2 games.*and 2 more that the hints")
        self.assertEqual(self.report(asked)["left_out"], 2)

    def test_a_batch_answers_as_a_fresh_run_does(self):
        draw = random.Random(1)
        pool = self.words("words '..[aeiou]..' --limit 400")
        games = [
            {"answers": draw.sample(pool, 40), "guesses": draw.sample(pool, 60), **rules}
            for rules in ({}, {"hard": True}, {"consistent": True, "max_guesses": 3})
        ]
        games += [{**games[0], "max_guesses": 3}, {**games[1], "past": games[1]["answers"][:9]}]
        requests = []
        for _ in range(60):
            game = draw.choice(games)
            guess, secret = draw.sample(game["answers"], 2)
            turn = f"{guess}:{self.output(f'wordle score {guess} {secret}').strip()}"
            verb, options = draw.choice(
                [("hint", {"top": draw.randint(1, 7)}), ("rate", {"guess": draw.sample(pool, 2)})]
            )
            options.update(
                game,
                effort=draw.choice([1e-4, 1, "max"]),
                vocabulary=draw.choice(["all", "common"])
            )
            asked = {"game": "wordle", "verb": verb, "turns": [turn][: draw.randint(0, 1)]}
            requests.append(json.dumps({**asked, "options": options}) + "\n")
        together = self.output("batch", "".join(requests)).splitlines(keepends=True)
        self.assertNotIn('"error":{', "".join(together))
        self.assertEqual(together, [self.output("batch", request) for request in requests])
