"""`assist` and `play` on a real pseudo-terminal, and through a pipe."""

from support import CommandTest, Terminal

LEFT, UP, BACKSPACE, CONTROL_D = "\x1b[D", "\x1b[A", "\x7f", "\x04"


class Sessions(CommandTest):
    def session(self, arguments, **environment):
        terminal = Terminal(self, arguments, **{"NO_COLOR": "1", **environment})
        terminal.prompt()
        return terminal

    def test_assist_repairs_edits_and_undoes(self):
        terminal = self.session("wordle assist")
        self.assertIn("Turn 1 is probably wrong", terminal.enter("rigor ygggg"))
        self.assertNotIn("Nothing fits", terminal.enter("repair"))
        self.assertIn("Nothing fits", terminal.enter("undo"))
        self.assertIn("1 secret fits: vigor", terminal.enter("edit 1 bgggg"))
        self.assertIn("Won in 2 guesses", terminal.enter("ggggg"))
        terminal.press("quit\r")
        terminal.finish()

    def test_no_repair_is_offered_where_there_is_none(self):
        shown = self.output("wordle assist crane:bygbb shtik:ybbbb moist:ggggy")
        self.assertIn("Nothing fits", shown)
        self.assertNotIn("repair N", shown)

    def test_a_hint_says_when_the_guesses_are_used_up(self):
        self.assertIn("No guesses are left", self.output("bulls hint 1234:0A4B --max-guesses 1"))

    def test_a_typo_loses_nothing(self):
        terminal = self.session("wordle assist crane:bygbb")
        for typo in ["moist byg", "edit 7 bbbbb", "repair", "ban x", "what?", "why", "é"]:
            self.assertNotIn("secrets fit", terminal.enter(typo))
        terminal.press(CONTROL_D)
        self.assertIn("these turns: crane:bygbb\r\n", terminal.finish())

    def test_line_editing_and_history(self):
        terminal = self.session("wordle assist")
        corrected = "crane bxgbb" + LEFT * 3 + BACKSPACE + "y"
        self.assertIn(" 1  crane  bygbb", terminal.enter(corrected))
        self.assertIn(" 2  crane  bygbb", terminal.enter(UP))
        self.assertIn(" 3  tölli  bbbbb", terminal.enter("tölli bbbbb"))

    def test_a_ban_can_be_undone(self):
        terminal = self.session("wordle assist light:bgggg")
        self.assertIn("might", terminal.enter("list"))
        terminal.enter("ban might")
        self.assertNotIn("might", terminal.enter("list"))
        terminal.enter("undo")
        self.assertIn("might", terminal.enter("list"))

    def test_sentences_fit_the_terminal(self):
        self.write("traps.txt", "fight\nlight\nmight\nnight\nsight\n")
        shown = Terminal(self, "wordle hint --answers traps.txt", NO_COLOR="1").finish()
        self.assertIn("cannot win", shown)
        self.assertLessEqual(max(map(len, shown.splitlines())), 100)

    def test_palettes(self):
        green, orange = "48;5;28m", "48;5;208m"
        self.assertIn(green, self.session("wordle assist", NO_COLOR="").enter("crane bygbb"))
        contrast = self.session("wordle assist --high-contrast", NO_COLOR="").enter("crane bygbb")
        self.assertIn(orange, contrast)
        self.assertNotIn(green, contrast)
        self.assertNotRegex(self.session("wordle assist").enter("crane bygbb"), r"\x1b\[[\d;]+m")

    def test_play_ends_with_share_text_and_a_review(self):
        terminal = self.session("wordle play --secret point")
        self.assertNotIn(" 1  ", terminal.enter("zzzzz"))
        self.assertIn(" 1  crane  bbbgb", terminal.enter("crane"))
        self.assertIn("expected guesses", terminal.enter("/hint"))
        terminal.press("point\r")
        ending = terminal.finish()
        for part in ["You won", "2/6", "🟩🟩🟩🟩🟩", "skill"]:
            self.assertIn(part, ending)

    def test_hard_mode_counts_copies(self):
        played = self.report("wordle play --hard --secret click", "cecum\ncandy\nclick\n")
        self.assertEqual([turn["guess"] for turn in played["turns"]], ["cecum", "click"])

    def test_a_seed_fixes_the_secrets_and_a_game_can_be_lost(self):
        self.write("list.txt", "fight\nlight\nmight\ncrane\ncrate\n")
        arguments = "wordle play --boards 2 --seed 5 --answers list.txt"
        secrets = self.report(arguments)["secrets"]
        self.assertTrue(self.report(arguments, "\n".join(secrets))["won"])
        lost = self.report(arguments, "xylyl\n" * 9)
        self.assertEqual((lost["won"], len(lost["turns"])), (False, 7))

    def test_the_adversary_keeps_the_largest_part(self):
        self.write("list.txt", "fight\nlight\nmight\n")
        guesses = (self.folder / "list.txt").read_text()
        played = self.report("wordle play --adversarial --dictionary list.txt", guesses)
        self.assertEqual([turn["feedback"] for turn in played["turns"]], ["bgggg"] * 2 + ["ggggg"])
