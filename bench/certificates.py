#!/usr/bin/env python3
"""Writes and checks the certificates of the records, and prints their sizes and times."""

import lzma
import tempfile
from pathlib import Path

from harness import absolute, duration, expect, new_parser, print_header, print_row, run_once

WORDLE = "wordle solve --answers {data}/answers-2315.txt --guesses {data}/guesses-12972.txt"
RECORDS = {
    "salet": (WORDLE + " --first salet", 7920),
    "salet-hard": (WORDLE + " --first salet --hard", 8122),
    "2315": (WORDLE, 7920),
    "2315-hard": (WORDLE + " --hard", 8122),
    "weighted": ("wordle solve raise:bbbbb --weighted", None),
    "mm-4-6": ("mastermind solve", 5625),
    "bulls": ("bulls solve", 26274),
    "mm-4-8": ("mastermind solve --colors 8", 20471),
    "mm-6-4": ("mastermind solve --length 6 --colors 4", 17281),
    "mm-5-6": ("mastermind solve --length 5", 36721),
}


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(RECORDS)}; all but the last")
    parser.add_argument("--keep", type=absolute, help="a folder to leave the certificates in")
    parser.add_argument("--memory", default="8000", help="in MB, for writing and for checking")
    options = parser.parse_args()
    if unknown := set(options.names) - set(RECORDS):
        parser.error(f"there is no record called {min(unknown)}")

    print_header("Result", "Total", "Solve", "Writing", "Ratio", "MB", "xz MB", "Check", "Peak MB")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in options.names or list(RECORDS)[:-1]:
            words, total = RECORDS[name]
            file = folder / f"{name}.txt"
            memory = ["--memory", options.memory]
            arguments = [word.format(data=options.data) for word in words.split()]
            solve = [options.deduce, *arguments, *memory, "--json"]
            alone = run_once(solve)
            both = run_once([*solve, "--certificate", file])
            check = run_once([options.deduce.with_name("deduce-check"), *memory, "--json", file])
            mean = f"{alone.json()['cost']:.6f}"
            expect(f"{name}: mean {mean}", f"mean {mean}" in check.json()["message"], True)
            if total is not None:
                expect(name, check.json()["total"], total)
            writing = max(both.seconds - alone.seconds, 0)
            text = file.read_bytes()
            print_row(
                name,
                total or f"mean {mean}",
                duration(alone.seconds),
                duration(writing),
                f"{writing / alone.seconds:.1f}",
                f"{len(text) / 1e6:.2f}",
                f"{len(lzma.compress(text)) / 1e6:.2f}",
                duration(check.seconds),
                f"{check.megabytes:.0f}",
            )


if __name__ == "__main__":
    main()
