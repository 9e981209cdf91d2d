"""Players' own word lists, and the word finders."""

from support import CommandTest, Terminal


class Lists(CommandTest):
    def test_a_list_saved_on_windows(self):
        self.write("list.txt", "\ufeffCRANE\r\n\r\nmoist\r\n")
        self.assertEqual(self.words("wordle filter --answers list.txt"), ["crane", "moist"])

    def test_weights_order_the_secrets(self):
        self.write("list.csv", "word;weight\ncrane;0,5\nmoist;1,5\n")
        first = self.report("wordle filter --dictionary list.csv")["secrets"][0]
        self.assertEqual(first["secret"], "moist")
        self.assertAlmostEqual(first["probability"], 0.75)

    def test_every_option_reads_records(self):
        self.write("list.json", '[{"word": "start", "count": 3}, {"word": "alarm", "count": 1}]')
        for option in ["answers", "guesses", "dictionary"]:
            secrets = self.report(f"wordle filter --{option} list.json")["secrets"]
            self.assertEqual([each["secret"] for each in secrets], ["start", "alarm"])
            self.assertAlmostEqual(secrets[0]["probability"], 0.75)
        lists = "--answers list.json --against list.json --past list.json"
        self.assertEqual(self.report(f"wordle simulate {lists}")["games"], 2)

    def test_skipped_lines_are_counted_once(self):
        self.write("list.txt", "abbey\nabbey's\nan\n")
        done = self.run_deduce("wordle filter --dictionary list.txt")
        self.assertEqual(done.stdout, "abbey\n")
        self.assertEqual(done.stderr.count("skipped 2 "), 1)

    def test_a_footnote_or_a_year_is_no_weight(self):
        for text in ["cigar [1]\nrebut [2]", "March 2022\ncigar\nApril 2022\nrebut"]:
            self.write("list.txt", text)
            found = self.report("wordle filter --answers list.txt")["secrets"]
            chances = {each["secret"]: each["probability"] for each in found}
            self.assertEqual(chances, {"cigar": 0.5, "rebut": 0.5})

    def test_lost_lines_are_reported_by_every_verb(self):
        self.write("list.txt", "abbey\ncrane/SM\nslate/DSG\ntrace/ADSG\n")
        self.output("wordle solve --dictionary list.txt --tree s.json")
        for verb in [
            "wordle filter", "wordle hint", "wordle rate --guess abbey", "wordle review abbey",
            "wordle solve", "wordle simulate", "wordle verify s.json", "anagram abbey",
            "anagram abbey --count", "riddle abbey",
        ]:  # fmt: skip
            for output in ["", "--json"]:
                with self.subTest(verb=verb, output=output):
                    done = self.run_deduce(f"{verb} --dictionary list.txt {output}")
                    self.assertRegex(done.stderr + done.stdout, "list.txt: .*3 .*'crane/sm'")

    def test_unusable_lists(self):
        self.write("empty.txt", "")
        self.write("latin1.txt", b"crane\nf\xeater\n")
        self.assert_refused("wordle hint --answers empty.txt", "empty.txt")
        self.assert_refused("wordle hint --answers latin1.txt", "latin1.txt", "UTF-8")
        self.assert_refused("wordle hint --guesses absent.txt", "absent.txt", "--guesses")
        self.assert_refused("anagram abc --dictionary .", "directory")


class WordFinders(CommandTest):
    def test_riddle_words(self):
        riddles = self.report("riddle nwes woood")["riddles"]
        self.assertEqual(riddles[0]["solutions"][0], {"word": "news", "rule": "rearranged"})
        self.assertIn({"word": "wood", "rule": "first-copies"}, riddles[1]["solutions"])

    def test_a_terminal_gets_a_line_for_each_riddle(self):
        shown = Terminal(self, "riddle woood xq", NO_COLOR="1").finish()
        self.assertEqual(shown.splitlines(), ["woood: wood", "xq: not found"])

    def test_words_of_an_option_may_have_commas_between_them(self):
        words = self.words("anagram listen --max-words 1 --exclude silent,enlist")
        self.assertEqual({"silent", "enlist", "tinsel"} & set(words), {"tinsel"})

    def test_lines_json_and_count_agree(self):
        lines = self.output("anagram 'Dirty room!'").splitlines()
        report = self.report("anagram dirty room")
        self.assertIn("dormitory", lines)
        self.assertEqual([" ".join(words) for words in report["anagrams"]], lines)
        self.assertEqual(report["count"], len(lines))
        self.assertEqual(self.output("anagram dirtyroom --count"), f"{len(lines)}\n")
        self.assertEqual(self.output("anagram dirtyroom --limit 3").splitlines(), lines[:3])

    def test_a_terminal_gets_the_best_first(self):
        shown = Terminal(self, "anagram 'dirty room'").finish()
        self.assertEqual(shown.splitlines()[0], "dormitory")
        self.assertIn("There are more", shown)

    def test_the_built_in_words_ignore_accents(self):
        for verb in ["anagram '{}' --count", "words '{}'", "riddle '{}'"]:
            self.assertEqual(self.output(verb.format("café")), self.output(verb.format("cafe")))
        self.assertEqual(self.output("anagram 'José García' --count"),
                         self.output("anagram 'Jose Garcia' --count"))

    def test_all_seven_tiles_earn_fifty_more(self):
        best = self.report("anagram 'eoirtw?' --partial --sort score")["details"]
        scores = {each["word"]: each["score"] for each in best}
        self.assertEqual((scores["cowrite"], scores["towier"]), (59, 9))
        self.assertEqual(best[0]["length"], 7)

    def test_letters_on_the_board(self):
        through = self.words("anagram aeinrs --pattern '..t*' --partial --on-board t")
        self.assertIn("retains", through)
        found = self.report("anagram 'aeinrs?' --partial --on-board t")["details"]
        scores = {each["word"]: each["score"] for each in found}
        self.assertEqual((scores["retains"], scores["strainer"]), (7, 57))
        self.assertTrue(all("t" in word for word in scores))
        self.assert_refused("anagram abc --partial --on-board '?'", "blank")

    def test_codewords(self):
        words = [word for word in self.words("words ....") if word[1] == word[2]]
        fitting = [word for word in words if len(set(word)) == 3]
        self.write("four.txt", "\n".join(words))
        for pattern in ["1-2-2-3", "1223", "12,5,5,26", "'1 2 2 3'", "1223 --dictionary four.txt"]:
            self.assertEqual(self.words(f"words {pattern}"), fitting)
        self.assertEqual(self.words("words d112"), [word for word in fitting if word[0] == "d"])
        self.assert_refused("words '*11'", "numbers")

    def test_riddles_between_spaces_get_a_note(self):
        done = self.run_deduce("riddle", "bdni wooood\nbind wrong wood\n")
        self.assertEqual(done.stdout, "not found\n")
        self.assertIn("commas separate words", done.stderr)

    def test_assist_takes_no_feedback_for_a_guess(self):
        shown = self.output("wordle assist --hard", "crane yygbg\ncrane yggbg\nggggg\n")
        self.assertIn("No guess is waiting for feedback", shown)

    def test_partial_respects_counts(self):
        words = self.words("anagram banana --partial")
        self.assertIn("ban", words)
        self.assertNotIn("abound", words)

    def test_no_anagram_and_no_letters(self):
        self.assertEqual(self.output("anagram qqqq", code=1), "")
        self.assertEqual(self.report("anagram qqqq", code=1), {"count": 0, "anagrams": []})
        self.assert_refused("anagram ... --json", "letters")
        self.assert_refused("anagram " + "a" * 61, "60")
