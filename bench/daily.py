#!/usr/bin/env python3
"""Times weighted play, fixed openings and a first hint with past answers, beside a peer."""

import random
import tempfile
from pathlib import Path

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

OPENINGS = [("parse,clint", 8302), ("crane,_", 8313), ("_,_", 8302)]
PAST_ANSWERS = 1800


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, required=True, help="that of alex1770/wordle")
    options = parser.parse_args()
    salet = salet_seconds(options.wordle, options.data)
    print_header("Job", "Result", "Time", f"Peer's salets ({duration(salet)} each)", "Peak MB")

    def job(name: str, arguments: Command, field: str, wanted: object = None) -> None:
        run = measure([options.deduce, "wordle", *arguments, "--json", "--threads", "2"])
        result = run.json().get("suggestions", [run.json()])[0]
        if wanted is not None:
            expect(name, result[field], wanted)
        words = ", ".join(result.get("opening", [result["guess"]]))
        shown = f"{words} {result[field]:.5g}" + (", proven" if result["proven"] else "")
        times = duration(run.seconds), f"{run.seconds / salet:.2f}"
        print_row(name, shown, *times, f"{run.megabytes:.0f}")

    weighted = "solve --weighted --first crane --max-guesses none"
    job(f"`{weighted}`", weighted.split(), "cost")
    answers, guesses = options.data / "answers-2309.txt", options.data / "guesses-12972.txt"
    for first, total in OPENINGS:
        arguments: Command = ["solve", "--first", first, "--answers", answers, "--guesses", guesses]
        job(f"`solve --first {first}`", arguments, "total", total)
    words = (options.data / "answers-2315.txt").read_text().split()
    with tempfile.TemporaryDirectory() as folder:
        past = Path(folder, "past.txt")
        past.write_text("\n".join(random.Random(1).sample(words, PAST_ANSWERS)))
        job(f"`hint --past`, with {PAST_ANSWERS:,} answers", ["hint", "--past", past], "cost")


if __name__ == "__main__":
    main()
