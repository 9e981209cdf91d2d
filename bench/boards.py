#!/usr/bin/env python3
"""Plays several boards by their hints on 2,315 / 12,972, and times the hints."""

import argparse
import random

from harness import (
    Command,
    Run,
    absolute,
    duration,
    new_parser,
    print_header,
    print_row,
    run_once,
    salet_seconds,
)
from hints import feedback

TIMED_GAMES = {2: 50, 4: 4, 8: 3, 32: 1}


def first_three_hints(wordle: Command, first: Run, secrets: list[str]) -> list[Run]:
    """A game that is won sooner has fewer."""
    runs = [first]
    turns: list[str] = []
    while len(runs) < 3:
        guess = runs[-1].json()["suggestions"][0]["guess"]
        turns.append(guess + ":" + ",".join(feedback(guess, secret) for secret in secrets))
        secrets = [secret for secret in secrets if secret != guess]
        if not secrets:
            break
        runs.append(run_once([*wordle[:2], "hint", *wordle[2:], *turns]))
    return runs


def play(options: argparse.Namespace, boards: int, games: int, salet: float) -> None:
    answers = options.data / "answers-2315.txt"
    lists: Command = ["--answers", answers, "--guesses", options.data / "guesses-12972.txt"]
    wordle: Command = [options.deduce, "wordle", *lists, "--boards", str(boards), "--json"]
    first = run_once([*wordle[:2], "hint", *wordle[2:]])
    generator = random.Random(1)
    timed = [
        first_three_hints(wordle, first, generator.sample(answers.read_text().split(), boards))
        for _ in range(TIMED_GAMES.get(boards, 1))
    ]
    proven = sum(runs[-1].json()["suggestions"][0]["proven"] for runs in timed)
    hints = [run for runs in timed for run in runs]
    lead = first.json()["suggestions"][0]
    simulated = run_once([*wordle[:2], "simulate", *wordle[2:], "--games", str(games)])
    played = simulated.json()
    print_row(
        boards,
        f"{lead['guess']} {lead['cost']:.3f} ± {lead['error']:.3f}",
        f"{games:,}",
        f"{played['average']:.3f}",
        played["lost"],
        f"{played['cost']:.3f}",
        f"{simulated.seconds / salet:.0f}",
        f"{proven} of {len(timed)}",
        f"{max(run.seconds for run in hints) / salet:.2f}",
        f"{max(run.megabytes for run in hints):.0f}",
    )


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, required=True, help="alex1770/wordle's program")
    parser.add_argument(
        "jobs", nargs="*", default=["2:5000", "4:5000", "8:1000", "32:20"], help="BOARDS:GAMES"
    )
    options = parser.parse_args()
    salet = salet_seconds(options.wordle, options.data)
    print(f"A salet is {duration(salet)}.")
    hints = "Third hint proven", "Slowest hint, salets", "Peak MB"
    print_header("Boards", "First hint", "Games", "Average", "Lost", "Cost", "Salets", *hints)
    for job in options.jobs:
        boards, games = map(int, job.split(":"))
        play(options, boards, games, salet)


if __name__ == "__main__":
    main()
