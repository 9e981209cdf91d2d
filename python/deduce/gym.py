"""A Gymnasium environment for each game. Importing this module registers them.

>>> import gymnasium
>>> env = gymnasium.make("deduce.gym:deduce/Wordle-v0", hard=True)
"""

import re
from functools import cached_property
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._errors import Error
from ._game import Game
from ._generated import Turn
from ._position import Position, words
from ._requests import Effort, run

Observation: TypeAlias = dict[str, NDArray[np.int16]]
Info: TypeAlias = dict[str, Any]

LOSS_PENALTY = 40

# With more candidates than these, proving the best guess can take hours.
_MOST_EQUAL_CANDIDATES = 5_100
_MOST_WEIGHTED_CANDIDATES = 1_000


class GuessEnv(gymnasium.Env[Observation, int | np.integer[Any] | str]):
    """An episode is one game against a secret that is drawn by weight.

    An action is an index into `game.guesses`, or the guess itself. Each step has the reward -1, and
    a loss costs 40 more, so the best policy is the one that Deduce's searches look for. A guess
    that the mode forbids costs a step but no turn.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: Game | str = "wordle",
        *,
        regret: bool = False,
        effort: Effort | None = None,
        max_steps: int = 40,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """`options` are those of `Game`. With `regret`, each step's `info` rates its guess."""
        if isinstance(game, Game) and options:
            raise Error(f"Give {', '.join(options)} to the Game itself.", "option_conflict")
        if max_steps < 1:
            raise Error("max_steps must be 1 or more.", "bad_option", "max_steps")
        self.game = game if isinstance(game, Game) else Game(game, **options)
        self.render_mode = render_mode
        self._rates = regret
        self._effort = effort
        self._max_steps = max_steps
        self._limit = self.game.max_guesses
        self._chances = np.array(list(self.game.position().candidates().values()))
        self._cumulative = np.cumsum(self._chances)
        self._symbols = {symbol: number for number, symbol in enumerate(self.game.symbols, 1)}
        self._marks = {text: self._encode(text) for text in self.game.feedbacks.values()}
        self._win = self.game.feedbacks[max(self.game.feedbacks)]
        self._ended = True
        self._turns: list[Turn] = []
        self._position, self._known_turns = self.game.position(), 0
        self._legal = np.ones(len(self.game.guesses), np.int8)

        rows, length = min(self._limit or max_steps, max_steps), self.game.length
        marks = (rows, self.game.boards, len(self._marks[self._win]))
        highest_mark = max(map(max, self._marks.values()))
        self._shapes = {"guesses": (rows, length), "feedback": marks}
        self.action_space = spaces.Discrete(len(self.game.guesses))
        self.observation_space = spaces.Dict(
            guesses=spaces.Box(0, len(self._symbols), (rows, length), np.int16),
            feedback=spaces.Box(0, highest_mark, marks, np.int16),
        )

    @property
    def position(self) -> Position:
        """The game so far. It is worked out only when it is asked for."""
        for turn in self._turns[self._known_turns :]:
            self._position = self._position.after(*turn)
        self._known_turns = len(self._turns)
        return self._position

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._legal.astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`options={"secret": ...}` fixes the secret, or one for each board."""
        super().reset(seed=seed)
        given = (options or {}).get("secret")
        self._secrets = self._draw() if given is None else self._checked(words(given, "secret"))
        self._position, self._known_turns = self.game.position(), 0
        self._open = [True] * len(self._secrets)
        self._turns = []
        self._steps = 0
        self._ended = False
        self._legal.fill(1)
        self._board = {name: np.zeros(shape, np.int16) for name, shape in self._shapes.items()}
        return self._observe(), {"action_mask": self._legal.copy()}

    def step(
        self, action: int | np.integer[Any] | str
    ) -> tuple[Observation, float, bool, bool, Info]:
        if self._ended:
            raise Error("No game is going on. Call reset().", "game_over")
        index = self._index_of(action)
        info: Info = {"legal": index is not None and bool(self._legal[index])}
        if index is not None and info["legal"]:
            guess = self.game.guesses[index]
            if self._rates:
                rating = self.position.rate(guess, effort=self._effort or self._usual_effort())
                info.update(regret=rating.regret, proven=rating.proven)
            info["feedback"] = self._play(guess)
        self._steps += 1
        won = not any(self._open)
        terminated = won or len(self._turns) == self._limit
        truncated = not terminated and self._steps >= self._max_steps
        self._ended = terminated or truncated
        if self._ended:
            info.update(won=won, secret=",".join(self._secrets))
        info["action_mask"] = self._legal.copy()
        reward = -1.0 - (LOSS_PENALTY if terminated and not won else 0)
        return self._observe(), reward, terminated, truncated, info

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        return "".join(f"{turn.guess} {turn.feedback}\n" for turn in self._turns)

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {guess: index for index, guess in enumerate(self.game.guesses)}

    def _index_of(self, action: int | np.integer[Any] | str) -> int | None:
        """None for text that is not a guess of this game, as a language model may write."""
        if isinstance(action, str):
            try:
                return self._indices.get(self.game._core.spell(words(action.strip(), "guess")[0]))
            except Error:
                return None
        if hasattr(action, "__index__") and 0 <= action < len(self._legal):
            return int(action)
        raise Error(f"The action {action!r:.60} is not an index of the guesses.", "illegal_guess")

    def _encode(self, feedback: str) -> list[int]:
        """Each tile's mark from 1, or else the counts. A win without counts is above them all."""
        if marks := self.game._core.marks():
            return [marks.index(tile) + 1 for tile in feedback]
        return [int(count) for count in re.findall(r"\d+", feedback)] or [self.game.length + 1]

    def _draw(self) -> list[str]:
        answers = self.game.answers
        if self.game.boards == 1:
            point = self.np_random.random() * self._cumulative[-1]
            return [answers[self._cumulative.searchsorted(point)]]
        drawn = self.np_random.choice(len(answers), self.game.boards, False, self._chances)
        return [answers[index] for index in drawn]

    def _checked(self, secrets: list[str]) -> list[str]:
        if len(secrets) != self.game.boards:
            raise Error("Give one secret for each board.", "bad_secret", "secret")
        for secret in secrets:
            if reason := self.game.position().why_not(secret):
                raise Error(reason, "bad_secret", "secret", word=secret)
        return [self.game._core.spell(secret) for secret in secrets]

    def _play(self, guess: str) -> str:
        core, row = self.game._core, len(self._turns)
        tiles = guess if guess.isascii() else core.tiles(guess)
        self._board["guesses"][row] = [self._symbols[symbol] for symbol in tiles]
        scores = [""] * len(self._secrets)
        for board, secret in enumerate(self._secrets):
            if self._open[board]:
                scores[board] = core.score(guess, secret)
                self._board["feedback"][row, board] = self._marks[scores[board]]
                self._open[board] = scores[board] != self._win
        feedback = ",".join(scores)
        self._turns.append(Turn(guess, feedback))
        if core.restricts:
            core.narrow_mask(self._legal, guess, feedback)
        return feedback

    def _observe(self) -> Observation:
        return {name: rows.copy() for name, rows in self._board.items()}

    def _usual_effort(self) -> Effort:
        is_weighted = self._chances[0] != self._chances[-1]
        most = _MOST_WEIGHTED_CANDIDATES if is_weighted else _MOST_EQUAL_CANDIDATES
        return "max" if self.game.boards == 1 and self.position.remaining() <= most else 1


for _name in (each["name"] for each in run({"verb": "games"})["games"]):
    gymnasium.register(f"deduce/{_name.title()}-v0", "deduce.gym:GuessEnv", kwargs={"game": _name})
