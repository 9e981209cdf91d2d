"""Requests as JSON, through `deduce batch`."""

import json
import random
import re

from support import PATIENCE, CommandTest


def request(verb, *turns, game="wordle", **options):
    return {"game": game, "verb": verb, "turns": turns, "options": options}


class BatchTest(CommandTest):
    def replies(self, *requests):
        lines = [each if isinstance(each, str) else json.dumps(each) for each in requests]
        replies = [json.loads(line) for line in self.output("batch", "\n".join(lines)).splitlines()]
        self.assertEqual(len(replies), len(requests))
        return replies

    def reply(self, asked):
        return self.replies(asked)[0]


class Batch(BatchTest):
    def test_each_line_is_answered_before_the_next_is_sent(self):
        process = self.start("batch")

        def ask(asked):
            process.stdin.write(json.dumps(asked).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        for name, word in enumerate(["crane", "moist"]):
            self.write("list.txt", word)  # a list that changes is read again
            reply = ask({"id": name, **request("answer", answers="list.txt")})
            self.assertEqual(reply, {"id": name, "secret": word, "remaining": 1})
        process.stdin.close()
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_file_saved_on_windows(self):
        line = json.dumps(request("score", "crane", "react"))
        self.assertEqual(self.output("batch", f"\ufeff{line}\r\n\r\n{line}\r\n"),
                         '{"feedback":"yygby"}\n' * 2)

    def test_a_bad_line_gets_its_error_and_the_batch_goes_on(self):
        cases = [
            ("nonsense", {"code": "bad_request"}),
            ('{"id": 1e999}', {"code": "bad_request"}),
            ("[]", {"code": "bad_request"}),
            ('{"id":' + "[" * 100_000 + "]" * 100_000 + "}", {"code": "bad_request"}),
            ({"verb": "hint", "game": "wordle", "turn": []}, {"code": "bad_request"}),
            ({"verb": "hint", "game": "wordle", "turns": "crane:bbbbb"}, {"code": "bad_request"}),
            (request("hint", game="chess"), {"code": "unknown_game"}),
            (request("cheat"), {"code": "unknown_verb"}),
            (request("play"), {"code": "unknown_verb"}),
            (request("hint", width=2), {"code": "unknown_option", "option": "width"}),
            (request("hint", top=-1), {"code": "bad_option", "option": "top"}),
            (request("hint", top=[1]), {"code": "bad_option", "option": "top"}),
            (request("hint", hard="yes"), {"code": "bad_option", "option": "hard"}),
            (request("hint", game="bulls", hard=True), {"code": "option_conflict"}),
            (request("hint", "crane:byg"), {"code": "bad_feedback", "turn": 1}),
            (request("hint", "cr4ne:bbbbb"), {"code": "wrong_symbol", "word": "cr4ne"}),
            (request("hint", answers="absent"), {"code": "file_error", "option": "answers"}),
            (request("hint", answers="-"), {"code": "bad_request"}),
            (request("hint", answers=[]), {"code": "bad_list"}),
            (request("hint", answers={"crane": "much"}), {"code": "bad_list"}),
            (request("review"), {"code": "missing_input"}),
            (request("review", "point", "crane", secret="point"), {"code": "game_over", "turn": 2}),
            ({**request("review"), "input": "\n⬜⬜🟩⬜⬜"}, {"code": "missing_guess", "line": 2}),
            ({**request("verify"), "input": "{}"}, {"code": "bad_strategy"}),
            (request("anagram", "...", game=None), {"code": "missing_input"}),
        ]
        last = {"id": "last", **request("score", "crane", "crane")}
        replies = self.replies(*(case for case, _ in cases), last)
        for (case, expected), reply in zip(cases, replies):
            with self.subTest(str(case)[:100]):
                self.assertEqual({key: reply["error"].get(key) for key in expected}, expected)
        self.assertEqual(replies[-1], {"id": "last", "feedback": "ggggg"})

    def test_a_kept_game_never_answers_for_another(self):
        variants = [{}, {"colors": 3}, {"length": 3}, {"repeats": False}, {"ban": ["1111"]},
                    {"symbols": "ABCD"}, {"answers": ["1111"]}, {"answers": ["1111", "1112"]},
                    {"answers": {"1111": 1, "1112": 2}}, {"answers": [["1111", 2], ["1112", 1]]}]
        requests = [request("filter", game="mastermind", limit=1, **each) for each in variants]
        alone = [self.reply(each) for each in requests]
        self.assertEqual(len({json.dumps(each) for each in alone}), len(variants))
        self.assertEqual(self.replies(*requests * 3), alone * 3)


class ForPrograms(BatchTest):
    def test_rules_count_the_words_and_tell_a_foreign_list(self):
        french = self.reply(request("rules", answers=["école", "fêter", "table", "chat"]))
        self.assertEqual((french["answers"], french["foreign"]), (3, True))
        self.assertFalse(self.reply(request("rules", answers=["crane", "table"]))["foreign"])

    def test_spell(self):
        for game, text, expected in [
            ("nerdle", "12 + 35 = 47", {"guess": "12+35=47"}),
            ("wordle", "CRANE 01200", {"guess": "crane", "feedback": "bygbb"}),
            ("bulls", "1234 1b2c", {"guess": "1234", "feedback": "1A2B"}),
        ]:
            reply = self.reply(request("spell", text, game=game))
            self.assertEqual(reply, {**expected, "tiles": list(expected["guess"])})
        too_short = self.reply(request("spell", "1 2 3", game="bulls"))
        self.assertEqual(too_short["error"]["word"], "123")

    def test_host_scores_against_the_secret_of_its_seed(self):
        [secret] = self.reply(request("host", seed=5))["secrets"]
        turn = self.reply(request("host", seed=5, guess=secret, spoiler_free=True))["turn"]
        self.assertEqual(turn, {"guess": secret, "feedback": "ggggg"})
        self.assertEqual(self.reply(request("host", seed=5, spoiler_free=True))["secrets"], [])
        self.assertIn("xxxxx", self.reply(request("host", seed=5, guess="xxxxx"))["refusal"])
        self.assertIn("seed", self.reply(request("host", guess="crane"))["error"]["message"])

    def test_replay_stops_at_the_win_and_knows_a_loss(self):
        won = self.reply(request("replay", "crane:bybbb", "moist:ggggg", "shirt:bbbbb", hard=True))
        self.assertEqual([bool(turn["refusal"]) for turn in won["turns"]], [False, True])
        self.assertEqual((won["won"], won["lost"]), (True, False))
        self.assertTrue(self.reply(request("replay", "crane:bybbb", max_guesses=1))["lost"])

    def test_classic_formats_are_read_as_the_command_reads_them(self):
        for text, form, arguments in [
            ("```\n1\n4815 4A0B\n```\n", "number", "number answer"),
            ("# sample\n1\n4815 1A1B\n", "number", "number answer"),
            ("dne\nend\n", "riddle", "riddle"),
            ("end\nend\n", "riddle", "riddle"),
            ("Greens:\np 3\nt 4\nEND\ne 4\ne 1\nEND\nc\na\nEND\n", "blocks", "wordle filter"),
            ("END\nEND\na\ne\ni\no\nu\nEND\n", "blocks", "wordle filter"),
        ]:
            with self.subTest(text):
                reply = self.reply({**request("classic"), "input": text})
                self.assertEqual(reply["format"], form)
                self.assertEqual(reply["lines"], self.output(arguments, text).splitlines())
        cut_short = self.reply({**request("classic"), "input": "p 3\nEND\n"})
        self.assertIn("yellow block", cut_short["error"]["message"])


class SpoilerFree(BatchTest):
    WORDS = "shirt skirt flirt quirt crane moist batch catch hatch latch match patch".split()

    def test_no_reply_names_a_secret_that_the_user_did_not(self):
        generator = random.Random(1)
        rules = {"answers": self.WORDS[1:], "guesses": self.WORDS + ["blimp"], "ban": ["quirt"]}
        requests = []
        for _ in range(40):
            secret, *guesses = generator.sample(self.WORDS, generator.choice([2, 3]))
            scores = self.replies(*(request("score", guess, secret) for guess in guesses))
            turns = [f"{guess}:{score['feedback']}" for guess, score in zip(guesses, scores)]
            if generator.random() < 0.4:
                turns[0] = turns[0][:-2] + "".join(generator.choices("byg", k=2))
            fitting = self.reply(request("filter", *turns, **rules))["secrets"]
            hidden = {each["secret"] for each in fitting} or set(self.WORDS)
            for verb in ["filter", "answer", "hint", "review", "simulate", "solve"]:
                extra = {"with_strategy": True, "with_sheets": True} if verb == "solve" else {}
                asked = request(verb, *turns, **rules, **extra)
                requests.append((asked, hidden - set(guesses)))

        def leaks(spoiler_free):
            asked = [{**each, "options": {**each["options"], "spoiler_free": spoiler_free}}
                     for each, _ in requests]
            return {each["verb"] for (each, hidden), reply in zip(requests, self.replies(*asked))
                    if hidden & set(re.findall("[a-z]+", json.dumps(reply)))}

        self.assertEqual(len(leaks(False)), 6)
        self.assertEqual(leaks(True), set())

    def test_a_revealed_word_may_be_named(self):
        reply = self.reply(request("answer", "rigor:bgggg", spoiler_free=True, revealed=["VIGOR"]))
        self.assertEqual(reply["secret"], "vigor")

    def test_the_views_name_none_either(self):
        for verb in ["filter", "answer", "hint", "review", "solve", "simulate"]:
            for turn, code in [("rigor:bgggg", 0), ("rigor:ygggg", 0 if verb == "answer" else 1)]:
                done = self.run_deduce(f"wordle {verb} {turn} --spoiler-free", code=code)
                self.assertNotIn("vigor", done.stdout + done.stderr)


class Files(BatchTest):
    def setUp(self):
        super().setUp()
        self.outer, self.folder = self.folder, self.folder / "work"
        (self.folder / "data").mkdir(parents=True)
        for name in ("../private.txt", "list.txt", "data/list.txt"):
            self.write(name, "crane")
        for name, target in [("up", ".."), ("alias", "../private.txt"), ("dangling", "../made")]:
            (self.folder / name).symlink_to(target)
            (self.folder / "data" / name).symlink_to(f"../{target}")

    def ask(self, asked, flags=""):
        return json.loads(self.output(f"batch {flags}", json.dumps(asked)))

    def assert_confined(self, asked, flags=""):
        error = self.ask(asked, flags)["error"]
        self.assertEqual(error["code"], "file_error")
        self.assertIn("--files", error["message"])

    def test_no_request_reads_outside_its_folder(self):
        outside = ["../private.txt", "up/private.txt", "alias", "x/../../../private.txt",
                   str(self.outer / "private.txt"), "/dev/stdin"]
        for flags in ("", "--files data"):
            inside = self.ask(request("answer", answers="list.txt"), flags)
            self.assertEqual(inside["secret"], "crane")
            for name in outside:
                for option in ("answers", "guesses", "dictionary", "past"):
                    self.assert_confined(request("answer", **{option: name}), flags)
                self.assert_confined(request("simulate", against=name), flags)
                self.assert_confined(request("solve", merge=[name]), flags)
                self.assert_confined(request("verify", name), flags)
        self.assert_confined(request("answer", answers="../list.txt"), "--files data")

    def test_a_request_writes_only_in_a_folder_that_was_named(self):
        for option, name in [("tree", "a.json"), ("sheet", "a.md"), ("certificate", "a.txt"),
                             ("checkpoint", "a.log")]:
            def solve(path):
                return request("solve", game="mastermind", length=2, **{option: path})

            self.assert_confined(solve(name))
            for path in (f"../{name}", f"up/{name}", "dangling", "alias"):
                self.assert_confined(solve(path), "--files data")
            self.assertTrue(self.ask(solve(name), "--files data")["proven"])
            self.assertTrue((self.folder / "data" / name).exists())
            self.assertFalse((self.folder / name).exists())
        self.assertEqual({each.name for each in self.outer.iterdir()}, {"work", "private.txt"})
        self.assertEqual((self.outer / "private.txt").read_text(), "crane")

    def test_a_folder_that_is_missing_is_named(self):
        reply = self.ask(request("answer", answers="list.txt"), "--files absent")
        self.assertIn('"absent" is not a folder', reply["error"]["message"])

    def test_a_request_cannot_choose_its_folder(self):
        reply = self.ask(request("answer", files="..", answers="private.txt"))
        self.assertEqual(reply["error"]["code"], "unknown_option")


class Details(BatchTest):
    def test_an_error_names_its_options_apart_from_its_words(self):
        error = self.reply(request("hint", game="bulls", hard=True, details=True))["error"]
        options = [each["text"] for each in error["details"]["pieces"] if each["role"] == "option"]
        self.assertEqual(options, ["hard", "consistent"])

    def test_the_input_is_never_taken_for_an_option(self):
        error = self.reply(request("hint", top="--hard; `x`", details=True))["error"]
        self.assertIn({"role": "value", "text": "--hard; `x`"}, error["details"]["pieces"])

    def test_conditions_and_notes_have_kinds_only_on_request(self):
        asked = request("solve", answers={"crane": 2, "moist": 1})
        self.assertNotIn("note_details", self.reply(asked))
        reply = self.reply({**asked, "options": {**asked["options"], "details": True}})
        for key in ("condition_details", "note_details"):
            self.assertIn("equally_likely", [each["kind"] for each in reply[key]])
