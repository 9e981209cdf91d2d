"""The lexicon's slurs and obscenities are not put before anyone who did not ask."""

import codecs

from support import REFERENCE, CommandTest, needs_reference_data

# In ROT13, so that this file does not put them before its reader either.
WORDS = codecs.decode("juber puvax ovgpu avttre qntbf", "rot13")
OBSCENITY, SLUR, INSULT, WORST, PROBE = WORDS.split()


class DecentWords(CommandTest):
    def test_advice_names_none_while_another_word_fits(self):
        for asked, word in [
            ("hint --vocabulary common chore:bgggg --top 50", OBSCENITY),
            ("hint chore:bgggg --json --top 50", OBSCENITY),
            ("hint slate:bbbbb round:bbbgb --top 50", SLUR),
            ("hint chore:bgggg --max-guesses 2", OBSCENITY),
            ("hint chore:bgggg,bgggg --boards 2", OBSCENITY),
            ("review --hard least throb butch", INSULT),
            ("solve chore:bgggg", OBSCENITY),
            ("simulate chore:bgggg", OBSCENITY),
        ]:
            self.assertNotIn(word, self.output(f"wordle {asked}"), asked)

    def test_they_stay_legal_and_are_listed_last(self):
        self.assertEqual(self.words("wordle filter chore:bgggg"), ["shore", OBSCENITY])
        self.assertEqual(self.words("wordle filter slate:bbbbb round:bbbgb")[-1], SLUR)
        self.assertTrue(self.report("wordle filter chore:bgggg")["secrets"][1]["offensive"])
        [rating] = self.report(f"wordle rate chore:bgggg --guess {OBSCENITY}")["ratings"]
        self.assertTrue(rating["legal"])
        self.assertIn(OBSCENITY, self.output("wordle hint chore:bgggg shore:bgggg"))

    def test_a_sheet_stars_them_out(self):
        turns = "least:bbyyb scrap:ybbyb basin:bgybb"
        self.output(f"wordle solve --hard --weighted {turns} --first wamus --sheet sheet.md")
        self.assertNotIn(PROBE, (self.folder / "sheet.md").read_text())

    def test_a_host_draws_none(self):
        listed = set(self.words("words --length 4 --offensive"))
        listed -= set(self.words("words --length 4"))
        requests = "".join(
            f'{{"game":"wordle","verb":"host","options":{{"length":4,"seed":{seed}}}}}\n'
            for seed in range(2000)
        )
        self.assertGreater(len(listed), 20)
        self.assertTrue(listed.isdisjoint(self.output("batch", requests).split('"')))

    def test_the_word_finder_leaves_them_out(self):
        self.write("own", f"ginger\n{WORST}\n")
        for asked in ("anagram ginger --max-words 1", "riddle ggrnei", "words '.i.ger'"):
            self.assertNotIn(WORST, self.output(asked))
            self.assertIn(WORST, self.output(f"{asked} --offensive"))
            self.assertIn(WORST, self.output(f"{asked} --dictionary own"))

    def test_the_option_and_an_own_list_treat_them_like_other_words(self):
        self.write("own", f"{OBSCENITY}\nshore\n")
        for option in ("--offensive", "--answers own", "--guesses own"):
            first = self.report(f"wordle hint chore:bgggg {option}")["suggestions"][0]
            self.assertEqual(first["guess"], OBSCENITY)

    def test_innocent_words_keep_their_place(self):
        decent = set(self.words("words"))
        innocent = "ass cock crap dyer hoes jigs niggle pansy sissy slave spiced welfare yank"
        self.assertLessEqual(set(innocent.split()), decent)

    @needs_reference_data
    def test_no_published_answer_is_demoted(self):
        demoted = set(self.words("words --length 5 --offensive"))
        demoted -= set(self.words("words --length 5"))
        for name in ("answers-2315.txt", "answers-3158.txt"):
            self.assertEqual(demoted & set((REFERENCE / name).read_text().split()), set())
