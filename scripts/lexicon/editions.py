"""Chooses the words of each edition, and describes them by what the sources say."""

from collections import Counter
from dataclasses import dataclass, replace

from sources import Sources
from stems import family, plural_stems, stems_before

COMMON_LEVEL = 35
LAST_INCLUDED_LEVEL = 60
LAST_RANKED_LEVEL = 70
UNLISTED_LEVEL = 80
LEAST_TELLING_COUNT = 5
LEAST_COMPOUNDS_OF_A_PREFIX = 20
LONGEST_SHORT_WORD = 5


@dataclass(frozen=True)
class Word:
    text: str
    count: int  # in SUBTLEXus
    family_count: int  # of its regular inflections, and of the word that it is derived from
    capitalised: bool
    level: int  # SCOWL's
    plural: bool  # or a verb's -s form
    past: bool
    agent: bool  # or a comparative: a stem with -er
    probe: bool


def level_of(sources: Sources, text: str) -> int:
    level = sources.levels.get(text, UNLISTED_LEVEL)
    return level if level <= LAST_RANKED_LEVEL else UNLISTED_LEVEL


def describe(sources: Sources, text: str, texts: set[str]) -> Word:
    level = level_of(sources, text)

    def inflects(stems: list[str]) -> bool:
        # A rare stem does not make a common word an inflection: "chaos" is not "chao" + s.
        return any(
            stem in texts and level_of(sources, stem) <= max(level + 20, 50) for stem in stems
        )

    return Word(
        text=text,
        count=sources.counts.get(text, 0),
        family_count=sum(sources.counts.get(form, 0) for form in family(text)),
        capitalised=text in sources.capitalised,
        level=level,
        plural=inflects(plural_stems(text)),
        past=inflects(stems_before("ed", text)),
        agent=inflects(stems_before("er", text)),
        probe=text in sources.game_words,
    )


def listed(levels: dict[str, int], last_level: int) -> set[str]:
    # SCOWL's own two-letter words are plurals of letters, such as "ks".
    return {text for text, level in levels.items() if level <= last_level and len(text) != 2}


def first_edition(sources: Sources) -> list[Word]:
    """Stored files hold hashes of these words, so this must not change."""
    texts = sources.game_words | listed(sources.levels, LAST_INCLUDED_LEVEL)
    return [describe(sources, text, texts) for text in sorted(texts)]


def spoken_words(sources: Sources) -> set[str]:
    said = {text for text, count in sources.counts.items() if count >= LEAST_TELLING_COUNT}
    return said - sources.capitalised


def attested_twice(sources: Sources) -> set[str]:
    """Each of these alone has too many names, slips and obscurities."""
    spoken = spoken_words(sources)
    rare = listed(sources.levels, UNLISTED_LEVEL)
    return {
        text for text in (spoken & rare) | (sources.headwords & (spoken | rare)) if len(text) > 2
    }


def coinages(sources: Sources) -> set[str]:
    """A common word with -y or un-, which people say and SCOWL has at any level."""
    return {
        text
        for text in spoken_words(sources) & sources.levels.keys()
        if any(
            len(stem) > 2 and level_of(sources, stem) <= COMMON_LEVEL
            for stem in [*stems_before("y", text), text.removeprefix("un")]
        )
    }


def prefixes(texts: set[str]) -> set[str]:
    """What joins onto many words by an i or an o, as "multi" does."""
    heads = Counter(
        text[:cut]
        for text in texts
        for cut in range(4, len(text) - 3)
        if text[cut - 1] in "io" and text[cut:] in texts
    )
    return {head for head, count in heads.items() if count >= LEAST_COMPOUNDS_OF_A_PREFIX}


def second_edition(sources: Sources) -> list[Word]:
    first = {word.text: word for word in first_edition(sources)}
    texts = first.keys() | listed(sources.other_spellings, LAST_INCLUDED_LEVEL)
    texts |= attested_twice(sources) | coinages(sources)
    texts -= prefixes(texts) - sources.game_words
    texts |= sources.supplement

    def revised(word: Word) -> Word:
        if word.text in sources.supplement:
            return replace(word, level=min(word.level, LAST_INCLUDED_LEVEL))
        # Games differ on a short, obscure word that looks like the plural of no word.
        stems = plural_stems(word.text) if len(word.text) <= LONGEST_SHORT_WORD else []
        if word.level == UNLISTED_LEVEL and not word.count and stems and texts.isdisjoint(stems):
            return replace(word, probe=False)
        return word

    return [revised(first.get(text) or describe(sources, text, texts)) for text in sorted(texts)]
