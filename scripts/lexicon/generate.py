#!/usr/bin/env python3
"""Writes data/lexicon.txt.

The file has three paragraphs: a header, the words of up to five letters, and the longer ones. Words
are sorted, and a line spells one by changing the word before it. In `Ces+!12:20`:

  C     the letters to drop from the previous word: A is none, C two
  es    the letters to add
  +     optional: the first edition lacks this line; with -, only the first has it
  *     optional: a slur or an obscenity, which the third edition weighs least and never suggests
  !     optional: the word is suggested only when it may be the secret
  12    its commonness; 0 if absent
  :20   its weight's log-odds, in quarters above -6; 0 if absent
"""

import os.path
from pathlib import Path

from editions import LONGEST_SHORT_WORD, Word, first_edition, second_edition
from model import commonness, log_odds
from sources import read_sources
from stems import plural_stems

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "lexicon.txt"
HEADER = """\
Deduce lexicon, format 3. Written by scripts/lexicon/generate.py.
Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
Adapted from SUBTLEXus by Marc Brysbaert and Boris New, which is freely available data, and from
word-list, SCOWL, Wiktionary and cuss. licenses/lexicon.txt has the full credits."""
LONGEST_SECRET = 10
# The model is too sure of itself about rare words, which editors do pick now and then.
LOWEST_LOG_ODDS = -6
# The answers that it was fitted to have hardly any past tense, but later ones do.
LOWEST_LOG_ODDS_OF_KNOWN_PAST = -3
STEPS_PER_UNIT = 4


def facts(word: Word) -> str:
    odds = log_odds(word)
    if word.past and commonness(word) > 0:
        odds = max(odds, LOWEST_LOG_ODDS_OF_KNOWN_PAST)
    score = round(STEPS_PER_UNIT * (odds - LOWEST_LOG_ODDS))
    text = ("" if word.probe else "!") + str(commonness(word) or "")
    return f"{text}:{score}" if score > 0 and len(word.text) <= LONGEST_SECRET else text


def group(records: list[tuple[str, str]]) -> str:
    lines = []
    previous = ""
    for text, rest in records:
        shared = len(os.path.commonprefix([text, previous]))
        lines.append(chr(ord("A") + len(previous) - shared) + text[shared:] + rest)
        previous = text
    return "\n".join(lines)


def main() -> None:
    sources = read_sources()
    words = second_edition(sources)
    offensive = sources.offensive & {word.text for word in words}

    def record(word: Word) -> tuple[str, str]:
        is_offensive = not offensive.isdisjoint([word.text, *plural_stems(word.text)])
        return word.text, ("*" if is_offensive else "") + facts(word)

    first = set(map(record, first_edition(sources)))
    second = set(map(record, words))
    records = sorted(
        [
            *(first & second),
            *((text, "-" + rest) for text, rest in first - second),
            *((text, "+" + rest) for text, rest in second - first),
        ]
    )
    groups = [
        group([record for record in records if len(record[0]) <= LONGEST_SHORT_WORD]),
        group([record for record in records if len(record[0]) > LONGEST_SHORT_WORD]),
    ]
    OUTPUT.write_text("\n\n".join([HEADER, *groups]) + "\n", "ascii")


if __name__ == "__main__":
    main()
