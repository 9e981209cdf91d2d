import json
import re

from support import CommandTest, Terminal

BEE = "words --only aelnpty --has y --min-length 4"


class Words(CommandTest):
    def test_lines_json_count_and_batch_agree(self):
        words = self.words("words --pattern 'c[ao]*e'")
        self.assertEqual(words[0], "come")
        self.assertTrue(all(re.fullmatch("c[ao].*e", word) for word in words))
        self.assertEqual(self.words("words 'C[AO]*E' --limit 3"), words[:3])
        self.assertEqual(self.words("words 'c[ao]*e' --sort alpha"), sorted(words))
        self.assertEqual(self.output("words 'c[ao]*e' --count"), f"{len(words)}\n")
        report = self.report("words 'c[ao]*e'")
        self.assertEqual([each["word"] for each in report["words"]], words)
        request = {"verb": "words", "options": {"pattern": "c[ao]*e"}}
        self.assertEqual(json.loads(self.output("batch", json.dumps(request))), report)

    def test_a_spelling_bee_marks_the_words_with_every_letter(self):
        report = self.report(BEE)
        marked = {each["word"] for each in report["words"] if each["pangram"]}
        self.assertEqual(marked, {word for word in self.words(BEE) if len(set(word)) == 7})
        self.assertEqual(marked, set(report["pangrams"]))
        self.assertRegex(Terminal(self, BEE).finish(), "With every letter: .*penalty")

    def test_scores(self):
        found = self.report("words --has q --without u --length 3 --sort score")["words"]
        qat = {"word": "qat", "length": 3, "score": 12, "blanks": [], "pangram": False}
        self.assertIn(qat, found)
        scores = [each["score"] for each in found]
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assert_refused("wordle filter --sort score", "likeliest")

    def test_no_word_and_why(self):
        done = self.run_deduce("words --has q --only abc", code=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("missing from --only", done.stderr)
        self.assertIn("phrase", self.run_deduce("words 'ca. d.g'", code=1).stderr)
        self.assert_refused("words cake.txt code.txt", "quotes")
        self.assert_refused("words --pattern cake.txt code.txt", "quotes")


class Anagrams(CommandTest):
    def test_a_rack_shows_its_blank_and_is_grouped_by_length(self):
        shown = Terminal(self, "anagram retina? --partial", NO_COLOR="1").finish()
        self.assertRegex(shown, r"(?s)^7 letters.*certain \(c\).*\n6 letters.*retain .*\n2 letters")
        best = self.report("anagram quiz? --partial --sort score --limit 1")["details"]
        quiz = {"word": "quiz", "length": 4, "score": 22, "blanks": [], "pangram": False}
        self.assertEqual(best, [quiz])
        self.assertEqual(self.words("anagram retina? --partial")[0], "certain")

    def test_patterns(self):
        self.assertIn("dirty room", self.output("anagram dormitory --pattern '..... r...'"))
        self.assertEqual(self.words("anagram listen --pattern '[ef]*t' --min-length 6"), ["enlist"])


class Jumbles(CommandTest):
    def test_a_terminal_gets_rearrangements_first_and_a_pipe_the_commonest(self):
        shown = Terminal(self, "riddle losot gumyg", NO_COLOR="1").finish()
        self.assertRegex(shown, r"losot: (stool|tools).*lost\s+gumyg: muggy,gummy")
        self.assertRegex(self.output("riddle losot gumyg"), "^lost,.*,gummy,muggy$")

    def test_marks_around_a_word(self):
        for typed in ["nwes.", "nwes!", "“NWES”", "(nwes).", "nwes。", "nwes?"]:
            with self.subTest(typed):
                self.assertEqual(self.output(f"riddle '{typed}'"), self.output("riddle nwes"))
