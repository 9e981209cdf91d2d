#!/usr/bin/env python3
"""Times a hint in every position that five common openers can lead to."""

import statistics
from pathlib import Path

from harness import Command, duration, new_parser, print_header, print_row, run_once

OPENERS = ["crane", "stare", "raise", "adieu", "audio"]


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


def time_hints(name: str, deduce: Path, lists: Command) -> None:
    secrets = run_once([deduce, "wordle", "filter", *lists]).output.split()
    turns = {f"{g}:{feedback(g, secret)}" for g in OPENERS for secret in secrets if secret != g}
    runs = {turn: run_once([deduce, "wordle", "hint", turn, "--json", *lists]) for turn in turns}
    slowest = max(runs, key=lambda turn: runs[turn].seconds)
    print_row(
        name,
        len(runs),
        sum(run.json()["suggestions"][0]["proven"] for run in runs.values()),
        duration(statistics.median(run.seconds for run in runs.values())),
        f"{duration(runs[slowest].seconds)} (`{slowest}`)",
    )


def main() -> None:
    options = new_parser(__doc__).parse_args()
    answers, guesses = options.data / "answers-2315.txt", options.data / "guesses-12972.txt"
    print_header("Secrets", "Positions", "Proven", "Median", "Slowest")
    time_hints("embedded lexicon", options.deduce, [])
    time_hints("2,315 / 12,972", options.deduce, ["--answers", answers, "--guesses", guesses])


if __name__ == "__main__":
    main()
