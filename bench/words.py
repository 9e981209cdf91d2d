#!/usr/bin/env python3
"""Times `deduce riddle`, and `deduce anagram` beside Debian's `an` and `wordplay`."""

import argparse
import random
import re
import string
import tempfile
from pathlib import Path

from harness import (
    Command,
    Run,
    absolute,
    duration,
    expect,
    measure,
    new_parser,
    print_header,
    print_row,
)

RIDDLE_WORDS = 100_000
ANAGRAM_COUNTS = {
    "conversation": 30_175,
    "misunderstanding": 3_602_558,
    "thequickbrownfoxjump": 236_168,
}


def riddles(deduce: Path) -> None:
    generator = random.Random(1)
    # With distinct letters, and no two words of the same letters, each riddle has one solution.
    by_letters: dict[frozenset[str], str] = {}
    while len(by_letters) < RIDDLE_WORDS:
        word = "".join(generator.sample(string.ascii_lowercase, generator.randint(5, 10)))
        by_letters[frozenset(word)] = word
    library = ",".join(by_letters.values())
    jumbles = ",".join("".join(generator.sample(word, len(word))) for word in by_letters.values())

    print_header("Riddle", "Time", "Peak MB")
    run = measure([deduce, "riddle"], f"{jumbles}\n{library}\n")
    expect("every riddle solved", run.output.strip() == library, True)
    print_row("100,000 against 100,000", duration(run.seconds), f"{run.megabytes:.0f}")
    run = measure([deduce, "riddle", "nwes", "--json"])
    expect("nwes", run.json()["riddles"][0]["solutions"][0]["word"], "news")
    print_row("one word in the lexicon", duration(run.seconds), f"{run.megabytes:.0f}")


def count_lines(command: Command) -> Run:
    """Into `wc`, since Python takes longer to read millions of lines than Deduce to write them."""
    return measure(["bash", "-o", "pipefail", "-c", '"$@" | wc -l', "-", *command])


def anagrams(options: argparse.Namespace, words: Path) -> None:
    print_header("Letters", "Anagrams", "Deduce", "Peak MB", "`an`", "`wordplay`", "Ratio")
    for letters in options.letters or ANAGRAM_COUNTS:
        runs = {
            "deduce": count_lines([options.deduce, "anagram", letters, "--dictionary", words]),
            "an": count_lines([options.an, "-d", words, letters]),
            "wordplay": count_lines([options.wordplay, letters, "-siav", "-f", words]),
        }
        for name, run in runs.items():
            expect(f"{name} on {letters}", int(run.output), ANAGRAM_COUNTS[letters])
        ours, *peers = runs.values()
        print_row(
            letters,
            f"{ANAGRAM_COUNTS[letters]:,}",
            duration(ours.seconds),
            f"{ours.megabytes:.0f}",
            *(duration(peer.seconds) for peer in peers),
            f"{min(peer.seconds for peer in peers) / ours.seconds:.1f}",
        )


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--an", type=absolute, default="/usr/games/an")
    parser.add_argument("--wordplay", type=absolute, default="/usr/games/wordplay")
    parser.add_argument("--huge", type=absolute, default="/usr/share/dict/american-english-huge")
    parser.add_argument("--letters", action="append", choices=ANAGRAM_COUNTS, help="only these")
    options = parser.parse_args()
    riddles(options.deduce)
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        kept = re.findall(r"^[a-z]{3,}\n", options.huge.read_text("utf-8"), re.MULTILINE)
        words.write_text("".join(kept))
        anagrams(options, words)


if __name__ == "__main__":
    main()
