"""Turns what the sources say of a word into its weight and its commonness."""

import math

from sources import UNLISTED_LEVEL, Word

# Printed by fit.py.
COEFFICIENTS = {
    "constant": -5.00,
    "log frequency": 1.30,
    "level up to 35": 1.77,
    "level up to 50": 1.54,
    "level up to 60": 1.22,
    "level up to 70": 0.57,
    "plural": -9.01,
    "past tense": -5.96,
    "capitalised log frequency": -0.44,
}


def features(word: Word) -> dict[str, float]:
    frequency = math.log10(1 + word.count)
    return {
        "constant": 1,
        "log frequency": frequency,
        "level up to 35": word.level <= 35,
        "level up to 50": word.level <= 50,
        "level up to 60": word.level <= 60,
        "level up to 70": word.level <= 70,
        "plural": word.plural,
        "past tense": word.past,
        "capitalised log frequency": word.capitalised * frequency,
    }


def log_odds(word: Word) -> float:
    """The log-odds that an editor would accept the word as an answer."""
    return sum(COEFFICIENTS[name] * value for name, value in features(word).items())


def commonness(word: Word) -> int:
    """About five points for each tenfold use. Plurals and past tenses lose nothing here."""
    spoken = 3 * math.log10(1 + word.count)
    if word.level > 50:
        # Subtitles use a rare word's spelling for a name, or for the end of a contraction.
        spoken = min(spoken, 3)
    elif word.capitalised and word.level > 10:
        spoken /= 2
    return round(spoken + (UNLISTED_LEVEL - word.level) / 5)
