from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypedDict

from ._position import words
from ._requests import WordList, in_order, run

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _FinderOptions(TypedDict, total=False):
    dictionary: WordList
    min_length: int
    sort: Literal["likeliest", "alpha", "score"]
    language: str
    fold_accents: bool
    keep_letters: str
    offensive: bool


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
    given = {**options, "dictionary": in_order(options.get("dictionary"))}
    report = run({"verb": "words", "arguments": [pattern], "options": given})
    return [each["word"] for each in report["words"]]


def riddle(
    jumbles: str | Iterable[str],
    *,
    dictionary: WordList | None = None,
    letter_sets: bool = False,
    first_match: bool = False,
    language: str | None = None,
    fold_accents: bool = False,
    keep_letters: str = "",
    offensive: bool = False,
) -> dict[str, list[str]]:
    """The words behind each jumbled or stretched word, commonest first.

    >>> riddle(["nwes", "woood"], dictionary=["news", "wood"])
    {'nwes': ['news'], 'woood': ['wood']}
    """
    options = {
        "dictionary": in_order(dictionary),
        "letter_sets": letter_sets,
        "first_match": first_match,
        "language": language,
        "fold_accents": fold_accents,
        "keep_letters": keep_letters,
        "offensive": offensive,
    }
    report = run({"verb": "riddle", "arguments": words(jumbles, "word"), "options": options})
    return {
        each["word"]: [solution["word"] for solution in each["solutions"]]
        for each in report["riddles"]
    }


def _request(letters: str, options: AnagramOptions, **more: object) -> dict[str, object]:
    given = {**options, "dictionary": in_order(options.get("dictionary")), **more}
    return {"verb": "anagram", "arguments": [letters], "options": given}


def anagrams(
    letters: str, limit: int | None = 20, **options: "Unpack[AnagramOptions]"
) -> list[tuple[str, ...]]:
    """The best anagrams first, or with `limit=None` all of them. `?` is a blank.

    >>> anagrams("dirty room", 1)
    [('dormitory',)]
    """
    report = run(_request(letters, options, limit=limit, best=limit is not None))
    return [tuple(anagram) for anagram in report["anagrams"]]


def count_anagrams(letters: str, **options: "Unpack[AnagramOptions]") -> int:
    return int(run(_request(letters, options, count=True))["count"])
