"""The command, `batch`, Python and the web page's engine answer the same requests alike."""

import json
import subprocess
from pathlib import Path

import deduce

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
COMMAND = BUILD / "release/bin/deduce"
STRATEGY = (HERE.parents[1] / "records/mm-6-4.json").read_text()


def request(words, input=None, **options):
    game, *rest = words.split()
    gameless = game in ("riddle", "anagram", "words")
    head = {"verb": game} if gameless else {"game": game, "verb": rest.pop(0)}
    return {**head, "turns": rest, "input": input, "options": options}


REQUESTS = [
    request("wordle score crane react", hard=True),
    request("wordle filter crane:bygbb", limit=5, sort="alpha"),
    request("wordle filter limit:bybbg", why="unfit"),
    request("wordle filter crane:ggggg,bbbbb", boards=2, count=True),
    request("wordle filter rigor:ygggg", spoiler_free=True),
    request("wordle filter -", "p 3\nEND\ne 4\nEND\nc\na\nr\ns\nEND\n"),
    request("number answer", "2\n4815 1A1B\n5716 0A1B\n"),
    request("wordle hint crane:bygbb moist:bbbyg", top=3, hard=True, ban=["start"]),
    request("wordle hint", answers="words.txt", max_guesses=2),
    request("wordle rate crane:bygbb", guess=["moist", "zzzzz"], max_guesses="none"),
    request("mastermind rate", length=3, guess=["111"], effort="max"),
    request("wordle review bills mills", dictionary="words.txt", effort=0.5),
    request("wordle solve", dictionary="words.txt", weighted=True, with_strategy=True, threads=1),
    request("bulls solve 123:0A1B", length=3, top=2, threads=1),
    request("mastermind simulate", length=3, strategy="entropy", seed=4),
    request("mastermind verify -", STRATEGY),
    request("wordle nudge crane:bygbb", level=3),
    request("wordle hint crane:bygbb", vocabulary="common", top=2),
    request("wordle solve", dictionary="words.txt", with_sheets=True, threads=1),
    request("riddle nwes woood"),
    request("words c[ao]*e", has="z", sort="score"),
    request("anagram listen", max_words=1),
    request("anagram dirty room", best=True, limit=3),
    request("wordle hint crane:bbbbb mois:bbbbb"),
    request("wordle hint", hrad=True),
    request("bulls hint", boards=2),
    request("quordle hint"),
]


def through_the_command(asked):
    flags = ["--json"]
    for name, value in asked["options"].items():
        flag = "--" + name.replace("_", "-")
        text = ",".join(value) if isinstance(value, list) else value
        flags.append(flag if value is True else f"{flag}={text}")
    words = [*filter(None, [asked.get("game")]), asked["verb"], *asked["turns"], *flags]
    done = subprocess.run([COMMAND, *words], input=asked["input"] or "", capture_output=True,
                          encoding="utf-8")
    return json.loads(done.stderr if done.returncode == 2 else done.stdout)


def through_python(asked):
    try:
        return deduce.run(asked)
    except deduce.Error as error:
        return {"error": {name: value for name, value in vars(error).items() if value is not None}}


def through_lines(*command):
    lines = "".join(json.dumps(asked) + "\n" for asked in REQUESTS)
    printed = subprocess.check_output(command, input=lines, encoding="utf-8")
    return [json.loads(line) for line in printed.splitlines()]


def test_the_package_has_the_version_of_the_command():
    assert subprocess.check_output([COMMAND, "--version"]).split()[1].decode() == deduce.__version__


def test_four_front_ends_give_the_same_reports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("bills 1\nfills 2\nhills 1\nmills 9\nan 1\n")
    expected = [through_the_command(asked) for asked in REQUESTS]
    assert ["error" in report for report in expected] == [False] * (len(REQUESTS) - 4) + [True] * 4
    assert through_lines(COMMAND, "batch") == expected
    assert [through_python(asked) for asked in REQUESTS] == expected
    page = ["node", HERE / "page_binding.mjs", BUILD / "web/engine", "words.txt"]
    assert through_lines(*page) == expected
