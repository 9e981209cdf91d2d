#!/usr/bin/env python3
"""Times the second hint of games with common openers, and counts how many are proven."""

import random
import statistics
from pathlib import Path

from harness import (
    Command,
    absolute,
    duration,
    new_parser,
    print_header,
    print_row,
    run_once,
    salet_seconds,
)

OPENERS = (
    "crane stare raise adieu audio slate arise house train about "
    "least heart salet trace irate roate soare tears crate ocean"
).split()
GAMES_EACH = 10


def feedback(guess: str, secret: str) -> str:
    unmatched = [letter for played, letter in zip(guess, secret) if played != letter]
    tiles = ""
    for played, letter in zip(guess, secret):
        if played != letter and played in unmatched:
            unmatched.remove(played)
            tiles += "y"
        else:
            tiles += "g" if played == letter else "b"
    return tiles


def time_hints(name: str, deduce: Path, lists: Command, salet: float | None) -> None:
    listed = run_once([deduce, "wordle", "filter", "--json", *lists]).json()["secrets"]
    words = [each["secret"] for each in listed]
    weights = [each["probability"] for each in listed]
    generator = random.Random(1)
    games = [
        f"{opener}:{feedback(opener, secret)}"
        for opener in OPENERS
        for secret in generator.choices(words, weights, k=GAMES_EACH)
        if secret != opener
    ]
    turns = set(games)
    runs = {turn: run_once([deduce, "wordle", "hint", turn, "--json", *lists]) for turn in turns}
    slowest = max(runs, key=lambda turn: runs[turn].seconds)
    print_row(
        name,
        len(games),
        f"{statistics.mean(runs[turn].json()['suggestions'][0]['proven'] for turn in games):.0%}",
        duration(statistics.median(runs[turn].seconds for turn in games)),
        f"{duration(runs[slowest].seconds)} (`{slowest}`)",
        f"{runs[slowest].seconds / salet:.2f}" if salet else "no peer",
        f"{max(run.megabytes for run in runs.values()):.0f}",
    )


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, help="the program of alex1770/wordle")
    options = parser.parse_args()
    salet = salet_seconds(options.wordle, options.data) if options.wordle else None
    answers, guesses = options.data / "answers-2315.txt", options.data / "guesses-12972.txt"
    print_header("Secrets", "Games", "Proven", "Median", "Slowest", "Peer's salets", "Peak MB")
    time_hints("embedded lexicon", options.deduce, [], salet)
    time_hints("the same in hard mode", options.deduce, ["--hard"], salet)
    lists: Command = ["--answers", answers, "--guesses", guesses]
    time_hints("2,315 / 12,972", options.deduce, lists, salet)


if __name__ == "__main__":
    main()
