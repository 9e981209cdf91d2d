#!/usr/bin/env python3
"""Measures time and memory on input ten times the usual size."""

import random
import string
import tempfile
from pathlib import Path

from harness import Command, duration, measure, new_parser, print_header, print_row


def random_words(count: int, length: int) -> list[str]:
    generator = random.Random(length)
    letters = string.ascii_lowercase
    words = ("".join(generator.choices(letters, k=length)) for _ in range(count * 2))
    return list(dict.fromkeys(words))[:count]


def main() -> None:
    deduce = new_parser(__doc__).parse_args().deduce

    def show(name: str, arguments: Command, stdin: str = "") -> None:
        run = measure([deduce, *arguments], stdin, enough_seconds=1)
        print_row(name, duration(run.seconds), f"{run.megabytes:.0f}")

    print_header("Input", "Time", "Peak MB")
    with tempfile.TemporaryDirectory() as folder:
        guesses, answers, library = (Path(folder, name) for name in ("g", "a", "l"))
        guesses.write_text("\n".join(random_words(130_000, 5)))
        answers.write_text("\n".join(random_words(23_000, 5)))
        library.write_text("\n".join(random_words(2_750_000, 8)))
        lists: Command = ["--answers", answers, "--guesses", guesses]
        show("`filter`, 23,000 answers and 130,000 guesses", ["wordle", "filter", *lists])
        show("`hint` after a turn, the same lists", ["wordle", "hint", "crane:bybbb", *lists])
        count: Command = ["anagram", "counterbalancing", "--count", "--dictionary", library]
        show("`anagram`, 2,750,000 words", count)
    show("`number answer`, 1,000 turns", ["number", "answer"], "1000\n" + "1234 0A0B\n" * 1000)
    line = ",".join(random_words(1_000_000, 8)) + "\n"
    show("`riddle`, 1,000,000 against 1,000,000", ["riddle"], line * 2)


if __name__ == "__main__":
    main()
