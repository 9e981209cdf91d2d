#!/usr/bin/env python3
"""Times `deduce words` and `riddle`, and `anagram` beside Debian's `an` and `wordplay`."""

import argparse
import random
import re
import statistics
import string
import subprocess
import tempfile
import time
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

# Each with a regular expression for the same words. Most were chosen to be slow: they fit nearly
# every word, or would make a matcher that backtracks try many ways.
PATTERNS = {
    "c[ao]*e": "c[ao].*e",
    "*": ".*",
    "*e*": ".*e.*",
    "*[aeiou]*[^aeiou]*[aeiou]*[^aeiou]*": ".*[aeiou].*[^aeiou].*[aeiou].*[^aeiou].*",
    "*.*.*.*.*.*.*.*.*.*.*.*.*.*.*m": ".{14,}m",
    "*[a-z]*[a-z]*[a-z]*[a-z]*[a-z]*[a-z]*[a-z]*[a-z]*[a-z]*": ".{9,}",
    "--has e --without q --only abcdefghijklmnoprstuvwxyz": "[^q]*e[^q]*",
    "--only aelnpty --has y --min-length 4": "(?=.*y)[aelnpty]{4,}",
}


def patterns(deduce: Path) -> None:
    lexicon = measure([deduce, "words"]).output.split()
    print_header("`words`", "Words", "Time", "`riddle nwes`", "Ratio")
    for arguments, expression in PATTERNS.items():
        run = measure([deduce, "words", *arguments.split()])
        wanted = list(filter(re.compile(expression).fullmatch, lexicon))
        expect(arguments, run.output.split() == wanted, True)
        # In turns, so that a busy moment slows both.
        lines = [["words", *arguments.split()], ["riddle", "nwes"]]
        pairs = [[seconds_unread([deduce, *line]) for line in lines] for _ in range(21)]
        ours, riddle = (statistics.median(times) for times in zip(*pairs))
        cells = f"{len(wanted):,}", duration(ours), duration(riddle), f"{ours / riddle:.2f}"
        print_row(f"`{arguments}`", *cells)


def seconds_unread(command: Command) -> float:
    """Without a reader, which would take longer over the whole lexicon than Deduce does."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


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
    patterns(options.deduce)
    riddles(options.deduce)
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        kept = re.findall(r"^[a-z]{3,}\n", options.huge.read_text("utf-8"), re.MULTILINE)
        words.write_text("".join(kept))
        anagrams(options, words)


if __name__ == "__main__":
    main()
