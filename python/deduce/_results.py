"""What the calls return. The fields are those of the command's JSON reports.

A cost is the mean number of guesses from here under the secrets' weights. A game that passes the
guess limit counts as its guesses up to the limit, plus 40.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Result = TypeVar("Result", bound="DataclassInstance")


def result(kind: type[Result], report: Mapping[str, Any], **converted: object) -> Result:
    known = {**report, **converted}
    return kind(**{field.name: known[field.name] for field in fields(kind)})


class Turn(NamedTuple):
    guess: str
    feedback: str


class Part(NamedTuple):
    """The candidates that share one feedback for a guess, likeliest first."""

    feedback: str
    secrets: list[str]
    probability: float


@dataclass(frozen=True)
class Suggestion:
    """Its cost is proven, or an estimate, or else that of the best strategy that was found."""

    guess: str
    cost: float
    proven: bool
    estimate: bool
    lower_bound: float
    own_lower_bound: float
    expected_guesses: float
    probability: float
    risk: float
    risk_known: bool
    reason: str | None


@dataclass(frozen=True)
class Rating:
    """`regret` is `cost` less `best_cost`, and is exact if `proven`."""

    guess: str
    legal: bool
    cost: float
    best_cost: float
    regret: float
    proven: bool
    estimate: bool
    risk: float | None
    parts: int
    largest_part: int
    entropy: float
    expected_remaining: float
    skill: int
    verdict: str


@dataclass(frozen=True)
class Nudge:
    """`nudges` has a text for each level so far. `board` counts from 0."""

    nudges: list[str]
    remaining: int
    board: int
    likely: int
    likeliest: float
    trap: bool
    gives_away: bool


@dataclass(frozen=True)
class GradedTurn:
    guess: str
    feedback: str
    legal: bool
    before: int
    remaining: int
    expected_remaining: float
    best: str
    everyday: str | None
    guesses_lost: float
    proven: bool
    estimate: bool
    skill: int
    luck: int
    risk: float | None
    best_risk: float | None
    ignored_clue: str | None
    warning: str | None
    sentence: str


class TurningPoint(NamedTuple):
    """The turn that mattered most, counted from 1, and why it did."""

    turn: int
    sentence: str


@dataclass(frozen=True)
class Review:
    """Without turns, the last four fields are None."""

    won: bool
    turns: list[GradedTurn]
    deduce_turns: list[Turn]
    skill: int | None
    luck: int | None
    turning_point: TurningPoint | None
    summary: str | None


@dataclass(frozen=True, repr=False)
class Strategy:
    """A guess, and the strategy after each feedback but the winning one."""

    guess: str
    remaining: int
    next: dict[str, "Strategy"]

    def __repr__(self) -> str:
        return f"<Strategy: {self.guess} for {self.remaining} secrets>"


def strategy(branch: Mapping[str, Any]) -> Strategy:
    branches = {each["feedback"]: strategy(each) for each in branch["next"]}
    return Strategy(branch["guess"], branch["remaining"], branches)


@dataclass(frozen=True)
class RankedGuess:
    guess: str
    total: int
    cost: float
    opening: list[str]
    exact: bool
    proven: bool
    lower_bound: int
    cost_lower_bound: float


@dataclass(frozen=True)
class Solution:
    """`proven` holds under `conditions`. Without a strategy, `guess` and its numbers are None."""

    guess: str | None
    opening: list[str]
    total: int | None
    average: float | None
    cost: float | None
    risk: float | None
    worst: int | None
    proven: bool
    conditions: list[str]
    lower_bound: int
    cost_lower_bound: float
    remaining: int
    distribution: list[int]
    ranking: list[RankedGuess]
    strategy: Strategy | None
    line: list[Turn]
    notes: list[str]
    forcing: list[str]


@dataclass(frozen=True)
class Simulation:
    """The first item of `distribution` counts the wins in one guess."""

    games: int
    total: int
    average: float | None
    cost: float | None
    worst: int
    lost: int
    distribution: list[int]
    hardest: dict[str, int]
    unknown: list[str]
    unlisted: dict[str, int]


@dataclass(frozen=True)
class Repair:
    """Other feedback for one turn, counted from 1, that would leave a candidate."""

    turn: int
    feedback: str
    remaining: int
    likeliest: str


@dataclass(frozen=True)
class Diagnosis:
    repairs: list[Repair]
    causes: list[str]
