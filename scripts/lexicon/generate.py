#!/usr/bin/env python3
"""Writes data/lexicon.txt, whose format docs/lexicon.md describes."""

import os.path
from pathlib import Path

from model import commonness, log_odds
from sources import Word, read_words

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "lexicon.txt"
HEADER = "Deduce lexicon, format 1. Written by scripts/lexicon/generate.py; see data/README.md."
LONGEST_SECRET = 10
LONGEST_SHORT_WORD = 5
# The model is too sure of itself about rare words, which editors do pick now and then.
LOWEST_LOG_ODDS = -6
STEPS_PER_UNIT = 4


def line(word: Word, previous: str) -> str:
    shared = len(os.path.commonprefix([word.text, previous]))
    score = round(STEPS_PER_UNIT * (log_odds(word) - LOWEST_LOG_ODDS))
    text = chr(ord("A") + len(previous) - shared) + word.text[shared:] + ("" if word.probe else "!")
    text += str(commonness(word) or "")
    return f"{text}:{score}" if score > 0 and len(word.text) <= LONGEST_SECRET else text


def group(words: list[Word]) -> str:
    lines = []
    previous = ""
    for word in words:
        lines.append(line(word, previous))
        previous = word.text
    return "\n".join(lines)


def main() -> None:
    words = read_words()
    groups = [
        group([word for word in words if len(word.text) <= LONGEST_SHORT_WORD]),
        group([word for word in words if len(word.text) > LONGEST_SHORT_WORD]),
    ]
    OUTPUT.write_text("\n\n".join([HEADER, *groups]) + "\n", "ascii")


if __name__ == "__main__":
    main()
