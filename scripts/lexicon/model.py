"""Turns what the sources say of a word into its weight and its commonness."""

import math

from editions import UNLISTED_LEVEL, Word

# Past this log frequency, a word gains nothing by being commoner still.
KNOWN_TO_ALL = 3

# Printed by fit.py.
COEFFICIENTS = {
    "constant": -5.21,
    "log frequency": 2.21,
    "log frequency squared": -0.32,
    "family log frequency": 0.11,
    "level up to 35": 1.92,
    "level up to 50": 1.47,
    "level up to 60": 1.05,
    "level up to 70": 0.51,
    "plural": -6.27,
    "past tense": -5.71,
    "agent": -0.74,
    "final s": -2.77,
    "capitalised log frequency": -0.41,
}


def features(word: Word) -> dict[str, float]:
    frequency = min(math.log10(1 + word.count), KNOWN_TO_ALL)
    return {
        "constant": 1,
        "log frequency": frequency,
        "log frequency squared": frequency**2,
        "family log frequency": math.log10(1 + word.family_count),
        "level up to 35": word.level <= 35,
        "level up to 50": word.level <= 50,
        "level up to 60": word.level <= 60,
        "level up to 70": word.level <= 70,
        "plural": word.plural,
        "past tense": word.past,
        "agent": word.agent,
        "final s": word.text.endswith("s") and not word.text.endswith("ss"),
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
