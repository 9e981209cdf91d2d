from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypedDict

from ._generated import WordList
from ._position import words
from ._requests import find

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _DictionaryOptions(TypedDict, total=False):
    dictionary: WordList | None
    language: str | None
    fold_accents: bool
    keep_letters: str
    offensive: bool


class RiddleOptions(_DictionaryOptions, total=False):
    letter_sets: bool
    first_match: bool


class _FinderOptions(_DictionaryOptions, total=False):
    min_length: int
    sort: Literal["likeliest", "alpha", "score"]


class AnagramOptions(_FinderOptions, total=False):
    max_words: int
    include: Iterable[str]
    exclude: Iterable[str]
    partial: bool
    pattern: str
    on_board: str


class WordOptions(_FinderOptions, total=False):
    has: str
    without: str
    only: str
    length: int
    limit: int


def find_words(pattern: str = "*", **options: "Unpack[WordOptions]") -> list[str]:
    """The words that fit, commonest first. `.` is any letter, and `*` any number of them.

    >>> find_words("c[ao]*e", without="m", limit=2)
    ['care', 'cause']
    """
    return [each["word"] for each in find("words", [pattern], options)["words"]]


def riddle(
    jumbles: str | Iterable[str], **options: "Unpack[RiddleOptions]"
) -> dict[str, list[str]]:
    """The words behind each jumbled or stretched word, commonest first.

    >>> riddle(["nwes", "woood"], dictionary=["news", "wood"])
    {'nwes': ['news'], 'woood': ['wood']}
    """
    report = find("riddle", words(jumbles, "word"), options)
    return {
        each["word"]: [solution["word"] for solution in each["solutions"]]
        for each in report["riddles"]
    }


def anagrams(
    letters: str, limit: int | None = 20, **options: "Unpack[AnagramOptions]"
) -> list[tuple[str, ...]]:
    """The best anagrams first, or with `limit=None` all of them. `?` is a blank.

    >>> anagrams("dirty room", 1)
    [('dormitory',)]
    """
    report = find("anagram", [letters], {**options, "limit": limit, "best": limit is not None})
    return [tuple(anagram) for anagram in report["anagrams"]]


def count_anagrams(letters: str, **options: "Unpack[AnagramOptions]") -> int:
    return int(find("anagram", [letters], {**options, "count": True})["count"])
