from support import PATIENCE, REFERENCE, CommandTest, needs_reference_data


def lines(text):
    return text.replace("/", "\n") + "\n"


BLOCKS = lines("p 3/END/e 4/END/c/a/r/y/s/l/o/END")
BLOCK_WORDS = ["inept", "nempt", "tempi", "tempt", "dempt", "kempt"]
MORE_BLOCKS = lines("p 3/t 4/END/e 4/e 1/END/c/a/r/y/s/l/m/o/END")
NUMBERS = lines("6/4815 1A1B/5716 0A1B/7842 0A1B/4901 0A0B/8585 3A0B/8555 2A1B")


class ClassicFormats(CommandTest):
    def test_colour_blocks(self):
        self.assertCountEqual(self.words("wordle filter", BLOCKS), BLOCK_WORDS)
        self.assertEqual(self.output("wordle filter", MORE_BLOCKS), "inept\n")

    @needs_reference_data
    def test_colour_blocks_on_the_published_list(self):
        arguments = f"wordle filter --dictionary '{REFERENCE}/guesses-12972.txt'"
        self.assertCountEqual(self.words(arguments, BLOCKS), BLOCK_WORDS)
        self.assertEqual(self.output(arguments, MORE_BLOCKS), "inept\n")

    def test_a_grey_that_was_also_green_is_ignored_with_a_note(self):
        done = self.run_deduce("wordle filter", MORE_BLOCKS.replace("c\n", "c\np\n"))
        self.assertEqual(done.stdout, "inept\n")
        self.assertIn("grey", done.stderr)

    def test_guess_the_number(self):
        self.assertEqual(self.output("number answer", NUMBERS), "3585\n")
        self.assertEqual(self.output("number answer", lines("1/4815 1A1B")), "NA\n")
        self.assertEqual(self.output("number answer", lines("2/1234 4A0B/1234 0A0B")), "NA\n")

    def test_riddles(self):
        for flags, text, expected in [
            ("", "conection,today/connection,wrong,today", "connection,today"),
            ("", "bdni,wooood/bind,wrong,wood", "bind,wood"),
            ("", "nwes,xyz,wod/news,wood,dow", "news,not found,wood,dow"),
            ("", "dow/wood", "not found"),
            ("--letter-sets", "dow/wood", "wood"),
            ("--first-match", "wod/wood,dow", "wood"),
            ("--not-found once", "nwes,xyz/news", "news"),
            ("--not-found once", "abc,xyz/news", "not found"),
            ("", "谜面: nwes， wo od/谜底库: News, woo od", "News,woo od"),
            ("", "/wood", "not found"),
            ("", "wood/", "not found"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.output("riddle " + flags, lines(text)), expected + "\n")

    def test_windows_files_and_capitals_change_nothing(self):
        for arguments, text in [("wordle filter", BLOCKS), ("number answer", NUMBERS)]:
            saved = "\ufeff" + text.swapcase().replace("\n", " \r\n\r\n")
            self.assertEqual(self.output(arguments, saved), self.output(arguments, text))

    def test_each_ends_by_itself_while_the_pipe_stays_open(self):
        for arguments, text, expected in [
            ("wordle filter", MORE_BLOCKS, b"inept\n"),
            ("number answer", NUMBERS, b"3585\n"),
            ("riddle", lines("nwes/news"), b"news\n"),
            ("riddle", "wo od\nwood\n# end\n", b"wood\n"),
            ("riddle", "my riddles\nnwes\nnews\n", b"news\n"),
        ]:
            process = self.start(arguments)
            process.stdin.write(text.encode())
            process.stdin.flush()
            self.assertEqual(process.wait(PATIENCE), 0)
            self.assertEqual(process.stdout.read(), expected)

    def test_bad_input_names_its_line(self):
        self.assert_refused("wordle filter", "line 1", stdin=lines("p 5/END/END/END"))
        self.assert_refused("wordle filter", "END", stdin=lines("p 3/END/e 4/END/c"))
        self.assert_refused("number answer", "line", stdin=lines("2/1234 1A0B"))
        self.assert_refused("number answer", "line 2", stdin=lines("1/123 1A0B"))
        self.assert_refused("riddle", "line", stdin="nwes\n")
