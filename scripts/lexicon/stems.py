"""Finds the words that a word may be formed from, and those formed from it."""

import re


def plural_stems(text: str) -> list[str]:
    if not text.endswith("s") or text.endswith("ss"):
        return []
    stems = [text[:-1]]
    if re.search("(s|x|z|ch|sh|o)es$", text):
        stems.append(text[:-2])
    if text.endswith("ies"):
        stems.append(text[:-3] + "y")
    return stems


def stems_before(suffix: str, text: str) -> list[str]:
    """For a suffix that starts with a vowel, and so may drop an e or double a consonant."""
    if not text.endswith(suffix):
        return []
    stem = text.removesuffix(suffix)
    stems = [stem + "e"] if stem.endswith("e") else [stem + "e", stem]
    if re.search(r"(.)\1$", stem):
        stems.append(stem[:-1])
    return stems


def family(text: str) -> set[str]:
    stem = text.removesuffix("e")
    forms = {text + "s", text + "es", stem + "ed", stem + "ing"}
    stems = {*stems_before("y", text), text.removesuffix("ly")}
    return (forms | {stem for stem in stems if len(stem) > 2}) - {text}
