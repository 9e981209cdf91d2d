#!/usr/bin/env python3
"""Times one batch that rates every move of 1,000 games exactly, on 2,315 / 12,972."""

import json
import random
import subprocess
from typing import Any

from harness import (
    Command,
    absolute,
    duration,
    expect,
    measure,
    new_parser,
    print_header,
    print_row,
    salet_seconds,
)

GAMES = 1000
OPENERS = 20
BEST_TOTAL = 7920


def lines(requests: list[dict[str, Any]]) -> str:
    return "".join(json.dumps(request) + "\n" for request in requests)


def play(command: Command, lists: dict[str, str]) -> list[dict[str, Any]]:
    """After one of a few random openers, each game guesses random words that fit."""
    generator = random.Random(1)
    moves = []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as batch:

        def ask(verb: str, arguments: list[str], **options: str) -> Any:
            assert batch.stdin and batch.stdout
            request = {"game": "wordle", "verb": verb, "turns": arguments, "options": options}
            batch.stdin.write(lines([request]))
            batch.stdin.flush()
            return json.loads(batch.stdout.readline())

        answers = [each["secret"] for each in ask("filter", [], **lists)["secrets"]]
        openers = generator.sample(answers, OPENERS)
        for game, secret in enumerate(generator.sample(answers, GAMES)):
            turns: list[str] = []
            guess = openers[game % OPENERS]
            while len(turns) < 6:
                options = {**lists, "guess": [guess], "effort": "max"}
                moves.append({"game": "wordle", "verb": "rate", "turns": turns, "options": options})
                if guess == secret:
                    break
                turns = [*turns, f"{guess}:{ask('score', [guess, secret])['feedback']}"]
                guess = generator.choice(ask("filter", turns, **lists)["secrets"])["secret"]
    return moves


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, help="the program of alex1770/wordle")
    options = parser.parse_args()
    answers = str(options.data / "answers-2315.txt")
    guesses = str(options.data / "guesses-12972.txt")
    batch: Command = [options.deduce, "batch", "--files", options.data, "--threads", "2"]
    moves = play(batch, {"answers": answers, "guesses": guesses})

    run = measure(batch, lines(moves))
    ratings = [json.loads(line)["ratings"][0] for line in run.output.splitlines()]
    expect("proven ratings", sum(rating["proven"] for rating in ratings), len(moves))
    for move, rating in zip(moves, ratings):
        if not move["turns"]:
            best = round((rating["cost"] - rating["regret"]) * 2315)
            expect(f"the best total beside {rating['guess']}", best, BEST_TOTAL)

    salets = "no peer"
    if options.wordle:
        salet = salet_seconds(options.wordle, options.data)
        salets = f"{run.seconds / salet:.1f} ({duration(salet)} each)"
    print_header("Games", "Moves", "Time", "Peer's salets", "Peak MB")
    print_row(GAMES, len(moves), duration(run.seconds), salets, f"{run.megabytes:.0f}")


if __name__ == "__main__":
    main()
